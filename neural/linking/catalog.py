"""A schema as the model sees it: one list of items, each table followed by its columns. Built once a schema."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from neural.linking.spelling_out import spelled_out
from neural.text.aliases import FLAGS
from semql import tree as t
from semql.english import STOP_WORDS, stem
from semql.errors import UnknownNameError
from semql.schema import Column, ForeignKey, Kind, Schema, Table, name_words

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex

MOST_CHOICES = 10  # a column with no more different values shows them to the network
LONGEST_COMMENT = 5  # words
LONGEST_CHOICE = 30  # characters


class Item(NamedTuple):
    table: Table
    column: Column | None

    def __str__(self) -> str:
        return self.table.full_name + (f".{self.column.name}" if self.column else "")

    @property
    def table_ref(self) -> t.TableRef:
        return t.TableRef(self.table.name, self.table.namespace)

    @property
    def column_ref(self) -> t.ColumnRef:
        assert self.column is not None
        return t.ColumnRef(self.table.name, self.column.name, self.table.namespace)


class Choice(NamedTuple):
    """One of the few values of a column. `text` is the label of a code, and otherwise the value as it is `stored`."""

    item: int
    stored: str
    text: str


def usual_words(named: Table | Column) -> list[str]:
    return name_words(named.readable or named.name) or [named.name.strip() or "?"]


def _in_full(words: list[str], comment: str, is_word: Callable[[str], bool]) -> list[str]:
    """A short comment says what a name means better than the name's unknown words do."""
    full, explained = spelled_out(words, is_word), name_words(comment)
    known = [word for word in full if is_word(word)]
    if len(known) < len(full) and 0 < len(explained) <= LONGEST_COMMENT:
        return [*explained, *(word for word in known if word not in explained)]
    return full


def _kind(table: Table, column: Column, values: ValueIndex | None) -> Kind:
    """What a column holds, which may be dates or flags though it is declared as text or numbers."""
    if values is None or column.kind not in ("text", "other", "integer", "number"):
        return column.kind
    cells = {str(cell).strip().lower() for cell in values.profile(table, column).samples} - {""}
    if cells and all(re.match(r"[12]\d{3}-[01]\d-[0-3]\d(?!\d)", cell) for cell in cells):
        return "date"
    is_flag = cells and cells <= FLAGS.keys() and len({FLAGS[cell] for cell in cells}) == len(cells) == 2
    return "boolean" if is_flag and column.name not in table.primary_key else column.kind


def _choices(item: int, table: Table, column: Column, values: ValueIndex | None) -> tuple[Choice, ...]:
    """The values of a column of categories, if they are few and short."""
    texts = list(column.choices)
    if not texts and values is not None:
        profile = values.profile(table, column)
        is_code_table = len(table.columns) <= 3
        if profile.complete and (profile.repeats or is_code_table) and all(type(x) is str for x in profile.samples):
            texts = sorted(text for text in profile.samples if text.strip())
    found = [Choice(item, str(code), label) for code, label in column.codes] or [Choice(item, x, x) for x in texts]
    fits = len(found) <= MOST_CHOICES and all(len(choice.text) <= LONGEST_CHOICE for choice in found)
    return tuple(found) if fits and not column.secret else ()


def _spread(table: Table, column: Column | None, values: ValueIndex | None) -> int:
    """0 where the rows are unknown; else 1, plus 1 if values repeat, plus 2 if some are missing."""
    if values is None or column is None:
        return 0
    profile = values.profile(table, column)
    return 1 + profile.repeats + 2 * profile.has_nulls


