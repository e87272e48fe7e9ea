"""A table as the subject of a question: what its rows and columns are called, and what kinds of column it has."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from neural.linking.catalog import Catalog
from semql import tree as t
from semql.compiler.planner.labels import names_row
from semql.english import plural, singular, stem
from semql.schema import NUMERIC, TEMPORAL, ForeignKey, Table

T = TypeVar("T")


class NoFit(Exception):
    """The template needs something that this table lacks."""


class Part(NamedTuple):
    """A piece of a question, and the SemQL that says the same."""

    words: str
    text: str


class Dice:
    def __init__(self, chance: random.Random) -> None:
        self.random = chance

    def one(self, options: Sequence[T]) -> T:
        if not options:
            raise NoFit
        return self.random.choice(options)

    def some(self, options: Sequence[T], count: int) -> list[T]:
        if len(options) < count:
            raise NoFit
        return self.random.sample(options, count)

    def say(self, template: str) -> str:
        """One choice from each `[a|b]`, innermost first, and then from the whole."""
        while "[" in template:
            template, found = re.subn(r"\[([^\[\]]*)\]", lambda m: self.one(m[1].split("|")), template)
            if not found:
                raise NoFit
        return " ".join(self.one(template.split("|")).split())

    def listed(self, words: Sequence[str]) -> str:
        *others, last = words
        return (
            f"{', '.join(others)}{self.one([' and', ' and', ', and', ','][: 2 + len(others)])} {last}"
            if others
            else last
        )


class Subject:
    def __init__(self, table: Table, catalog: Catalog, cells: dict[int, list[str]], dice: Dice) -> None:
        self.table, self.catalog, self.cells, self.dice = table, catalog, cells, dice
        self.own = [word for word in catalog.words[catalog.tables[table]] if word not in ("tbl", "ref", "list", "data")]
        self.one = singular(" ".join(self.own))
        self.many = plural(self.one)
        self.name = str(t.TableRef(table.name, table.namespace))
        columns = [i for i in catalog.columns_of(table) if catalog.target_of[i] < 0 and len(catalog.words[i]) < 5]
        self.keys = [i for i in columns if catalog.is_key[i] or catalog.words[i][-1].endswith("id")]
        self.columns = [i for i in columns if i not in self.keys]
        self.dates = [i for i in self.columns if catalog.kinds[i] in TEMPORAL]
        self.years = [i for i in self.columns if catalog.words[i][-1] == "year" and i not in self.dates]
        numbers = [i for i in self.columns if catalog.kinds[i] in NUMERIC and i not in self.years]
        self.numbers = [i for i in numbers if catalog.words[i][-1] not in ("code", "no", "number", "phone", "zip")]
        self.flags = [i for i in self.columns if catalog.kinds[i] == "boolean"]
        self.texts = [i for i in self.columns if catalog.kinds[i] == "text"]
        self.valued = [i for i in self.texts if cells.get(i)]
        self.labels = [i for i in self.texts if names_row(table, [catalog.items[i].column_ref.name])]
        self.kinds = [i for i in self.texts if i not in self.labels and not self.has(i, "name address description")]

    def has(self, item: int, words: str) -> bool:
        return not set(words.split()).isdisjoint(self.catalog.words[item])

    def column(self, item: int) -> Part:
        """The column, mostly without the words that only repeat its table."""
        words, own = self.catalog.words[item], {stem(word) for word in self.own}
        short = [word for word in words if stem(word) not in own]
        said = short if short and self.dice.random.random() < 0.75 else words
        return Part(" ".join(said), str(self.catalog.items[item].column_ref))

    def counted(self, item: int) -> str | None:
        """What a column such as `bedroom_count`, `num_employees` or `goals` holds a number of."""
        words = self.column(item).words
        found = re.fullmatch(r"(?:num|number|no|total)(?: of)? (.+)|(.+) count|(.*[^su]s)", words)
        return found and plural(found[1] or found[2] or found[3])

    def other(self, table: Table) -> Subject:
        return Subject(table, self.catalog, self.cells, self.dice)

    def parent(self) -> Subject:
        return self.other(self._single(self.catalog.schema.keys_from(self.table)).parent)

    def child(self) -> tuple[Subject, str, str]:
        """A table below this one, this one's key, and that table's column that points to it."""
        key = self._single(self.catalog.schema.keys_to(self.table))
        ends = (key.parent, key.references[0]), (key.child, key.columns[0])
        own, theirs = (str(t.ColumnRef(table.name, name, table.namespace)) for table, name in ends)
        return self.other(key.child), own, theirs

    def _single(self, keys: list[ForeignKey]) -> ForeignKey:
        ends = [(key.child, key.parent) for key in keys]
        return self.dice.one(
            [k for k in keys if k.child is not k.parent and ends.count((k.child, k.parent)) == len(k.columns) == 1]
        )
