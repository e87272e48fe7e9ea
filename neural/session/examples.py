"""Questions to start with, made from a schema's own names. Only those that the model gets right are offered."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from semql import tree as t
from semql.compiler.planner.labels import names_row
from semql.display.answers import fields_of
from semql.display.scope import Scope
from semql.display.wording import capitalised, column_words, plural, table_noun, words_of
from semql.errors import SemQLError
from semql.schema import NUMERIC, Column, Table, name_words

if TYPE_CHECKING:
    from neural.translator import Translator
    from semql.database import Database

MOST_EXAMPLES = 6
_MOST_TRIED = 30
_MOST_TABLES = 4
_ADDS_UP = frozenset(
    {"amount", "amt", "total", "revenue", "sales", "quantity", "qty", "units", "freight", "cost", "profit", "hours"}
)


class _Example(NamedTuple):
    """A question, and parts that its query must have."""

    question: str
    parts: tuple[t.Node, ...]


def example_questions(translator: Translator, database: Database) -> list[str]:
    """Of several kinds, about the best connected tables. No query is run."""
    schema = database.schema
    tables = sorted(schema.tables, key=lambda one: (one.is_view, -len(schema.keys_from(one)), -len(one.columns)))
    makers = [_Maker(table, database) for table in tables[:_MOST_TABLES]]
    kinds = [_defined(database)]
    for kind in (_Maker.over_time, _Maker.ranked, _Maker.by_category, _Maker.filtered, _Maker.extremes, _Maker.count):
        kinds.append(chain.from_iterable(map(kind, makers)))
    answered = (
        (example.question for example in islice(examples, _MOST_TRIED // 6) if _is_right(example, translator, database))
        for examples in kinds
    )
    by_turns = (question for round in zip_longest(*answered) for question in round if question)
    return list(dict.fromkeys(islice(by_turns, MOST_EXAMPLES)))


def _is_right(example: _Example, translator: Translator, database: Database) -> bool:
    try:
        found = translator.translate(example.question, database)
    except SemQLError:
        return False
    nodes = set(found.query.walk())
    return not found.unsure and nodes.issuperset(example.parts)


def _defined(database: Database) -> Iterator[_Example]:
    scope = Scope(database.schema)
    for name in database.schema.definitions:
        if scope.is_aggregate(t.Output(name)):
            yield _Example(f"What is the {words_of(name)}?", (t.Output(name),))


def _ref(table: Table, column: Column) -> t.ColumnRef:
    return t.ColumnRef(table.name, column.name, table.namespace)


def _label(table: Table) -> Column | None:
    return next((column for column in table.columns if names_row(table, [column.name])), None)


class _Maker:
    """The questions about one table."""

    def __init__(self, table: Table, database: Database) -> None:
        self.table, self.database = table, database
        self.nouns = plural(table_noun(table))
        self.rows = t.CountRows(t.TableRef(table.name, table.namespace))
        columns = [column for column in table.columns if not database.is_secret(table, column)]
        listing = t.Select(tuple(_ref(table, column) for column in columns))
        fields = dict(zip(columns, fields_of(listing, database.schema, database.values), strict=True))
        self.dates = [column for column, field in fields.items() if field.period == "date"]
        self.amounts = [column for column, field in fields.items() if field.is_measure and column.kind in NUMERIC]
        self.amounts.sort(key=lambda column: _ADDS_UP.isdisjoint(name_words(column.name)))
        texts = [column for column, field in fields.items() if column.kind == "text" and not field.is_identifier]
        self.categories = [column for column in texts if not fields[column].period and self._values_of(column)]

    def _values_of(self, column: Column) -> list[str]:
        """Commonest first, where the column has a few that repeat."""
        if self.database.values is None:
            return list(column.choices)
        profile = self.database.values.profile(self.table, column)
        is_category = profile.repeats and profile.complete and len(profile.samples) > 1
        return [cell for cell in profile.samples if isinstance(cell, str) and cell.strip()] if is_category else []

    def _measures(self) -> Iterator[tuple[str, t.Node]]:
        for column in self.amounts[:1]:
            adds_up = not _ADDS_UP.isdisjoint(name_words(column.name))
            word, words = "total" if adds_up else "average", column_words(column)
            phrase = words if words.startswith(word) and words != word else f"{word} {words}"
            yield (
                phrase.replace("total total", f"total of {self.nouns}"),
                t.Aggregate("sum" if adds_up else "avg", _ref(self.table, column)),
            )
        yield f"number of {self.nouns}", self.rows

    def over_time(self) -> Iterator[_Example]:
        for date in self.dates[:1]:
            for words, measure in self._measures():
                month = t.Call("year_month", (_ref(self.table, date),))
                yield _Example(f"{capitalised(words)} per month", (measure, month))

    def ranked(self) -> Iterator[_Example]:
        for key in self.database.schema.keys_from(self.table)[:2]:
            if key.parent is not self.table and (label := _label(key.parent)):
                words, measure = next(self._measures())
                question = f"Top 5 {plural(table_noun(key.parent))} by {words}"
                yield _Example(question, (measure, _ref(key.parent, label)))

    def by_category(self) -> Iterator[_Example]:
        for column, (words, measure) in zip(self.categories, self._measures(), strict=False):
            yield _Example(f"{capitalised(words)} by {column_words(column)}", (measure, _ref(self.table, column)))

    def filtered(self) -> Iterator[_Example]:
        for column in self.categories[-1:]:
            cell = self._values_of(column)[0]
            if len(cell) <= 30 and cell.isprintable():
                test = t.Compare("=", _ref(self.table, column), t.String(cell))
                yield _Example(f"How many {self.nouns} have the {column_words(column)} {cell}?", (self.rows, test))

    def extremes(self) -> Iterator[_Example]:
        if label := _label(self.table):
            for column in self.amounts[:1]:
                ranking = t.Superlative("most", _ref(self.table, column), 5)
                question = f"Which 5 {self.nouns} have the highest {column_words(column)}?"
                yield _Example(question, (ranking, _ref(self.table, label)))

    def count(self) -> Iterator[_Example]:
        yield _Example(f"How many {self.nouns} are there?", (self.rows,))
