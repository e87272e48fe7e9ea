"""A condition as a clause, and as the rows that pass it: `orders placed in 2025 whose status is "paid"`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import assert_never

from semql import tree as t
from semql.display.readback.periods import DATE_COMPARISONS, When, is_date, with_periods
from semql.display.readback.values import ValueReader
from semql.display.scope import Rows
from semql.display.wording import listed, words_of
from semql.schema import TEMPORAL

_COMPARISONS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
# By the wildcards before and after the text: the verb, and its opposite.
_PATTERNS = {
    ("%", "%"): ("contains", "does not contain"),
    ("", "%"): ("starts with", "does not start with"),
    ("%", ""): ("ends with", "does not end with"),
}

Tests = dict[Rows | None, list[t.Condition]]  # by the one table that they are about, or else under None


class ConditionReader(ValueReader):
    def condition(self, condition: t.Condition) -> str:
        match condition:
            case t.Junction("or", parts):
                return f"either {' or '.join(self._part(part) for part in parts)}"
            case t.Junction():
                return self.all_of(condition.parts)
            case t.Not(t.Exists(query)):
                return f"nothing is found for ({self.query(query)})"
            case t.Not(inner):
                return f"it is false that ({self.condition(inner)})"
            case t.Exists(query):
                return f"something is found for ({self.query(query)})"
            case t.Output(name):
                return f'"{words_of(name)}" holds'
            case t.Compare():
                return f"{self._tested(condition.left)} {self._comparison(condition)}"
            case t.Between(value, low, high, negated):
                return f"{self._tested(value)} {_is(negated)} from {self.operand(low)} to {self.operand(high)}"
            case t.InList(value, options, negated):
                choices = [self._compared(value, option) for option in options]
                return f"{self._tested(value)} {_is(negated)} one of {listed(choices, 'or')}"
            case t.InQuery(value, query, negated):
                return f"{self._tested(value)} {_is(negated)} among ({self.query(query)})"
            case t.IsNull(value, negated):
                return f"{self._tested(value)} {_is(negated)} missing"
        assert_never(condition)

    def all_of(self, conditions: Sequence[t.Condition]) -> str:
        return self._joined(with_periods(conditions))

    def passing(self, condition: t.Condition) -> str:
        return self.restrictions(self.by_table(t.conjuncts(condition)))

    def by_table(self, conditions: Sequence[t.Condition]) -> Tests:
        tests: Tests = {}
        for condition in conditions:
            named = self.scope.rows_in([condition])
            tests.setdefault(named[0] if len(named) == 1 else None, []).append(condition)
        return tests

    def restrictions(self, tests: Tests) -> str:
        """`orders placed in 2025, and customers whose country is "IE"`."""
        phrases = [self.nouns(rows) + self.qualifiers(rows, parts) for rows, parts in tests.items() if rows]
        if None in tests:
            phrases.append(f"rows where {self.about(None).all_of(tests[None])}")
        return ", and ".join(phrases)

    def qualifiers(self, rows: Rows, conditions: Sequence[t.Condition]) -> str:
        """What follows the table's noun: ` placed in 2025 whose status is "paid"`."""
        reader = self.about(rows)
        events: list[str] = []
        others: list[t.Condition | When] = []
        said = None
        for part in with_periods(conditions):
            when = part if isinstance(part, When) else _bound_on_date(part)
            if when and (event := reader.event(when.date)):
                events.append(f" {when.words}" if event == said else f" {event} {when.words}")
                said = event
            else:
                others.append(part)
        if not others:
            return " and".join(events)
        link = "where" if isinstance(others[0], t.Junction | t.Not | t.Exists | t.Output) else "whose"
        return f"{' and'.join(events)} {link} {reader._joined(others)}"

    def _joined(self, parts: Sequence[t.Condition | When]) -> str:
        if len(parts) == 1 and not isinstance(parts[0], When):
            return self.condition(parts[0])
        return " and ".join(map(self._part, parts))

    def _part(self, part: t.Condition | When) -> str:
        if isinstance(part, When):
            return f"{self.operand(part.date)} is {part.words}"
        return f"({self.condition(part)})" if isinstance(part, t.Junction) else self.condition(part)

    def _tested(self, value: t.Value) -> str:
        """Words that hold a verb of their own are set off from the verb that follows."""
        if isinstance(value, t.Filtered | t.Percent):
            return self.operand(value)
        words = self.value(value)
        is_flag = isinstance(value, t.ColumnRef) and words.startswith(("is ", "has "))
        return f'"{words}"' if is_flag else words

    def _comparison(self, node: t.Compare) -> str:
        if node.operator in ("like", "not like"):
            return self._pattern(node.right, node.operator == "not like")
        other = self._compared(node.left, node.right)
        if node.operator in ("=", "!="):
            return f"{_is(node.operator == '!=')} {other}"
        on_dates = is_date(node.right) or any(self.scope.kind(side) in TEMPORAL for side in (node.left, node.right))
        return f"is {(DATE_COMPARISONS if on_dates else _COMPARISONS)[node.operator]} {other}"

    def _compared(self, tested: t.Value, other: t.Value) -> str:
        """A stored code comes with what it means."""
        if isinstance(tested, t.ColumnRef | t.Path) and isinstance(other, t.Number | t.String):
            stored = other.text if isinstance(other, t.Number) else other.value
            for code, label in self.scope.place(tested)[1].codes:
                if str(code) == stored:
                    return f"{self.value(other)} ({label})"
        return f"the {self.value(other)}" if isinstance(other, t.Per | t.Aggregate) else self._tested(other)

    def _pattern(self, pattern: t.Value, negated: bool) -> str:
        found = re.fullmatch(r"(%?)([^%_]+)(%?)", pattern.value) if isinstance(pattern, t.String) else None
        if found and (verbs := _PATTERNS.get((found[1], found[3]))):
            return f'{verbs[negated]} "{found[2]}"'
        if found:
            return f'{_is(negated)} "{found[2]}" in any letter case'
        return f"{'does not match' if negated else 'matches'} the pattern {self.operand(pattern)}"


def _is(negated: bool) -> str:
    return "is not" if negated else "is"


def _bound_on_date(condition: t.Condition) -> When | None:
    match condition:
        case t.Compare(operator, left, t.String(text) as right) if operator in DATE_COMPARISONS and is_date(right):
            return When(left, f"{DATE_COMPARISONS[operator]} {text}")
    return None
