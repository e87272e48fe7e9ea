"""A value as a noun phrase: `sum(line.qty * product.price)` is `total of qty × price`."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self, assert_never

from semql import tree as t
from semql.display.readback.functions import AGGREGATES, DATE_AGGREGATES, DATE_PARTS, call_words
from semql.display.readback.names import Vocabulary, event_of, role_of
from semql.display.readback.periods import is_date
from semql.display.scope import Rows, Scope
from semql.display.wording import column_words, counted, listed, ordinal, plural, possessive, words_of
from semql.schema import TEMPORAL

_SIGNS = {"+": "+", "-": "-", "*": "×", "/": "÷", "%": "modulo", "||": "followed by"}
_BINDING = {"||": 1, "+": 2, "-": 2, "*": 3, "/": 3, "%": 3}
_CASTS = {"integer": "a whole number", "real": "a number", "text": "text"}
_SERIES = {"previous": "{} from {}", "change": "change in {} from {}", "growth": "percentage growth in {} from {}"}
_FRAME_UNITS = {"rows": "row", "range": "unit", "groups": "tied group"}


@dataclass(frozen=True)
class ValueReader(ABC):
    """`subject` is the table that the sentence is about at this point, whose columns need no table's name.

    `groups` are the block's grouping keys, which its sentence says once.
    """

    scope: Scope
    names: Vocabulary
    subject: Rows | None = None
    groups: tuple[t.Value, ...] = ()

    @abstractmethod
    def condition(self, condition: t.Condition) -> str:
        """A clause: `status is "paid"`."""

    @abstractmethod
    def passing(self, condition: t.Condition) -> str:
        """The rows that pass: `orders whose status is "paid"`."""

    @abstractmethod
    def query(self, query: t.Query) -> str:
        """A noun phrase for the rows of a query inside this block."""

    def about(self, subject: Rows | None) -> Self:
        return replace(self, subject=subject)

    def noun(self, rows: Rows) -> str:
        return words_of(rows.alias) if rows.alias else self.names.noun(rows.table)

    def nouns(self, rows: Rows) -> str:
        return plural(self.noun(rows))

    def value(self, value: t.Value | t.Word) -> str:
        match value:
            case t.ColumnRef() | t.Path():
                return self._column(value)
            case t.Number(text) | t.Word(text):
                return text
            case t.Output(name):
                return words_of(name)
            case t.String(text):
                return text if is_date(value) else f'"{text}"'
            case t.Constant(name):
                return "nothing" if name == "null" else name
            case t.Negate(inner):
                return f"-{self.operand(inner)}"
            case t.Arithmetic():
                return self._arithmetic(value)
            case t.Call():
                return self._call(value)
            case t.Cast(inner, kind):
                return f"{self.operand(inner)} as {_CASTS.get(kind.name, kind.name)}"
            case t.Case(branches, otherwise):
                parts = [f"{self.operand(when.value)} if {self.condition(when.condition)}" for when in branches]
                last = self.operand(otherwise) if otherwise else "nothing"
                return f"({', else '.join([*parts, last])})"
            case t.Subquery(query):
                return f"({self.query(query)})"
            case t.CountRows(table):
                return f"number of {self.nouns(self.scope.rows(table)) if table else 'rows'}"
            case t.Aggregate():
                return self._aggregate(value)
            case t.Filtered(inner, condition):
                return self._filtered(inner, condition)
            case t.Per(inner, keys):
                return f"{self.operand(inner)} per {self.keys(keys)}" if keys else f"overall {self.operand(inner)}"
            case t.Percent():
                return self._percent(value)
            case t.Share(inner, within):
                whole = f"the whole for its {self.keys(within)}" if within else "the whole"
                return f"{self.operand(inner)} as a percentage of {whole}"
            case t.Series():
                return self._series(value)
            case t.Window():
                return self._window(value)
        assert_never(value)

    def operand(self, value: t.Value | t.Word) -> str:
        """In parentheses where the words after it could be taken for part of it."""
        return self.value(value) if _is_closed(value) else f"({self.value(value)})"

    def key(self, value: t.Value) -> str:
        """What a value groups by. A table's key stands for its row."""
        if isinstance(value, t.ColumnRef) and not value.outer:
            table, column = self.scope.place(value)
            noun = self.noun(self.scope.rows(value))
            if table.primary_key == (column.name,) and all(column_words(other) != noun for other in table.columns):
                return noun
        return self.operand(value)

    def keys(self, values: tuple[t.Value, ...]) -> str:
        return listed(map(self.key, values))

    def sort_keys(self, keys: tuple[t.SortKey, ...]) -> str:
        return ", then ".join(map(self._sort_key, keys))

    def _sort_key(self, key: t.SortKey) -> str:
        kind = self.scope.kind(self.scope.resolved(key.value))
        if kind == "text":
            direction = "Z to A" if key.descending else "A to Z"
        else:
            direction = f"{self.extreme(key.value, key.descending)} first"
        if key.nulls_largest:
            direction += f", missing values {'first' if key.descending else 'last'}"
        return f"{self.value(key.value)} ({direction})"

    def extreme(self, value: t.Value, is_top: bool) -> str:
        words = DATE_AGGREGATES if self.scope.kind(self.scope.resolved(value)) in TEMPORAL else AGGREGATES
        return words["max" if is_top else "min"]

    def event(self, value: t.Value | t.Word) -> str | None:
        """`placed`, where the value is the date on which this block's own row was placed."""
        return event_of(*self.scope.place(value)) if isinstance(value, t.ColumnRef) and not value.outer else None

    def _column(self, ref: t.ColumnRef | t.Path) -> str:
        table, column = self.scope.place(ref)
        if isinstance(ref, t.Path):
            return f"{possessive(self._role(ref.key))} {self.names.own(table, column)}"
        rows = self.scope.rows(ref)
        if rows != self.subject and not rows.alias and not ref.outer:
            return self.names.anywhere(table, column)
        return self._owned(ref, self.names.own(table, column))

    def _role(self, key: t.ColumnRef | t.Path) -> str:
        role = role_of(*self.scope.place(key))
        return self._owned(key, role) if isinstance(key, t.ColumnRef) else f"{possessive(self._role(key.key))} {role}"

    def _owned(self, ref: t.ColumnRef, words: str) -> str:
        rows = self.scope.rows(ref)
        if not ref.outer:
            return words if rows == self.subject else f"{possessive(self.noun(rows))} {words}"
        distance = f" ({ref.outer} levels out)" if ref.outer > 1 else ""
        return f"that {possessive(self.noun(rows))} {words}{distance}"

    def _arithmetic(self, node: t.Arithmetic) -> str:
        def side(value: t.Value, binding: int) -> str:
            binds = isinstance(value, t.Arithmetic) and _BINDING[value.operator] >= binding
            return self.value(value) if binds else self.operand(value)

        binding = _BINDING[node.operator]
        return f"{side(node.left, binding)} {_SIGNS[node.operator]} {side(node.right, binding + 1)}"

    def _call(self, call: t.Call) -> str:
        match call.name, call.arguments:
            case name, (date,) if name in DATE_PARTS:
                return self._date_part(DATE_PARTS[name], date)
            case "date_trunc", (date, t.Word(unit)):
                return self._date_part(f"start of the {unit}", date)
            case "date_add", (date, t.Negate(t.Number(count)), t.Word(unit)):
                return f"{count} {unit if count == '1' else plural(unit)} before {self.operand(date)}"
            case "date_add", (date, t.Number("1"), t.Word(unit)):
                return f"1 {unit} after {self.operand(date)}"
        return call_words(call.name, [self.operand(argument) for argument in call.arguments])

    def _date_part(self, part: str, date: t.Value | t.Word) -> str:
        event = self.event(date)
        if event is None or not isinstance(date, t.ColumnRef):
            return f"{part} of {self.operand(date)}"
        rows = self.scope.rows(date)
        if rows == self.subject or (not rows.alias and self.names.is_only_event(event)):
            return f"{part} {event}"
        return f"{part} the {self.noun(rows)} was {event}"

    def _aggregate(self, node: t.Aggregate) -> str:
        argument = self.value(node.value)
        if node.function == "count":
            which = "different" if node.quantifier == "distinct" else "known"
            text = f"number of {which} {self._several(node.value)}"
        elif node.function == "percentile":
            place = f"{100 * float(node.fraction.text):.12g}" if node.fraction else "n"
            text = f"{ordinal(place)} percentile of {argument}"
        else:
            word = (DATE_AGGREGATES if self.scope.kind(node.value) in TEMPORAL else AGGREGATES)[node.function]
            if word == "total" and "total" in argument:
                word, argument = "sum of", re.sub("total$", "totals", argument)
            elif not _is_name(node.value) and not isinstance(node.value, t.Per) and not word.endswith(" of"):
                word += " of"
            text = f"{word} {argument}"
        if node.separator:
            text += f' (separated by "{node.separator.value}")'
        if node.quantifier == "all":
            text += " (again for each row that a join repeats)"
        if node.quantifier == "distinct" and node.function != "count":
            text += " (each different value once)"
        return text

    def _several(self, value: t.Value) -> str:
        words = self.operand(value)
        if words.endswith("ID"):
            return f"{words}s"
        is_noun = _is_name(value) and self.scope.kind(value) == "text" and plural(words) != words
        return plural(words) if is_noun else f"{words} values"

    def _filtered(self, value: t.Value, condition: t.Condition) -> str:
        if self._counts_what_it_tests(value, condition):
            return f"number of {self.passing(condition)}"
        return f"{self.operand(value)} (only {self.passing(condition)})"

    def _percent(self, node: t.Percent) -> str:
        if not isinstance(node.value, t.Filtered):
            return f"{self.operand(node.value)} as a percentage of the same without its filter"
        value, condition = node.value.value, node.value.condition
        if self._counts_what_it_tests(value, condition):
            return f"percentage of {self.passing(condition)}"
        return f"percentage of {self.operand(value)} that comes from {self.passing(condition)}"

    def _counts_what_it_tests(self, value: t.Value, condition: t.Condition) -> bool:
        if not isinstance(value, t.CountRows) or value.table is None:
            return False
        return all(self.scope.rows_in([part]) == [self.scope.rows(value.table)] for part in t.conjuncts(condition))

    def _series(self, node: t.Series) -> str:
        value, along = self.operand(node.value), listed(map(self.operand, node.along))
        unit = _unit_of(node.along)
        if node.function == "running":
            text = f"{value} so far"
        elif node.places is None or node.places == 1:
            text = _SERIES[node.function].format(value, f"the {unit or 'one'} before")
        else:
            text = _SERIES[node.function].format(value, f"{counted(node.places, unit or 'step')} earlier")
        return text if node.along == self.groups else f"{text} (in the order of {along})"

    def _window(self, node: t.Window) -> str:
        text = f"rows of the same {self.keys(node.partition)}" if node.partition else "all rows"
        if node.order:
            text += f", sorted by {self.sort_keys(node.order)}"
        if node.frame:
            unit = _FRAME_UNITS[node.frame.unit]
            text += f", from {_bound(node.frame.start, unit)} to {_bound(node.frame.end, unit)}"
        elif node.order and not isinstance(node.function, t.Call):
            text += ", up to this one and its ties"
        return f"{self.value(node.function)} (over {text})"


