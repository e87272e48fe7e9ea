"""Each literal in the form that its column stores.

    orders.placed = 'last month' and orders.total_cents > '$50' and orders.paid = true

becomes

    orders.placed >= '2026-06-01' and orders.placed < '2026-07-01' and orders.total_cents > 5000 and orders.paid = 'Y'
"""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from neural.grounding.columns import Columns, StoredColumn, as_number, without
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.literals.dates import DateColumn, compare_clock, compare_hour, days_of_week
from neural.grounding.literals.flags import ground_flag, is_missing
from neural.grounding.literals.numbers import ground_amount
from neural.grounding.literals.texts import ground_code, ground_pattern, ground_text
from neural.grounding.storage import storage_of
from neural.grounding.trees import between, literal_text, number, one_of
from neural.grounding.wording import Wording
from neural.text.aliases import FLAGS
from neural.text.calendar import MONTHS
from neural.text.clock import read_hours
from neural.text.cues import MIRRORED
from neural.text.periods import read_periods
from neural.text.quantities import read_quantities
from semql import tree as t
from semql.compiler.ir.functions import FUNCTIONS
from semql.schema import NUMERIC, TEMPORAL

_NAMED_PARTS = {"month": MONTHS, "quarter": {f"q{n}": n for n in range(1, 5)}}
_PERIOD_FUNCTIONS = ("year", "quarter", "month", "year_month", "year_quarter", "date", "datetime", "date_trunc", "hour")
_NEED_NUMBERS = ("sum", "avg", "median", "percentile", "stddev")
_EQUALITIES = ("=", "!=")


