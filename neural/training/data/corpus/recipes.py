"""The small language in which `corpus/README.md` says what a column holds."""

from __future__ import annotations

import random
import re
import sqlite3
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from faker import Faker
from sqlglot import exp

from semql.errors import SourceError

Row = dict[str, Any]
Maker = Callable[[int, Row], Any]  # from a row's number and its cells so far

_NUMBER, _MOMENT = r"-?\d+(?:\.\d+)?", r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?"


def quoted(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql("sqlite")


class Recipes:
    def __init__(self, rows: sqlite3.Connection, seed: str) -> None:
        self.rows, self.random, self.faker = rows, random.Random(seed), Faker()
        self.faker.seed_instance(seed)

    def maker(self, recipe: Any, table: str, count: int) -> Maker:
        if isinstance(recipe, list):
            cells = [None if cell == "" else cell for cell in recipe]
            return lambda number, _: cells[number] if len(cells) == count else self.random.choice(cells)
        if not isinstance(recipe, str):
            return lambda *_: recipe
        if found := re.fullmatch(r"(.*\S)\s+\?(\d+)", recipe, re.DOTALL):
            make, share = self.maker(found[1], table, count), int(found[2]) / 100
            return lambda number, row: None if self.random.random() < share else make(number, row)
        if recipe.startswith("="):
            return lambda _, row: self._evaluate(recipe[1:], table, row)
        if recipe.startswith("->"):
            parent, _, column = (name.strip(' "') for name in recipe[2:].partition("."))
            keys = self.keys(parent, [column])
            return lambda *_: self.random.choice(keys)[0] if keys else None
        if recipe.startswith("@"):
            if not callable(provider := getattr(self.faker, recipe[1:], None)):
                raise SourceError(f"Faker has no provider {recipe[1:]}.")
            return lambda *_: str(provider()).replace("\n", ", ")
        return self._range(recipe) or (lambda *_: self.faker.numerify(recipe) if "#" in recipe else recipe)

    def keys(self, table: str, columns: list[str]) -> list[tuple[Any, ...]]:
        """What a foreign key may hold. Every ninth row is left out, so that some rows have no children."""
        found = self.rows.execute(f"SELECT {', '.join(map(quoted, columns))} FROM {quoted(table)}").fetchall()
        return [key for number, key in enumerate(found, 1) if number % 9]

    def _evaluate(self, expression: str, table: str, row: Row) -> Any:
        cells = ", ".join(f"? AS {quoted(name)}" for name in row) or "1"
        sql = f"SELECT {expression} FROM (SELECT {cells}) AS {quoted(table)}"
        return self.rows.execute(sql, list(row.values())).fetchone()[0]

    def _range(self, recipe: str) -> Maker | None:
        if found := re.fullmatch(r"(-?\d+)\.\.", recipe):
            first = int(found[1])
            return lambda number, _: first + number
        if found := re.fullmatch(r"(\d{4}-\d\d-\d\d)\.\.", recipe):
            day = date.fromisoformat(found[1])
            return lambda number, _: str(day + timedelta(number))
        if ends := re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})", recipe):
            digits = max(len(end.partition(".")[2]) for end in ends.groups())
            return lambda *_: round(self.random.uniform(float(ends[1]), float(ends[2])), digits or None)
        if moments := re.fullmatch(rf"({_MOMENT})\.\.({_MOMENT})", recipe):
            length = datetime.fromisoformat(moments[2]) - datetime.fromisoformat(moments[1])
            return lambda *_: _later(moments[1], length * self.random.random())
        if step := re.fullmatch(r'"?(.+?)"? \+ (-?\d+)\.\.(-?\d+) (days|hours|minutes)', recipe):
            unit = timedelta(**{step[4]: 1})
            return lambda _, row: _later(row[step[1]], unit * self.random.randint(int(step[2]), int(step[3])))
        return None


def _later(moment: str | None, by: timedelta) -> str | None:
    """A date stays a date, and a time keeps its whole seconds."""
    if moment is None:
        return None
    moved = datetime.fromisoformat(moment) + by
    return str(moved.date()) if len(moment) == len("2024-01-31") else f"{moved:%Y-%m-%d %H:%M:%S}"