def _is_name(value: t.Node) -> bool:
    return isinstance(value, t.ColumnRef | t.Path | t.Output)


def _is_closed(value: t.Node) -> bool:
    """Whether it is plain to see where the value's words end."""
    match value:
        case t.Aggregate():
            return _is_name(value.value)
        case t.Call(name, arguments):
            is_date_part = name in DATE_PARTS or name == "date_trunc"
            return not arguments or (is_date_part and _is_name(arguments[0]))
        case t.Negate(inner):
            return isinstance(inner, t.Number)
        case t.Filtered(inner):
            return not isinstance(inner, t.CountRows)
    literals = t.Number | t.String | t.Constant | t.Word
    return _is_name(value) or isinstance(value, literals | t.CountRows | t.Case | t.Subquery)


def _unit_of(along: tuple[t.Value, ...]) -> str | None:
    match along:
        case (t.Call("year" | "year_quarter" | "year_month" | "date" as name),):
            return DATE_PARTS[name]
        case (t.Call("date_trunc", (_, t.Word(unit))),):
            return unit
    return None


def _bound(bound: t.Bound, unit: str) -> str:
    if bound.side == "current":
        return "this row" if unit == "row" else f"this row's {unit}"
    if bound.distance is None:
        return f"the {'first' if bound.side == 'preceding' else 'last'} {unit}"
    return f"{counted(bound.distance, unit)} {'before' if bound.side == 'preceding' else 'after'}"
