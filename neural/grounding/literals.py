"""Each copied value as the literal that its column stores: a cell's spelling, a flag, a number or a range of days."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from neural.grounding.cells import Cells, Held, Misfit
from neural.grounding.dates import storage_of, with_year, within
from neural.linking import Match, Mention, text_of
from neural.text.aliases import FLAGS, aliases
from neural.text.numerals import read_number
from neural.text.periods import MONTHS, read_periods
from neural.text.words import STOP_WORDS, Word, fold, stem
from semql import tree as t
from semql.compiler.ir.functions import FUNCTIONS
from semql.schema import NUMERIC, TEMPORAL

_DIGITS = r"-?\d+(\.\d+)?"
_WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday"
_NAMED_NUMBERS = {"month": MONTHS, "weekday": {day: n for n, day in enumerate(_WEEKDAYS.split())}}
_NAMED_NUMBERS["quarter"] = {f"q{n}": n for n in range(1, 5)}
_OPPOSITES = {"1": "0", "t": "f", "y": "n", "yes": "no", "true": "false"}
_OPPOSITES |= {no: yes for yes, no in _OPPOSITES.items()}


class Grounder:
    """Grounds one query. `reading` picks among the meanings of a date such as 01/02/2024.

    Afterwards, `notes` say what the asker should know, and `found` counts how the values fitted.
    """

    def __init__(
        self, question: str, words: Sequence[Word], mentions: Sequence[Mention], cells: Cells, today: date, reading: int
    ) -> None:
        self.question, self.words, self.mentions, self.cells = question, words, mentions, cells
        self.today, self.reading = today, reading
        self.notes: list[str] = []
        self.found: Counter[str] = Counter()

    def ground(self, query: t.Query) -> t.Query:
        """Raises `Misfit` for a query that compares what cannot be compared."""
        return query.rewrite(self._node)

    def _node(self, node: Any) -> Any:
        match node:
            case t.Compare("like" | "not like"):
                return self._like(node)
            case t.Compare(operator, left, right):
                return self._compare(operator, left, right)
            case t.Between(value, low, high, negated):
                if isinstance(low, t.String) and isinstance(high, t.String | t.Number):
                    low = t.String(with_year(low.value, _text(high)))
                return _between(self._compare(">=", value, low), self._compare("<=", value, high), negated)
            case t.InList(value, options, negated):
                return _listed([self._compare("=", value, option) for option in options], negated)
            case t.Call(name, arguments) if "datetime" in FUNCTIONS[name].parameters:
                return self._date_call(name, arguments)
            case t.Aggregate("sum" | "avg") | t.Arithmetic("+" | "-" | "*" | "/"):
                if any(map(_holds_no_numbers, map(self.cells.of, node.children()))):
                    raise Misfit
            case t.SortKey(value) | t.Superlative(_, value):
                return replace(node, value=self._sortable(value))
            case t.Aggregate("min" | "max", value) if (held := self.cells.of(value)) and _is_misordered(held):
                return replace(node, value=self._sortable(value))
        return node

    def _sortable(self, value: t.Value) -> t.Value:
        held = self.cells.of(value)
        if held and _is_misordered(held):
            return t.Cast(value, t.Word("integer" if held.all_match(r"-?\d{1,18}") else "real"))
        storage = held and held.column.kind not in NUMERIC and storage_of(value, held)
        return storage.compared if storage else value

    def _date_call(self, name: str, arguments: tuple[Any, ...]) -> t.Value:
        grounded = list(arguments)
        for index, (parameter, value) in enumerate(zip(FUNCTIONS[name].parameters, arguments, strict=False)):
            if parameter == "datetime" and (held := self.cells.of(value)):
                storage = storage_of(value, held)
                if storage and (storage.unit, name) in (("year", "year"), ("month", "year_month")):
                    return storage.compared
                if not (storage and storage.moment) and (held.samples or held.column.kind in NUMERIC):
                    raise Misfit
                grounded[index] = storage.moment if storage else value
            elif parameter == "datetime" and isinstance(value, t.String):
                periods = read_periods(value.value, self.today)
                if not periods:
                    raise Misfit
                grounded[index] = t.String(periods[0].start.date().isoformat())
        return t.Call(name, tuple(grounded))

    def _like(self, node: t.Compare) -> t.Condition:
        held = self.cells.of(node.left)
        if held and isinstance(node.right, t.String) and held.column.kind in TEMPORAL:
            operator = "=" if node.operator == "like" else "!="
            return self._period(operator, node.left, held, node.right.value.strip("%")) or node
        return node

    def _compare(self, operator: Any, left: t.Value, right: t.Value) -> t.Condition:
        held = self.cells.of(left)
        if isinstance(left, t.Call) and isinstance(right, t.String):
            named = _NAMED_NUMBERS.get(left.name, {}).get(right.value.lower().removesuffix("s"))
            if named is not None:
                return t.Compare(operator, left, t.Number(str(named)))
            if left.name in ("year", "quarter", "month", "year_month", "date"):
                inner: Any = left.arguments[0]
                if not self.cells.of(inner):
                    raise Misfit
                return self._compare(operator, inner, right)
        if held is None:
            if isinstance(right, t.String) and isinstance(left, t.CountRows | t.Aggregate):
                raise Misfit
            return t.Compare(operator, left, right)
        if isinstance(right, t.Constant) and right.name != "null" and operator in ("=", "!="):
            return self._flag(left, held, (right.name == "true") == (operator == "="))
        if not isinstance(right, t.String | t.Number):
            if isinstance(right, t.Call) and right.name in ("today", "now", "date_add"):
                left = self._date_call("date", (left,)).arguments[0]  # type: ignore[union-attr,assignment]
            return t.Compare(operator, left if operator in ("=", "!=") else self._sortable(left), right)
        text = _text(right)
        if dated := self._period(operator, left, held, text):
            return dated
        number = text if isinstance(right, t.Number) else read_number(text)
        if held.column.kind in NUMERIC and not any(isinstance(cell, str) for cell in held.samples):
            number = number or str(MONTHS.get(text.lower(), "") if "month" in held.column.name.lower() else "")
            if not number:
                raise Misfit
            return t.Compare(operator, left, self._share(number, held))
        if number and operator not in ("=", "!=") and held.column.kind not in TEMPORAL:
            if held.all_match(_DIGITS) and not held.all_match(rf"\d{{{len(number)}}}"):
                return t.Compare(operator, t.Cast(left, t.Word("real")), t.Number(number))
            if self.cells.catalog.schema.dialect == "sqlite":
                return t.Compare(operator, left, t.Number(number))
        if isinstance(right, t.Number) and held.column.kind in ("other", "boolean", *NUMERIC):
            is_flag = held.column.kind == "boolean" and text in FLAGS and operator in ("=", "!=")
            return (
                self._flag(left, held, FLAGS[text] == (operator == "="))
                if is_flag
                else t.Compare(operator, left, right)
            )
        return self._text(operator, left, held, text)

    def _share(self, number: str, held: Held) -> t.Number:
        """10% is 0.1 in a column of fractions."""
        is_percent = re.search(rf"(?<![\d.]){re.escape(number)}\s*(%|per ?cent)", self.question)
        if is_percent and held.samples and all(0 <= cell <= 1 for cell in held.samples):
            return t.Number(f"{(Decimal(number) / 100).normalize():f}")
        return t.Number(number)

    def _period(self, operator: str, left: t.Value, held: Held, text: str) -> t.Condition | None:
        periods = read_periods(text, self.today)
        storage = storage_of(left, held) if periods else None
        if storage is None:
            is_year = re.fullmatch(r"[12]\d{3}", text) and held.all_match(r".{3,}[ /.,-][12]\d{3}")
            return t.Compare("like", left, t.String(f"%{text}")) if is_year and operator == "=" else None
        period = periods[min(self.reading, len(periods) - 1)]
        if len(periods) > 1:
            self.found["ambiguous_dates"] += 1
            self.notes.append(f"{text} is read as {period.start.day} {period.start:%B %Y}.")
        condition = within(storage, operator, period)
        if condition is None:
            raise Misfit
        return condition

    def _flag(self, left: t.Value, held: Held, truth: bool) -> t.Condition:
        kind, samples = held.column.kind, held.samples
        if kind == "boolean" and not any(isinstance(cell, str) for cell in samples) and set(samples) <= {0, 1}:
            is_typed = self.cells.catalog.schema.dialect not in ("sqlite", "mysql")
            return t.Compare("=", left, t.Constant("true" if truth else "false") if is_typed else t.Number(str(+truth)))
        if kind in NUMERIC or (samples and not any(isinstance(cell, str) for cell in samples) and kind not in TEMPORAL):
            if truth and not set(samples) <= {0, 1}:
                return t.Compare("!=", left, t.Number("0"))
            return t.Compare("=", left, t.Number(str(+truth)))
        if storage_of(left, held):
            return t.IsNull(left, negated=truth)
        if not samples:
            spellings = tuple(t.String(text) for text, meaning in FLAGS.items() if meaning == truth)
            return t.InList(t.Call("lower", (left,)), spellings)
        flags = [str(cell) for cell in samples if str(cell).strip().lower() in FLAGS]
        if not flags:
            raise Misfit
        same = [cell for cell in flags if FLAGS[cell.strip().lower()] == truth]
        if not same:
            other = _OPPOSITES[flags[0].strip().lower()]
            same = [other.upper() if flags[0].isupper() else other.title() if flags[0].istitle() else other]
        return _listed([t.Compare("=", left, t.String(cell)) for cell in same], False)

    def _text(self, operator: Any, left: t.Value, held: Held, text: str) -> t.Condition:
        is_strict = self.cells.catalog.schema.dialect != "sqlite"
        if held.column.kind in ("boolean", *TEMPORAL) and not re.match(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d", text):
            if text.lower() in FLAGS and operator in ("=", "!="):
                return self._flag(left, held, FLAGS[text.lower()] == (operator == "="))
            if is_strict or not any(isinstance(cell, str) for cell in held.samples):
                raise Misfit
        if operator not in ("=", "!="):
            return t.Compare(operator, left, t.String(text))
        like: Any = "like" if operator == "=" else "not like"
        is_literal = not re.search(r"[%_]", text)
        if self.cells.values is None:  # where nothing is typed in capitals, the case says nothing
            any_case = self.question.islower() and text.islower() and is_literal
            return t.Compare(like if any_case else operator, left, t.String(text))
        cell = self._cell(held, text)
        if cell is not None:
            self.found["cells"] += 1
            return t.Compare(operator, left, t.String(cell))
        said = [m for m in self.mentions if fold(text_of(self.question, self.words, m.span)) == fold(text)]
        parts = [m.value for m in said if m.item == held.item and m.value and text.lower() in m.value.lower()]
        name = f"{held.table.name}.{held.column.name}"
        if parts and is_literal:
            self.found["parts_of_cells"] += 1
            self.notes.append(f"No {name} is exactly '{text}', so those that contain it count, such as '{parts[0]}'.")
            return t.Compare(like, left, t.String(f"%{text}%"))
        if held.samples:
            self.found["cells_elsewhere" if any(m.match is Match.VALUE for m in said) else "missing_cells"] += 1
            self.notes.append(f"No {name} is '{text}'.")
        return t.Compare(operator, left, t.String(text))

    def _cell(self, held: Held, text: str) -> str | None:
        """The stored spelling of the text, of another name for it, or of its code."""
        assert self.cells.values is not None
        names = [text, *aliases(text)]
        is_country = "country" in self.cells.catalog.words[held.item]  # where CA is Canada, and not California
        for name in names:
            if (
                is_country
                and name != text
                and 2 in (len(name), len(text))
                and not {name, text} & {"US", "UK", "uk", "GB"}
            ):
                continue
            if (cell := self.cells.values.lookup(held.table, held.column, name)) is not None:
                return cell
        for span, item, match, cell in self.mentions:
            if item == held.item and match is Match.VALUE:
                spelled = [stem(word.text) for word in self.words[span.first : span.last + 1]]
                if fold(text) == fold(text_of(self.question, self.words, span)):
                    return cell
                extra = {*map(stem, text.split())} - {*map(stem, [*self.cells.catalog.words[item], *STOP_WORDS])}
                if extra and extra.issubset(spelled):  # a word too many or too few was copied
                    return cell
        if held.complete and len(held.samples) <= 6 and held.all_match(r"[A-Za-z]") and len(text) > 2:
            initial = next((name for name in names if name.lower() in ("female", "male")), text)[0].lower()
            return next((cell for cell in held.samples if cell.strip().lower() == initial), None)
        return None


def _text(literal: t.String | t.Number) -> str:
    return literal.value if isinstance(literal, t.String) else literal.text


def _holds_no_numbers(held: Held | None) -> bool:
    return bool(held and held.samples and not any(re.match(r"\s*[-+.\d]|True|False", str(c)) for c in held.samples))


def _is_misordered(held: Held) -> bool:
    """Numbers stored as text, where 9 sorts after 10."""
    is_text = all(isinstance(cell, str) for cell in held.samples) and held.all_match(r"-?(0|[1-9]\d*)(\.\d+)?")
    return is_text and sorted(held.samples) != sorted(held.samples, key=float)


def _between(low: t.Condition, high: t.Condition, negated: bool) -> t.Condition:
    match low, high:
        case t.Compare(">=", value, start), t.Compare("<=", same, end) if value == same:
            return t.Between(value, start, end, negated)
    both = t.Junction("and", (low, high))
    return t.Not(both) if negated else both


def _listed(tests: list[t.Condition], negated: bool) -> t.Condition:
    tests = list(dict.fromkeys(tests))
    equalities = [test for test in tests if isinstance(test, t.Compare) and test.operator == "="]
    if len(equalities) == len(tests) and len({test.left for test in equalities}) == 1 and (negated or len(tests) != 2):
        if len(tests) == 1:
            return t.Compare("!=" if negated else "=", equalities[0].left, equalities[0].right)
        return t.InList(equalities[0].left, tuple(test.right for test in equalities), negated)
    either = tests[0] if len(tests) == 1 else t.Junction("or", tuple(tests))
    return t.Not(either) if negated else either