class Grounder:
    """Grounds one query, and adds to `findings`. `reading` picks among the meanings of a date such as 01/02/2024."""

    def __init__(self, wording: Wording, columns: Columns, findings: Findings, reading: int = 0) -> None:
        self.wording, self.columns, self.findings, self.reading = wording, columns, findings, reading
        self._has_series = False

    def ground(self, query: t.Query) -> t.Query:
        """Raises `UnfitValueError` for a query that compares what cannot be compared."""
        self._has_series = any(isinstance(node, t.Series) for node in query.walk())
        return query.rewrite(self._condition).rewrite(self._value)

    def _dates(self, value: t.Value) -> DateColumn | None:
        stored = self.columns.of(value)
        storage = storage_of(stored) if stored else None
        if stored is None or storage is None:
            return None
        if self._has_series:  # `previous` looks past only those bounds that are on the very date of its series
            storage = storage.as_moments()
        return DateColumn(value, stored, storage, self.wording.today, self.reading, self.findings)

    # Conditions

    def _condition(self, node: Any) -> Any:
        match node:
            case t.Compare("like" | "not like" as operator, left, t.String(pattern)):
                return self._like(left, pattern, operator == "like")
            case t.Compare(operator, left, right) if operator in MIRRORED:
                if literal_text(left) is not None and literal_text(right) is None:
                    return self._compare(MIRRORED[operator], right, left)
                return self._compare(operator, left, right)
            case t.Between():
                return self._between(node)
            case t.InList(value, options, negated):
                return one_of([self._compare("=", value, option) for option in options], negated)
            case t.IsNull(value, negated) if stored := self.columns.of(value):
                return is_missing(value, stored, negated)
        return node

    def _like(self, left: t.Value, pattern: str, is_like: bool) -> t.Condition:
        stored, dates = self.columns.of(left), self._dates(left)
        is_dated = dates and stored and stored.column.kind in TEMPORAL
        if dates and is_dated and (period := dates.compare("=" if is_like else "!=", pattern.strip("%"))):
            return period
        if stored and (code := ground_code(left, stored, pattern.strip("%"), is_like)):
            return code
        if "%" in pattern and pattern in self.wording.text and re.search(r"\w%\w|_", pattern):  # typed as a pattern
            return t.Compare("like" if is_like else "not like", left, t.String(pattern))
        return ground_pattern(left, pattern, is_like)

    def _between(self, node: t.Between) -> t.Condition:
        low, high, value = literal_text(node.low), literal_text(node.high), node.value
        if isinstance(value, t.Call) and value.name in _PERIOD_FUNCTIONS and isinstance(node.low, t.String):
            value = value if node.low.value.lower() in _NAMED_PARTS.get(value.name, {}) else _first_argument(value)
        dates = self._dates(value)
        if dates and low and high and (condition := dates.between(low, high, node.negated)):
            return condition
        return between(self._compare(">=", value, node.low), self._compare("<=", value, node.high), node.negated)

    def _compare(self, operator: Any, left: t.Value, right: t.Value) -> t.Condition:
        stored, text = self.columns.of(left), literal_text(right)
        if isinstance(right, t.Constant) and right.name != "null" and operator in _EQUALITIES:
            return self._truth(left, (right.name == "true") == (operator == "="))
        if right in (t.Call("today", ()), t.Call("now", ())) and (dates := self._dates(left)):
            is_moment = right == t.Call("now", ()) and isinstance(self.wording.today, datetime)
            if dates.storage.unit in ("day", "second"):
                return self._compare(operator, left, t.String("now" if is_moment else "today"))
        if text is None:
            if operator in _EQUALITIES and not isinstance(right, t.Subquery):
                return t.Compare(operator, left, right)
            return t.Compare(operator, self._sortable(left), self._sortable(right))
        if stored is None:
            return self._computed(operator, left, right, text)
        if operator in _EQUALITIES and (code := ground_code(left, stored, text, operator == "=")):
            self.findings.counts["cells"] += 1
            return code
        return self._time(operator, left, stored, text) or self._plain(operator, left, stored, right, text)

    def _truth(self, value: t.Value, truth: bool) -> t.Condition:
        if isinstance(value, t.Output) and isinstance(self.columns.schema.definition(value.name), t.Condition):
            return value if truth else t.Not(value)
        if stored := self.columns.of(value):
            return ground_flag(value, stored, truth, self.columns.schema.dialect)
        return t.Compare("=", value, t.Constant("true" if truth else "false"))

    def _computed(self, operator: Any, left: t.Value, right: t.Value, text: str) -> t.Condition:
        """For a value that is no column, such as `month(d)` or `sum(x)`."""
        if isinstance(left, t.Call) and isinstance(right, t.String):
            if named := _NAMED_PARTS.get(left.name, {}).get(text.lower()):
                return t.Compare(operator, left, number(named))
            if left.name == "weekday" and (days := days_of_week(text)) and operator in _EQUALITIES:
                return one_of([t.Compare("=", left, number(day)) for day in days], operator == "!=")
            if left.name in (*_PERIOD_FUNCTIONS, "weekday"):
                if not self.columns.of(_first_argument(left)):
                    raise UnfitValueError(f"'{text}' does not fit {left}.", text)
                return self._compare(operator, _first_argument(left), right)
        is_amount = self.columns.is_aggregated(left) or isinstance(left, t.Per) or self.columns.units(left)
        if is_amount or (read_quantities(text) and isinstance(left, t.Arithmetic | t.Output)):
            right = ground_amount(left, text, self.columns, self.findings)
        return t.Compare(operator, left, right)

    def _time(self, operator: Any, left: t.Value, stored: StoredColumn, text: str) -> t.Condition | None:
        if (dates := self._dates(left)) and (condition := dates.compare(operator, text)):
            return condition
        if hours := read_hours(text):
            if stored.column.kind == "time" or stored.all_match(r"\d\d:\d\d(:\d\d)?"):
                return compare_clock(operator, left, hours, has_seconds=not stored.all_match(r"\d\d:\d\d"))
            if stored.holds_numbers and {"hour", "hr"} & {*stored.words}:
                return compare_hour(operator, left, hours)
        if operator == "=" and re.fullmatch(r"[12]\d{3}", text) and stored.all_match(r".{3,}[ /.,-][12]\d{3}"):
            return t.Compare("like", left, t.String(f"%{text}"))  # dates in a form of their own, with the year last
        return None

    def _plain(self, operator: Any, left: t.Value, stored: StoredColumn, right: t.Value, text: str) -> t.Condition:
        kind, is_equality = stored.column.kind, operator in _EQUALITIES
        if kind in ("boolean", *TEMPORAL) and text.lower() in FLAGS and is_equality:
            return self._truth(left, FLAGS[text.lower()] == (operator == "="))
        dates = self._dates(left)
        is_dated = dates and dates.storage.unit != "year" and (kind in TEMPORAL or stored.samples)
        has_texts = any(isinstance(cell, str) for cell in stored.samples)
        is_raw_number = stored.holds_numbers and len(text) > 5 and text.isdigit()
        if (is_dated and not is_raw_number) or (kind in ("boolean", *TEMPORAL) and not has_texts):
            if kind == "boolean" and isinstance(right, t.Number):
                return t.Compare(operator, left, right)
            raise UnfitValueError(
                f"'{text}' does not fit {stored}, which holds {'dates' if dates else 'yes or no'}.", text
            )
        if stored.holds_numbers or stored.is_interval:
            for name, parts in _NAMED_PARTS.items():
                if name in stored.column.name.lower() and text.lower() in parts:  # "March" among months' numbers
                    return t.Compare(operator, left, number(parts[text.lower()]))
            is_code = is_equality and has_texts and not stored.quirks.number_marks and text.isdigit()  # zip 01234
            if not is_code:
                amount = ground_amount(left, text, self.columns, self.findings)
                return t.Compare(operator, as_number(left, stored), amount)
        if isinstance(right, t.Number | t.Negate) and not has_texts and (kind == "other" or not is_equality):
            is_strict = kind == "text" and self.columns.schema.dialect != "sqlite"
            return t.Compare(operator, t.Cast(left, t.Word("real")) if is_strict else left, right)
        if not is_equality:
            if stored.samples and (read_quantities(text) or read_periods(text, self.wording.today)):
                self.findings.doubts.append(f"{stored} holds text, which is compared with '{text}' letter by letter.")
            return t.Compare(operator, left, t.String(text))
        return ground_text(left, stored, text, operator == "=", self.wording, self.columns, self.findings)

    # Values

    def _value(self, node: Any) -> Any:
        match node:
            case t.Call(name) if name in FUNCTIONS and "datetime" in FUNCTIONS[name].parameters:
                return self._date_call(node)
            case t.Aggregate(function, value) if function in _NEED_NUMBERS:
                return replace(node, value=self._amount(value))
            case t.Arithmetic(operator, left, right) if operator != "||":
                return t.Arithmetic(operator, self._amount(left), self._amount(right))
            case t.Superlative(_, value):
                return replace(node, value=self._sortable(value))
            case t.Order(keys, limit):
                return replace(node, keys=tuple(replace(k, value=self._sort_key(k.value, limit)) for k in keys))
            case t.Aggregate("min" | "max", value) if (stored := self.columns.of(value)) and _is_misordered(stored):
                return replace(node, value=self._sortable(value))
            case t.Aggregate("count", value) if (stored := self.columns.of(value)) and stored.fillers:
                return replace(node, value=without(value, stored.fillers))
        return node

    def _amount(self, value: t.Value) -> t.Value:
        stored = self.columns.of(value)
        if stored is None or stored.is_interval:
            return value
        starts = (re.match(r"\s*[-+.\d]|True|False", str(cell)) for cell in stored.samples)
        if stored.samples and not stored.holds_numbers and not any(starts):
            raise UnfitValueError(f"{stored} holds no numbers.")
        if not stored.holds_numbers and any(isinstance(cell, str) for cell in stored.samples):
            self.findings.doubts.append(
                f"{stored} holds text that is not plain numbers, such as '{stored.samples[0]}'."
            )
        return as_number(value, stored)

    def _sortable(self, value: t.Value) -> t.Value:
        stored = self.columns.of(value)
        if stored is None or not _is_misordered(stored):
            return value
        dates = self._dates(value)
        if dates is None or dates.storage.unit == "year":
            return as_number(value, stored)
        return t.Call("datetime", (dates.moment(),)) if _has_mixed_times(stored) else dates.sortable()

    def _sort_key(self, value: t.Value, limit: int | None) -> t.Value:
        """Where all rows are shown, it does not matter at which end those with no date stand."""
        stored = self.columns.of(value)
        is_in_order = (
            stored
            and storage_of(stored)
            and not _is_misordered(replace(stored, quirks=stored.quirks._replace(blanks=())))
        )
        return value if limit is None and is_in_order else self._sortable(value)

    def _date_call(self, call: t.Call) -> t.Value:
        arguments = list(call.arguments)
        for place, (parameter, value) in enumerate(zip(FUNCTIONS[call.name].parameters, arguments, strict=False)):
            if parameter != "datetime" or isinstance(value, t.Word):
                continue
            stored, dates = self.columns.of(value), self._dates(value)
            if dates and (dates.storage.unit, call.name) in (("year", "year"), ("month", "year_month")):
                return dates.sortable()
            if dates:
                arguments[place] = dates.moment()
            elif stored and stored.column.kind != "time" and (stored.samples or stored.column.kind in NUMERIC):
                raise UnfitValueError(f"{stored} holds no dates.")
            elif isinstance(value, t.String):
                periods = read_periods(value.value, self.wording.today)
                if not periods:
                    raise UnfitValueError(f"'{value.value}' is not a date.", value.value)
                arguments[place] = t.String(periods[0].start.isoformat(" ").removesuffix(" 00:00:00"))
            elif value == t.Call("today", ()):
                arguments[place] = t.String(f"{self.wording.today:%Y-%m-%d}")
        return t.Call(call.name, tuple(arguments))


def _first_argument(call: t.Call) -> Any:
    return call.arguments[0]


def _has_mixed_times(stored: StoredColumn) -> bool:
    return len(stored.quirks.time_separators) > 1 or len(stored.quirks.zones) > 1


def _is_misordered(stored: StoredColumn) -> bool:
    """Whether the cells, as they are stored, sort in another order than what they mean."""
    storage = storage_of(stored)
    if storage and storage.unit != "year":
        is_rearranged = stored.all_match(r"\d\d\D\d\d\D\d{4}.*")
        return bool(stored.fillers) or is_rearranged or _has_mixed_times(stored)
    if not stored.holds_numbers or stored.is_money:
        return False
    if stored.fillers or not stored.quirks.numbers_as_text:
        return bool(stored.fillers)
    shapes = {re.sub(r"\d", "0", str(cell)) for cell in stored.samples}
    return len(shapes) > 1 or "-" in "".join(shapes) or not (stored.complete or storage)
