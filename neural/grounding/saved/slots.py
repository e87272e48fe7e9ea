"""The values of a saved question that can be exchanged, each with the parts of the query that hold it.

In "orders from Lisbon last month", "Lisbon" is a slot for `city = 'Lisbon'`, and "last month" for the two conditions
`placed >= '2026-06-01' and placed < '2026-07-01'`. A slot is filled by grounding the new words as a condition of their
own, so the rest of the query stays as its writer meant it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.literals import Grounder
from neural.grounding.phrasing import in_full, is_rolling
from neural.grounding.storage import storage_of
from neural.grounding.trees import is_negative, literal_text, number, tested
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.calendar import DAY
from neural.text.periods import read_periods
from neural.text.phrases import Phrase
from neural.text.quantities import read_quantities
from neural.text.words import Span
from semql import tree as t

Changes = dict[t.Node, t.Node]

_CLOCKS = (t.Call("today", ()), t.Call("now", ()))
_DATE = r"[12]\d{3}(?:-?\d\d){0,2}(?:[ T].*|-?%|-Q\d)?"


class Slot(NamedTuple):
    """`fill` gives the changes to the query for other words, or None if they do not fit."""

    span: Span
    kind: str  # period, amount or cell
    fill: Callable[[str, Wording], Changes | None]
    moves: bool = False  # it means another time on another day


class SlotFinder:
    def __init__(self, query: t.Query, saved: Wording, columns: Columns) -> None:
        self.query, self.saved, self.columns = query, saved, columns
        self.conditions = [node for node in query.walk() if isinstance(node, t.Compare | t.Between | t.InList)]

    def slots(self) -> list[Slot] | None:
        """None if a period such as "last month" cannot be told from the query's other dates."""
        periods = self._period_slots()
        if periods is None:
            return None
        found = list(periods)
        for slot in (*self._cell_slots(), *self._amount_slots()):
            if not any(slot.span.overlaps(other.span) for other in found):
                found.append(slot)
        return sorted(found, key=lambda slot: slot.span)

    def _ground(self, condition: t.Condition, wording: Wording, findings: Findings | None = None) -> Any:
        """None where the value does not fit."""
        with suppress(UnfitValueError):
            grounder = Grounder(wording, self.columns, findings or Findings())
            return grounder.ground(t.Select((t.Number("1"),), condition)).filter  # type: ignore[union-attr]
        return None

    # Periods

    def _period_slots(self) -> list[Slot] | None:
        phrases = [phrase for phrase in self.saved.phrases if phrase.kind == "period"]
        moving = [phrase for phrase in phrases if _moves(in_full(phrase, self.saved))]
        bounds = [condition for condition in self.conditions if self._date_column(condition)]
        fixed = [phrase for phrase in phrases if phrase not in moving]
        slots = []
        for phrase in fixed:
            own = [bound for bound in bounds if _states(bound, in_full(phrase, self.saved))]
            is_shared = any(_states(bound, other.text) for bound in own for other in fixed if other != phrase)
            if own and not is_shared:  # the end of 2024 is also the start of 2025
                slots.append(self._period_slot(phrase, own))
        bounds = [bound for bound in bounds if not any(_states(bound, in_full(p, self.saved)) for p in fixed)]
        groups = _stretches(bounds)
        if moving and groups and len(groups) != len(moving):
            return None
        if len(moving) > 1:
            moving.sort(key=lambda phrase: read_periods(phrase.text, self.saved.today))
        return slots + [self._period_slot(phrase, own) for phrase, own in zip(moving, groups, strict=False)]

    def _date_column(self, condition: t.Node) -> t.Value | None:
        """Of a condition that sets a date against a fixed time or the clock."""
        value = tested(condition)
        others = [node for child in list(condition.children())[1:] for node in child.walk()]
        is_fixed = any(node in _CLOCKS or re.fullmatch(_DATE, literal_text(node) or "") for node in others)
        references = [node for node in value.walk() if isinstance(node, t.ColumnRef | t.Path)] if value else []
        stored = self.columns.of(references[0]) if references and is_fixed else None
        if stored is None or not storage_of(stored):
            return None
        return value if isinstance(value, t.Aggregate) else references[0]

    def _period_slot(self, phrase: Phrase, bounds: list[Any]) -> Slot:
        def fill(text: str, wording: Wording) -> Changes | None:
            changes: Changes = {}
            for bound in bounds:
                column: Any = self._date_column(bound)
                operator = self._operator(bound, bounds, phrase)
                changes[bound] = self._ground(t.Compare(operator, column, t.String(text)), wording)
            return changes if all(changes.values()) else None

        is_frozen = not any(node in _CLOCKS for bound in bounds for node in bound.walk())
        return Slot(phrase.span, "period", fill, is_frozen and _moves(in_full(phrase, self.saved)))

    def _operator(self, bound: t.Node, bounds: list[Any], phrase: Phrase) -> Any:
        """How a bound stands to its period: `< '2026-07-01'` is `<= 'June 2026'` beside a lower bound."""
        if not _is_inequality(bound):
            return "!=" if is_negative(bound) else "="
        assert isinstance(bound, t.Compare)
        side, cue = bound.operator[0], self.saved.comparison(phrase)
        if any(_are_two_ends(bound, other) for other in bounds):
            return f"{side}="
        if cue and cue.scale == "time" and cue.operator[0] == side:
            return cue.operator
        return "=" if side == ">" and is_rolling(phrase.text) else bound.operator

    # Cells and amounts

    def _cell_slots(self) -> Iterator[Slot]:
        for condition in self.conditions:
            column = next((node for node in condition.walk() if isinstance(node, t.Path | t.ColumnRef)), None)
            stored = self.columns.of(column) if column and not self._date_column(condition) else None
            if column is None or stored is None:
                continue
            for literal in list(condition.children())[1:]:
                text = literal_text(literal)
                mentions = (m for m in self.saved.mentions if m.item == stored.item and m.match is Match.VALUE)
                spans = [mention.span for mention in mentions if mention.value == text]
                spans += self.saved.sources(literal) if isinstance(literal, t.String) else []
                if spans:
                    yield self._cell_slot(spans[0], column, literal)

    def _cell_slot(self, span: Span, column: t.Value, literal: t.Node) -> Slot:
        old = literal_text(literal) or ""

        def fill(text: str, wording: Wording) -> Changes | None:
            is_one_value = len(text.split()) == 1 or any(p.kind == "quoted" and p.text == text for p in wording.phrases)
            if old.startswith("%") or old.endswith("%"):
                is_plain = is_one_value and not re.search("[%_]", text)
                return {literal: t.String(old.replace(old.strip("%"), text))} if is_plain else None
            findings = Findings()
            grounded = self._ground(t.Compare("=", column, t.String(text)), wording, findings)
            is_known = findings.counts["cells"] or (self.columns.cell_index is None and is_one_value)
            return {literal: grounded.right} if is_known and isinstance(grounded, t.Compare) else None

        return Slot(span, "cell", fill)

    def _amount_slots(self) -> Iterator[Slot]:
        amounts = [phrase for phrase in self.saved.phrases if phrase.kind != "quoted" and read_quantities(phrase.text)]
        for phrase in amounts:
            holders = self._holders(phrase.text)
            is_repeated = sum(other.text == phrase.text for other in amounts) > 1
            if holders and not is_repeated:
                yield Slot(phrase.span, "amount", lambda text, wording, at=holders: self._refilled(at, text, wording))  # type: ignore[misc]

    def _holders(self, text: str) -> list[tuple[t.Node, str]]:
        """The nodes that hold an amount, each with its field."""
        amount = read_quantities(text)[0].amount
        found: list[tuple[t.Node, str]] = []
        for node in self.query.walk():
            found += [(node, field) for field in ("count", "limit") if getattr(node, field, None) == amount]
            for field in ("right", "low", "high") if isinstance(node, t.Compare | t.Between) else ():
                if getattr(node, field, None) in (
                    number(amount),
                    self._amount(node, text, self.saved) or number(amount),
                ):
                    found.append((node, field))
        return found

    def _amount(self, condition: t.Node, text: str, wording: Wording) -> t.Value | None:
        value = tested(condition)
        grounded = self._ground(t.Compare(">", value, t.String(text)), wording) if value else None
        return grounded.right if isinstance(grounded, t.Compare) and not isinstance(grounded.right, t.String) else None

    def _refilled(self, holders: list[tuple[t.Node, str]], text: str, wording: Wording) -> Changes | None:
        changes: Changes = {}
        amount = read_quantities(text)[0].amount
        for node, field in holders:
            if field not in ("count", "limit"):
                changes[node] = replace(node, **{field: self._amount(node, text, wording) or number(amount)})  # type: ignore[type-var]
            elif amount > 0 and amount % 1 == 0:
                changes[node] = replace(node, **{field: int(amount)})  # type: ignore[type-var]
            else:
                return None
        return changes


