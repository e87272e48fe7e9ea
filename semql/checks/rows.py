"""The questions that checks ask of the rows. Each answer is None where the rows cannot tell.

They are asked in SemQL, so standing filters hold. No secret column is ever asked about.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from semql import tree as t
from semql.compiler import to_sql
from semql.compiler.ir.bound import NULL, ONE, Field
from semql.errors import SemQLError

if TYPE_CHECKING:
    from semql.database import Database
    from semql.database.engines.base import Row

SECONDS = 10.0  # for all questions about one query
MOST_TEXTS = 20_000  # of one column, among which the nearest is sought

Literal = t.Number | t.String | t.Constant


def _reference(field: Field) -> t.ColumnRef:
    table = field.source.table
    return t.ColumnRef(table.name, field.column.name, table.namespace)


def _holding(field: Field, value: Literal | None) -> t.Condition:
    """That the column holds this value, or with none given, any."""
    if value is None or value == NULL:
        return t.IsNull(_reference(field), negated=value is None)
    return t.Compare("=", _reference(field), value)


class Rows:
    """`too_slow` names the columns about which a question ran out of time."""

    def __init__(self, database: Database | None) -> None:
        self._database = database if database and database.values else None
        self._answers: dict[t.Select, list[Row] | None] = {}
        self._seconds_left = SECONDS
        self.too_slow: dict[str, None] = {}

    def has_cell(self, field: Field, test: Callable[[t.ColumnRef], t.Condition]) -> bool | None:
        """Whether some cell passes the test. A column with nothing but NULLs tells nothing."""
        if self._database is None:
            return None
        cell = _reference(field)
        return self._finds([field], t.Select((ONE,), test(cell), t.Order(limit=1)))

    def repeat(self, fields: Sequence[Field], pinned: Mapping[Field, Literal]) -> bool | None:
        """Whether two rows of one table agree in these columns, and have the values that some are pinned to."""
        table = fields[0].source.table
        return self._has_group(fields, t.CountRows(t.TableRef(table.name, table.namespace)), [], pinned)

    def vary(self, field: Field, within: Sequence[Field]) -> bool | None:
        """Whether two rows of one table agree in the columns `within`, and differ in this one."""
        return self._has_group(within, t.Aggregate("count", _reference(field), "distinct"), [field], {})

    def texts(self, field: Field) -> list[str]:
        """The column's different texts, commonest first, less any that hold a secret."""
        from semql.database.secrets.contents import contains_secret

        cell = _reference(field)
        commonest = t.Superlative("most", t.Aggregate("count", cell), MOST_TEXTS)
        rows = self._ask([field], t.Select((cell,), ranking=commonest, per=(cell,))) or []
        return [text for (text,) in rows if isinstance(text, str) and not contains_secret(text)]

    def _has_group(
        self, keys: Sequence[Field], size: t.Value, others: Sequence[Field], pinned: Mapping[Field, Literal]
    ) -> bool | None:
        cells = tuple(map(_reference, keys))
        test = t.conjoin(*(_holding(key, pinned.get(key)) for key in keys), t.Compare(">", size, ONE))
        return self._finds([*keys, *others], t.Select((size,), test, t.Order(limit=1), per=cells))

    def _finds(self, fields: Sequence[Field], query: t.Select) -> bool | None:
        found = self._ask(fields, query)
        if found is None:
            return None
        is_filled = _holding(fields[0], None)
        if found or self._ask(fields, t.Select((ONE,), is_filled, t.Order(limit=1))):
            return bool(found)
        return None

    def _ask(self, fields: Sequence[Field], query: t.Select) -> list[Row] | None:
        database, name = self._database, str(_reference(fields[0]))
        if database is None or name in self.too_slow:
            return None
        if query not in self._answers:
            is_secret = any(database.is_secret(field.source.table, field.column) for field in fields)
            self._answers[query] = None if is_secret else self._run(database, query, name)
        return self._answers[query]

    def _run(self, database: Database, query: t.Select, name: str) -> list[Row] | None:
        if self._seconds_left <= 0:
            self.too_slow[name] = None
            return None
        cancel, started = threading.Event(), time.monotonic()
        timer = threading.Timer(min(self._seconds_left, database.timeout or SECONDS), cancel.set)
        timer.start()
        try:
            with database.stream_sql(to_sql(query, database.schema), cancel) as (_, rows):
                return list(islice(rows, MOST_TEXTS))
        except SemQLError:  # such as a comparison that the engine refuses, which is no silent fault
            if cancel.is_set():
                self.too_slow[name] = None
            return None
        finally:
            timer.cancel()
            self._seconds_left -= time.monotonic() - started
