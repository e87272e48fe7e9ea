"""Fills an empty database from its recipe, so that the values that its labels look for are there."""

from __future__ import annotations

import re
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from neural.linking.catalog import Catalog
from neural.training.data.corpus.recipes import Maker, Recipes, Row, quoted
from semql import tree as t
from semql.errors import SourceError
from semql.schema import Column, Schema, Table, name_words

ROWS = 40  # of a table whose recipe does not say
_BY_KIND = {
    "integer": "1..200",
    "real": "0.50..900.00",
    "number": "0.50..900.00",
    "boolean": [0, 1],
    "date": "2019-01-01..2026-10-20",
    "datetime": "2019-01-01 00:00..2026-10-20 00:00",
    "time": ["08:30:00", "12:15:00", "17:45:00"],
}
_UNIQUE_TEXT = "zq#####"
_NAMING = frozenset({"name", "title", "email", "phone", "number", "no", "address", "description", "notes", "surname"})


def fill(
    rows: sqlite3.Connection, schema: Schema, recipes: Mapping[str, Any], labels: Sequence[t.Query], seed: str
) -> None:
    filler = _Filler(rows, schema, recipes, labels, seed)
    for table in (*map(schema.table, recipes), *schema.tables):
        filler.fill(table)
    for table in schema.tables:
        filler.finish(table)


class _Filler:
    def __init__(
        self, rows: sqlite3.Connection, schema: Schema, recipes: Mapping[str, Any], labels: Sequence[t.Query], seed: str
    ) -> None:
        self.rows, self.schema, self.recipes = rows, schema, Recipes(rows, seed)
        self.stated = {schema.table(name): dict(recipe) for name, recipe in recipes.items()}
        self.sought, self.missed = _uses(labels, Catalog(schema))
        self.started: set[Table] = set()

    def fill(self, table: Table) -> None:
        """After the tables that it points to."""
        if table in self.started or table.is_view:
            return
        self.started.add(table)
        stated = self.stated.setdefault(table, {})
        count = stated.pop("_rows", ROWS)
        for key in self.schema.keys_from(table):
            self.fill(key.parent)
        for recipe in stated.values():
            if isinstance(recipe, str) and recipe.startswith("->"):
                self.fill(self.schema.table(recipe[2:].partition(".")[0].strip(' "')))
        recipes = {table.column(name): recipe for name, recipe in stated.items()}
        keys = [key for key in self.schema.keys_from(table) if not any(table.column(c) in recipes for c in key.columns)]
        pointing = {name for key in keys for name in key.columns}
        others = [column for column in table.columns if column not in recipes and column.name not in pointing]
        recipes = {column: self._usual(table, column) for column in others} | recipes
        makers = {column: self._maker(table, column, recipe, count) for column, recipe in recipes.items()}
        parents = {key: self.recipes.keys(key.parent.name, list(key.references)) for key in keys}
        for number in range(count):
            row: Row = {}
            for key in keys:
                if key.parent is table:
                    parents[key] = self.recipes.keys(table.name, list(key.references))[: 1 + count // 8]
                is_missing = table.column(key.columns[0]) in self.missed and self.recipes.random.random() < 0.15
                if parents[key] and not is_missing:
                    row.update(zip(key.columns, self.recipes.random.choice(parents[key]), strict=True))
            for column, make in makers.items():
                try:
                    row[column.name] = make(number, row)
                except (sqlite3.Error, KeyError, ValueError, TypeError) as error:
                    raise SourceError(f"The recipe of {table.name}.{column.name} fails: {error!r}") from None
            names, marks = ", ".join(map(quoted, row)), ", ".join("?" * len(row))
            self.rows.execute(f"INSERT OR IGNORE INTO {quoted(table.name)} ({names}) VALUES ({marks})", [*row.values()])

    def finish(self, table: Table) -> None:
        """An expression that reads another table may have run before that table had rows."""
        for name, recipe in self.stated.get(table, {}).items():
            if isinstance(recipe, str) and re.match(r"=.*\bselect\b(?!.* \?\d+$)", recipe, re.IGNORECASE | re.DOTALL):
                self.rows.execute(f"UPDATE OR IGNORE {quoted(table.name)} SET {quoted(name)} = {recipe[1:]}")

    def _usual(self, table: Table, column: Column) -> Any:
        """The recipe of a column that has none."""
        sought = self.sought[column]
        if table.primary_key == (column.name,):
            return "1.." if column.kind == "integer" else _UNIQUE_TEXT
        if column.choices:
            return list(column.choices)
        if column.kind == "integer" and "year" in name_words(column.name):
            return "1990..2026"
        recipe = _BY_KIND.get(column.kind, _UNIQUE_TEXT)
        if recipe == _UNIQUE_TEXT and len(sought) > 1 and not _NAMING.intersection(name_words(column.name)):
            return [*sought, ""] if column in self.missed else sought
        return f"{recipe} ?25" if column in self.missed and isinstance(recipe, str) else recipe

    def _maker(self, table: Table, column: Column, recipe: Any, count: int) -> Maker:
        make = self.recipes.maker(recipe, table.name, count)
        is_invented = isinstance(recipe, str) and not recipe.startswith("=") and (recipe[:1] == "@" or "#" in recipe)
        planted = self.sought[column] if is_invented else []
        return lambda number, row: planted[number] if number < len(planted) else make(number, row)


def _uses(labels: Sequence[t.Query], catalog: Catalog) -> tuple[dict[Column | None, list[str]], set[Column | None]]:
    """The texts that the labels look for in each column, and the columns that they test for NULL."""
    sought: dict[Column | None, list[str]] = defaultdict(list)
    missed: set[Column | None] = set()
    for node in (node for label in labels for node in label.walk()):
        if isinstance(node, t.Compare | t.InList | t.IsNull):
            tested, *others = node.children()
            for column in (catalog.items[item].column for item in catalog.named_by([tested])):
                texts = (other.value for other in others if isinstance(other, t.String))
                texts = (re.sub("%$", " zq", re.sub("^%", "zq ", text)) for text in texts)  # what a pattern matches
                sought[column] = list(dict.fromkeys([*sought[column], *texts]))
                if isinstance(node, t.IsNull):
                    missed.add(column)
    return sought, missed