def _moves(text: str) -> bool:
    return read_periods(text, date(2001, 2, 3)) != read_periods(text, date(2011, 12, 13))


def _is_inequality(bound: t.Node) -> bool:
    return isinstance(bound, t.Compare) and bound.operator[0] in "<>"


def _are_two_ends(one: Any, other: Any) -> bool:
    is_bounding = _is_inequality(one) and _is_inequality(other)
    return is_bounding and one.left == other.left and one.operator[0] != other.operator[0]


def _dates_in(condition: t.Node) -> list[str]:
    texts = (literal_text(node) or "" for child in list(condition.children())[1:] for node in child.walk())
    return [re.sub(r"\D", "", text[:10]) for text in texts if re.fullmatch(_DATE, text)]


def _states(condition: t.Node, text: str) -> bool:
    """Whether each date of the condition is an end of the period."""
    periods = read_periods(text, date.today())
    ends = [f"{day:%Y%m%d}" for period in periods for day in (period.start, period.end, period.end - DAY)]
    dates = _dates_in(condition)
    return bool(dates) and all(any(end.startswith(digits) for end in ends) for digits in dates)


def _stretches(bounds: list[Any]) -> list[list[Any]]:
    """The bounds of each stretch of time, earliest first. A lower bound takes the upper one that follows it."""
    groups: dict[tuple[str, ...], list[Any]] = {}
    rest = list(bounds)
    while rest:
        group = [rest.pop(0)]
        if rest and _are_two_ends(group[0], rest[0]):
            group.append(rest.pop(0))
        groups.setdefault(tuple(sorted(digits for bound in group for digits in _dates_in(bound))), []).extend(group)
    return [groups[dates] for dates in sorted(groups)]
