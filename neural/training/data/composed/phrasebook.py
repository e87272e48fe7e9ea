"""The `[things]` of a corpus database: for each kind of row, pieces of SemQL with the words for them."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from neural.training.data.examples import Teacher
from neural.training.data.synthetic.subjects import NoFit
from semql import tree as t
from semql.english import plural
from semql.parser import parse_expression

T = TypeVar("T")


class Part(NamedTuple):
    """A piece of SemQL, in one wording."""

    semql: str
    words: str

    @property
    def one(self) -> str:
        return self.words.partition("/")[0]

    @property
    def many(self) -> str:
        return self.words.partition("/")[2] or plural(self.words)


@dataclass(frozen=True)
class Thing:
    nouns: list[Part]  # each with the count of the rows
    label: str
    dates: list[Part]
    totals: list[Part]
    numbers: list[Part]
    groups: list[Part]
    conditions: list[Part]


def read_things(things: Mapping[str, Any]) -> list[Thing]:
    found = []
    for table, section in things.items():
        name = str(t.TableRef(table))
        nouns = [Part(section.get("count", f"count({name}.*)"), noun) for noun in section["nouns"]]
        label = section.get("label", f"{name}.*")
        kinds = (section.get(kind, {}) for kind in ("dates", "totals", "numbers", "groups", "conditions"))
        parts = ([Part(_as_semql(key), words) for key, said in kind.items() for words in said] for kind in kinds)
        found.append(Thing(nouns, label if isinstance(label, str) else ", ".join(label), *parts))
    return found


def _as_semql(key: str) -> str:
    """A definition's name may be written without its quotes."""
    return f'"{key}"' if re.fullmatch(r"[\w -]+", key) else key


class Dice:
    """Random choices, and values from the database's own cells."""

    def __init__(self, teacher: Teacher, chance: random.Random) -> None:
        self.catalog, self.cell_index, self.random = teacher.catalog, teacher.cell_index, chance

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise NoFit
        return self.random.choice(options)

    def say(self, wordings: str) -> str:
        """One of the wordings between bars."""
        return self.pick(wordings.split("|"))

    def happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def column_of(self, semql: str) -> int:
        """The item of the last column in a value or condition."""
        columns = [node for node in parse_expression(semql).walk() if isinstance(node, t.ColumnRef | t.Path)]
        paths = [node for node in columns if isinstance(node, t.Path)]
        return self.catalog.resolve(paths[0] if paths else self.pick(columns[-1:]))

    def cell(self, item: int) -> Part:
        """A value of the column, as a literal and as a person would say it."""
        table, column = self.catalog.items[item]
        if not column or not self.cell_index or self.catalog.kinds[item] in ("date", "datetime", "boolean"):
            raise NoFit
        if column.codes:
            code, label = self.pick(column.codes)
            return Part(str(t.String(code) if isinstance(code, str) else code), label)
        cell = self.pick(self.cell_index.profile(table, column).samples)
        if isinstance(cell, str):
            return Part(str(t.String(cell)), cell.replace("_", " "))
        return self.amount(abs(cell))

    def amount(self, near: float) -> Part:
        """A round number, in one of the ways in which it is typed."""
        number = float(f"{near:.{self.pick([1, 2])}g}")
        digits = f"{number:f}".rstrip("0").rstrip(".")
        if number >= 1000 and self.happens(0.5):
            return Part(digits, self.pick([f"{number:,.0f}", f"{number / 1000:g}k"]))
        return Part(digits, digits)
