"""The cells that the index may read: none of a secret column, and none of a row that a standing filter excludes."""

from __future__ import annotations

from sqlglot import exp

from semql import tree as t
from semql.database.engines.base import Engine
from semql.database.lineage import Lineage, place_of
from semql.database.probes import select
from semql.database.secrets import Secrets
from semql.schema import Schema, Table


class CellSource:
    """`filtered` holds the SQL for the rows of each table that has a standing filter.

    `bypassing` are the columns of views that show such a table's cells from all its rows.
    """

    def __init__(self, engine: Engine, schema: Schema, secrets: Secrets) -> None:
        self.engine, self.tables, self.secrets = engine, schema.tables, secrets
        self.filtered = {table: _filtered_rows(table, schema) for table in schema.tables if table.filter}
        limited = {place_of(table, column) for table in self.filtered for column in table.columns}
        self.bypassing = Lineage(schema).derived_from(limited, stop_at=limited) if limited else set()

    def select(self, table: Table, *items: exp.Expr) -> exp.Select:
        if table not in self.filtered:
            return select(table, *items)
        rows = exp.Subquery(this=exp.Var(this=self.filtered[table]), alias=exp.TableAlias(this=exp.to_identifier("t")))
        return exp.Select(expressions=list(items)).from_(rows, copy=False)


def _filtered_rows(table: Table, schema: Schema) -> str:
    from semql.compiler import to_sql

    return to_sql(t.Select((t.Star(t.TableRef(table.name, table.namespace)),)), schema)
