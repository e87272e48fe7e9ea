"""The `[tables]` section: names, synonyms, units, labels for codes, secrets, and what to hide."""

from __future__ import annotations

import re
from dataclasses import replace

from semql.database.lineage import Lineage, Place, place_of
from semql.database.settings.section import Section
from semql.schema import NUMERIC, Column, Schema, Table

_NAMING = {"name": str, "synonyms": list, "hidden": bool}
_TABLE_OPTIONS = _NAMING | {"columns": dict, "filter": str}
_COLUMN_OPTIONS = _NAMING | {"values": dict, "unit": str, "secret": bool}


def find_table(schema: Schema, name: str) -> Table:
    """By `table` or `schema.table`."""
    namespace, _, bare = name.partition(".")
    return schema.find(name) or (bare and schema.find(bare, namespace)) or schema.table(name)


class TableSettings:
    """The section, matched with a schema. `filters` holds the section of each table that has a standing filter."""

    def __init__(self, section: Section, schema: Schema) -> None:
        self.secret: dict[Place, bool] = {}
        self.filters: list[tuple[str, Section]] = []
        self._hidden: dict[Place, bool] = {}
        self._tables = {table: table for table in schema.tables}
        for name, own in section.sections():
            with section.blaming(name):
                table = find_table(schema, name)
            self._tables[table] = self._read_table(own.check(_TABLE_OPTIONS), self._tables[table])

    def _read_table(self, section: Section, table: Table) -> Table:
        columns = {column.name: column for column in table.columns}
        for column in table.columns:
            self._note_hidden(section, place_of(table, column))
        if section.get("hidden"):
            return table
        listed = section.section("columns")
        for name, own in listed.sections():
            with listed.blaming(name):
                column = columns[table.column(name).name]
            columns[column.name] = _read_column(own.check(_COLUMN_OPTIONS), column)
            self._note_hidden(own, place_of(table, column))
            if own.get("secret") is not None:
                self.secret[place_of(table, column)] = own.get("secret")
        if section.get("filter") is not None:
            self.filters.append((table.full_name, section))
        return replace(
            table,
            columns=tuple(columns.values()),
            readable=section.get("name", table.readable),
            synonyms=tuple(section.get("synonyms", table.synonyms)),
        )

    def _note_hidden(self, section: Section, place: Place) -> None:
        if section.get("hidden") is not None:
            self._hidden[place] = self._hidden.get(place) or section.get("hidden")

    def visible_tables(self, lineage: Lineage) -> dict[Table, Table]:
        """Each table as the settings describe it. By default, a view loses what it takes from anything hidden."""
        hidden = {place for place, is_hidden in self._hidden.items() if is_hidden}
        hidden |= lineage.derived_from(hidden, stop_at=self._hidden)
        visible = {table: without_columns(changed, hidden) for table, changed in self._tables.items()}
        return {table: changed for table, changed in visible.items() if changed.columns}


def _read_column(section: Section, column: Column) -> Column:
    labels = section.section("values")
    for code in labels.entries:
        labels.check_entry(code, str, ignore_case=False)
    return replace(
        column,
        readable=section.get("name", column.readable),
        synonyms=tuple(section.get("synonyms", column.synonyms)),
        unit=section.get("unit", column.unit).strip().lower(),
        codes=tuple((_stored(code, column, labels), label) for code, label in labels.entries.items()) or column.codes,
    )


def _stored(code: str, column: Column, labels: Section) -> int | str:
    """TOML's keys are all text, so the column's kind tells the number 1 from the text '1'."""
    if column.kind == "boolean" and code.lower() in ("true", "false"):
        return int(code.lower() == "true")
    is_whole = bool(re.fullmatch("-?[0-9]{1,19}", code))
    if column.kind in NUMERIC and not is_whole:
        raise labels.error(code, f'{column.name} holds numbers, and {code} is none. Write values = {{ 1 = "open" }}.')
    is_number = column.kind in NUMERIC or (is_whole and column.kind != "text" and code == str(int(code)))
    return int(code) if is_number else code


def without_columns(table: Table, hidden: set[Place]) -> Table:
    columns = tuple(column for column in table.columns if place_of(table, column) not in hidden)
    if len(columns) == len(table.columns):
        return table
    names = {column.name for column in columns}
    return replace(
        table,
        columns=columns,
        primary_key=table.primary_key if names.issuperset(table.primary_key) else (),
        unique=tuple(key for key in table.unique if names.issuperset(key)),
        has_hidden=True,
    )