class Catalog:
    """Items are known by their index. `table_of` and `target_of` (a key's parent column, or -1) hold indices too.

    Given `is_word`, abbreviated names are spelled out, and either form is linked.
    """

    def __init__(
        self,
        schema: Schema,
        values: ValueIndex | None = None,
        naming: Callable[[Table | Column], list[str]] = usual_words,
        is_word: Callable[[str], bool] | None = None,
    ) -> None:
        self.schema = schema
        self.items = [Item(table, column) for table in schema.tables for column in (None, *table.columns)]
        self.index = {(table, column and column.name): i for i, (table, column) in enumerate(self.items)}
        self.tables = {table: self.index[table, None] for table in schema.tables}
        written = [naming(column or table) for table, column in self.items]
        self.words = written
        if is_word:
            self.words = [
                _in_full(words, (column or table).comment, is_word)
                for words, (table, column) in zip(written, self.items, strict=True)
            ]
        self.kinds = [column and _kind(table, column, values) for table, column in self.items]
        self.choices = [
            _choices(i, table, column, values)
            if column and (column.codes or self.kinds[i] in ("text", "other"))
            else ()
            for i, (table, column) in enumerate(self.items)
        ]
        self.spreads = np.array([_spread(table, column, values) for table, column in self.items], dtype=np.int64)
        self.table_of = np.array([self.tables[table] for table, _ in self.items], dtype=np.int64)
        self.is_table = self.table_of == np.arange(len(self.items))
        self.is_key = np.array([bool(c and c.name in table.primary_key) for table, c in self.items], dtype=bool)
        self.target_of = np.full(len(self.items), -1)
        self.key_of: dict[int, ForeignKey] = {}
        for key in reversed(schema.foreign_keys):
            for name, reference in zip(key.columns, key.references, strict=True):
                self.target_of[self.index[key.child, name]] = self.index[key.parent, reference]
                self.key_of[self.index[key.child, name]] = key

        self.by_name: dict[str, list[int]] = defaultdict(list)  # the stems of a whole name, run together
        self.by_word: dict[str, list[int]] = defaultdict(list)
        self.by_comment: dict[str, list[int]] = defaultdict(list)
        for i, (table, column) in enumerate(self.items):
            named = column or table
            names = [self.words[i], written[i], *map(name_words, named.synonyms)]
            for whole in {form for n in names for form in ("".join(map(stem, n)), stem("".join(n)))}:
                self.by_name[whole].append(i)
            for part in {stem(word) for name in names for word in name if word not in STOP_WORDS}:
                self.by_word[part].append(i)
            for part in {stem(word) for word in name_words(named.comment) if word not in STOP_WORDS}:
                self.by_comment[part].append(i)
        self.vocabulary = list(self.by_word)
        self.by_declared: dict[str, list[tuple[int, str]]] = defaultdict(list)  # with the value as it is stored
        for i, (_, column) in enumerate(self.items):
            for stored, label in (*column.codes, *zip(column.choices, column.choices, strict=True)) if column else ():
                self.by_declared["".join(map(stem, name_words(label)))].append((i, str(stored)))
        self.by_code: dict[tuple[str, str], list[Choice]] = defaultdict(list)  # by their first and last letters
        for choice in chain.from_iterable(self.choices):
            if re.fullmatch("[A-Z][B-DF-HJ-NP-TV-Z]{2,4}", choice.text):
                self.by_code[choice.text[0].lower(), choice.text[-1].lower()].append(choice)

    def columns_of(self, table: Table) -> range:
        return range(self.tables[table] + 1, self.tables[table] + 1 + len(table.columns))

    def repeats(self, item: int) -> bool:
        return int(self.spreads[item]) in (2, 4)

    def keys_at(self, item: int) -> list[ForeignKey]:
        table = self.items[item].table
        return self.schema.keys_from(table) + self.schema.keys_to(table)

    def named_by(self, nodes: Iterable[t.Node]) -> set[int]:
        """The items that these nodes name. An alias, a derived table and a JSON field are no items."""
        found = set()
        for node in nodes:
            if isinstance(node, t.ColumnRef | t.Path | t.TableRef):
                with suppress(UnknownNameError):
                    found.add(self.resolve(node))
        return found

    def resolve(self, reference: t.ColumnRef | t.Path | t.TableRef) -> int:
        """The item that a reference in a tree names."""
        if isinstance(reference, t.TableRef):
            return self.tables[self.schema.table(reference.name, reference.namespace)]
        if isinstance(reference, t.Path):
            key = self.key_of.get(self.resolve(reference.key))
            if key is None:
                raise UnknownNameError(f"{reference.key} is not a foreign key.")
            table = key.parent
        else:
            table = self.schema.table(reference.table, reference.namespace)
        return self.index[table, table.column(reference.name).name]
