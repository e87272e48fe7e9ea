"""A query's result as a colleague would give it: with what it was ranked by, in order, with its ties, and in words."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING

from semql import tree as t
from semql.compiler import to_sql
from semql.display.answers.fields import Field, fields_of
from semql.display.answers.tidying import last_block, place_of, ranked_values, tidied, with_last_block
from semql.display.answers.ties import cut_with_ties
from semql.display.scope import Scope
from semql.errors import CompileError, UnsupportedError

if TYPE_CHECKING:
    from semql.database import Database
    from semql.database.engines.base import Row

__all__ = ["Field", "Presentation", "fields_of", "present", "streamed"]


@dataclass(frozen=True)
class Presentation:
    """`query` and `sql` give the rows as they are shown. `ranked_by` is the column that the asker ranked by, if any.

    `fetched` holds the rows where looking for ties has read them already.
    """

    query: t.Query
    sql: str
    fields: list[Field]
    ranked_by: int | None = None
    remarks: tuple[str, ...] = ()
    fetched: list[Row] | None = None

    @property
    def columns(self) -> list[str]:
        return [field.heading for field in self.fields]

    @contextmanager
    def stream(self, database: Database, cancel: threading.Event | None = None) -> Iterator[Iterator[Row]]:
        if self.fetched is not None:
            yield iter(self.fetched)
            return
        with streamed(database, self.sql, cancel) as (_, rows):
            yield rows


@contextmanager
def streamed(
    database: Database, sql: str, cancel: threading.Event | None = None
) -> Iterator[tuple[list[str], Iterator[Row]]]:
    """As `Database.stream_sql`, but a query that fails at its first row does so before anything has been shown."""
    with database.stream_sql(sql, cancel) as (columns, rows):
        yield columns, chain(list(islice(rows, 1)), rows)


def present(query: t.Query, database: Database, cancel: threading.Event | None = None) -> Presentation:
    """Only a ranking with a limit is run here. Any other query waits until its rows are asked for."""
    schema = database.schema
    sql, asked = to_sql(query, schema), last_block(query)
    try:
        tidy = tidied(query, database)
        query, sql = tidy, sql if tidy == query else to_sql(tidy, schema)
    except (CompileError, UnsupportedError):
        pass  # the rows are right without it
    fields, select = fields_of(query, schema, database.values), last_block(query)
    ranked = ranked_values(asked) if asked else []
    place = place_of(ranked[0], fields, Scope(schema, select)) if ranked else None
    if select is None or place is None or not database.has_rows:
        return Presentation(query, sql, fields)

    @contextmanager
    def run(block: t.Select) -> Iterator[Iterator[Row]]:
        with database.stream_sql(to_sql(with_last_block(query, block), schema), cancel) as (_, rows):
            yield rows

    cut = cut_with_ties(select, place, run)
    if cut is None:
        return Presentation(query, sql, fields, place)
    if cut.select != select:
        query = with_last_block(query, cut.select)
        sql = to_sql(query, schema)
    return Presentation(query, sql, fields, place, (cut.remark,) if cut.remark else (), cut.rows)
