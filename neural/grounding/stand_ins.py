"""Columns that the database lacks, shown to the network so that it can point at a JSON field or a definition.

    select accounts.name filter accounts.seats > 10       as the network writes it
    select accounts.name filter accounts.settings->seats > 10

A network that was trained without definitions gets a column for each defined value, and a table's synonym for each
defined condition.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns
from neural.grounding.trees import substitute
from neural.linking.catalog import Catalog
from neural.linking.definitions import Role, defined
from neural.text.words import Span
from semql import tree as t
from semql.database.cell_index import ColumnProfile, Quirks, ValueIndex, ValueMatch
from semql.schema import Column, Schema, Table


class StandIns:
    """`schema` and `cell_index` are the database's own, or copies with more columns."""

    def __init__(self, schema: Schema, cell_index: ValueIndex | None, for_definitions: bool) -> None:
        self.real_schema, self.schema, self.cell_index = schema, schema, cell_index
        self._paths: dict[t.Node, t.Path] = {}
        self._definitions: dict[t.Node, tuple[t.Output, Role]] = {}
        tables = {table: self._with_fields(table) for table in schema.tables}
        if for_definitions and schema.definitions:
            self._add_definitions(tables)
        self._real_tables = {shown: real for real, shown in tables.items()}
        if any(shown is not real for real, shown in tables.items()):
            keys = [replace(key, child=tables[key.child], parent=tables[key.parent]) for key in schema.foreign_keys]
            self.schema = Schema(tables.values(), keys, schema.dialect, schema.default_namespace, schema.definitions)
            self.cell_index = _WiderIndex(cell_index, tables) if cell_index else None

    def _with_fields(self, table: Table) -> Table:
        for column in table.columns:
            for field, kind in column.json_fields:
                name = f"{column.name} {field}" if table.find(field) else field
                if not table.find(name):
                    table = replace(table, columns=(*table.columns, Column(name, kind, secret=column.secret)))
                    source = t.ColumnRef(table.name, column.name, table.namespace)
                    self._paths[replace(source, name=name)] = t.Path(source, field)
        return table

    def _add_definitions(self, tables: dict[Table, Table]) -> None:
        columns = Columns(Catalog(self.real_schema), None)
        for name, meaning in self.real_schema.definitions.items():
            role, read = defined(Span(0, 0), name, meaning, columns.catalog).role, columns.tables(meaning)
            if not read:
                continue
            home = read[0] if role is Role.CONDITION else columns.finest(read)
            shown = tables[home]
            if role is Role.CONDITION:
                tables[home] = replace(shown, synonyms=(*shown.synonyms, name))
            elif not shown.find(name):
                tables[home] = replace(shown, columns=(*shown.columns, Column(name, "real", nullable=False)))
                self._definitions[t.ColumnRef(home.name, name, home.namespace)] = t.Output(name), role

    def real_table(self, table: Table) -> Table:
        return self._real_tables[table]

    def with_definitions(self, query: t.Query) -> t.Query:
        """`sum(orders.revenue)` and `orders.revenue` both become `revenue`, where that is a total already."""
        totals = {name for name, role in self._definitions.values() if role is Role.TOTAL}

        def change(node: Any) -> Any:
            if isinstance(node, t.Aggregate) and node.value in totals:
                return node.value
            return self._definitions[node][0] if node in self._definitions else node

        return query.rewrite(change) if self._definitions else query

    def with_fields(self, tree: t.N) -> t.N:
        return substitute(tree, self._paths)

    def as_shown(self, query: t.Query) -> t.Query:
        """The other way: with a stand-in for each JSON field."""
        return substitute(query, {path: column for column, path in self._paths.items()})


class _WiderIndex(ValueIndex):
    """The real index, under the tables that the network sees. Nothing is known of a stand-in's cells."""

    def __init__(self, index: ValueIndex, tables: dict[Table, Table]) -> None:
        self._index, self._shown, self._real = index, tables, {shown: real for real, shown in tables.items()}

    def search(self, question: str, is_word: Callable[[str], bool] | None = None) -> list[ValueMatch]:
        return [match._replace(table=self._shown[match.table]) for match in self._index.search(question, is_word)]

    def profile(self, table: Table, column: Column) -> ColumnProfile:
        real = self._real[table]
        return (
            self._index.profile(real, column) if column in real.columns else ColumnProfile(column.nullable, (), False)
        )

    def quirks(self, table: Table, column: Column) -> Quirks:
        real = self._real[table]
        return self._index.quirks(real, column) if column in real.columns else Quirks()

    def lookup(self, table: Table, column: Column, text: str) -> str | None:
        real = self._real[table]
        return self._index.lookup(real, column, text) if column in real.columns else None
