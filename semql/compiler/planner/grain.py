"""Rule 5: the rows that each measure sees, and the simplest SQL shape that shows it exactly those."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir.bound import Expr, Field, Link, Measure, Source, fields_in, roots_of
from semql.compiler.ir.kinds import null_without
from semql.compiler.ir.plan import Plan, Scan
from semql.compiler.planner.dependencies import Dependencies, equated
from semql.compiler.planner.joins import Core, padded_sources
from semql.compiler.planner.zeros import Side

_ONE = t.Number("1")


class Frame(NamedTuple):
    """An inner join of part of the core, with the numbers of the conditions that its rows pass."""

    sources: frozenset[Source]
    conditions: frozenset[int]


@dataclass
class Grain:
    """`required` sources are named outside any aggregate. `stated` links belong to every frame."""

    core: Core
    stated: list[Link]
    where: list[Expr]
    required: set[Source]
    sides: list[Side]

    def frame(self, owners: Iterable[Source]) -> Frame:
        """The required sources and the owners. An optional side, with its conditions, is only for its own measures."""
        sources = self.required.union(owners)
        conditions = set(range(len(self.where)))
        if not self.sides:
            sources.update(roots_of(self.where))
        else:
            named = [set(roots_of([condition])) for condition in self.where]
            absent = {source for side in self.sides for source in side.sources}
            reached = set(owners)
            while touched := {s for side in self.sides if side.sources & reached & absent for s in side.sources}:
                absent -= touched
                reached.update(*(roots for roots in named if roots & touched))
            conditions = {number for number in conditions if not named[number] & absent}
            sources = sources.union(*(named[n] for n in conditions), (side.stem for side in self.sides)) - absent
        return Frame(self.core.span(sources) or frozenset(self.core.neighbours), frozenset(conditions))

    def links(self, frame: Frame) -> list[Link]:
        return self.core.links(frame.sources) + self.stated

    def conditions(self, numbers: Iterable[int]) -> list[Expr]:
        return [self.where[number] for number in sorted(numbers)]

    def shape(self, plan: Plan, measures: Sequence[Measure]) -> Plan:
        """The plan with its rows: one join where that is exact, or else stacked scans."""
        frames = {m: self.frame(m.owners or self.core.neighbours) for m in measures if m.function != "any"}
        distinct = dict.fromkeys(frames.values())
        if not frames or (self.sides and plan.keys):
            distinct[self.frame(())] = None
        ordered = sorted(distinct, key=lambda frame: len(frame.sources))
        arbitrary = [m for m in measures if m.function == "any"] + [Measure("min", field) for field in plan.loose]
        return self._one_join(plan, ordered, frames) or plan._replace(
            scans=self._scans(plan, ordered, frames, arbitrary)
        )

    def _one_join(self, plan: Plan, ordered: list[Frame], frames: dict[Measure, Frame]) -> Plan | None:
        """The smallest frame, with what each larger one adds as a chain of left joins."""
        base = ordered[0]
        links, where = self.links(base), self.conditions(base.conditions)
        ends: dict[Frame, Source | None] = {base: None}
        for frame in ordered[1:]:
            chain = self._chain(frame, ends)
            if not chain or any(link.kind in ("right", "full") for link in self.stated):
                return None
            links += chain
            ends[frame] = chain[-1].source
        rewritten = {}
        for measure, frame in frames.items():
            value = self._seen_value(measure, links, ends[frame])
            spelled = measure if value is measure.value else replace(measure, value=value)
            if repeats(measure, links, where, plan.keys, frame.sources):
                identity = measure.owners[0].identity()
                if measure.value is not None or len(identity) > 1:
                    return None
                spelled = replace(measure, value=self._guarded(identity[0], links, ends[frame]), distinct=True)
            if spelled is not measure:
                rewritten[measure] = spelled
        return plan._replace(links=links, where=where, rewritten=rewritten)

    def _chain(self, frame: Frame, ends: dict[Frame, Source | None]) -> list[Link] | None:
        """Left joins, each hanging from the last, that extend a placed frame to this one."""
        placed = frame.sources & frozenset().union(*(other.sources for other in ends))
        start = next((f for f in ends if f.sources == placed and f.conditions <= frame.conditions), None)
        if start is None:
            return None
        chain = self.core.attach(placed, frame.sources, "left")
        waiting = self.conditions(frame.conditions - start.conditions)
        if any(field.source.root is not field.source for field in fields_in(waiting)):
            return None
        last = ends[start]
        for number, link in enumerate(chain):
            if last and last not in roots_of(link.on or ()):
                return None
            later = {other.source for other in chain[number + 1 :]}
            ready = [condition for condition in waiting if later.isdisjoint(roots_of([condition]))]
            waiting = [condition for condition in waiting if not later.isdisjoint(roots_of([condition]))]
            chain[number] = link._replace(on=[*(link.on or ()), *ready])
            last = link.source
        return chain

    def _seen_value(self, measure: Measure, links: list[Link], end: Source | None) -> Expr:
        """The measure's argument, made NULL in the rows that an outer join adds and that it must not see."""
        value = measure.value
        if self.stated and sees_padding(measure, padded_sources(self.core.links(self.core.neighbours) + self.stated)):
            value = _where_present(value, [_witness(owner, links) for owner in measure.owners])
        return self._guarded(value, links, end)

    def _guarded(self, value: Expr, links: list[Link], end: Source | None) -> Expr:
        if end is None or (value is not None and null_without(value, [end])):
            return value
        return _where_present(value, [_witness(end, links)])

    def _scans(
        self, plan: Plan, ordered: list[Frame], frames: dict[Measure, Frame], arbitrary: list[Measure]
    ) -> list[Scan]:
        scans: list[Scan] = []
        for frame in ordered:
            links, where = self.links(frame), self.conditions(frame.conditions)
            shares: dict[frozenset[Source], dict[Measure, Expr]] = {}
            if arbitrary or frame not in frames.values():
                shares[frozenset()] = {measure: measure.value for measure in arbitrary}
            own = [measure for measure in frames if frames[measure] == frame]
            for measure in sorted(own, key=lambda measure: not measure.counts_repeats):
                once = frozenset(measure.owners if repeats(measure, links, where, plan.keys, frame.sources) else ())
                if not measure.counts_repeats and frozenset(measure.owners) in shares:
                    once = frozenset(measure.owners)
                shares.setdefault(once, {})[measure] = self._seen_value(measure, links, None) or _ONE
            for owners, values in shares.items():
                identities = [f for link in links if link.source in owners for f in link.source.identity()]
                scans.append(Scan(links, where, values, identities or None))
        return scans


def repeats(
    measure: Measure, links: list[Link], where: list[Expr], keys: Iterable[Expr], present: Collection[Source] = ()
) -> bool:
    """Whether the join can show the measure one of its rows twice in a group, and that would change it."""
    if not measure.owners or not measure.counts_repeats or len(measure.owners) == len(links):
        return False
    present = {*present, *measure.owners} if len(measure.owners) == 1 else present
    return not Dependencies(links, where, present).fixes_row([*measure.owners, *keys])


def sees_padding(measure: Measure, padded: set[Source]) -> bool:
    """Whether SQL's aggregate would take in a row in which none of the measure's own tables is present."""
    if not measure.owners or not padded.issuperset(measure.owners):
        return False
    return measure.value is None or not null_without(measure.value, measure.owners)


def _witness(source: Source, links: list[Link]) -> Field:
    """A field that is NULL exactly where an outer join found no row of the source."""
    if not source.table.primary_key:
        for link in links:
            if link.source is source and link.kind == "left":
                for field, _ in equated(link.on or ()):
                    if field.source is source:
                        return field
    return source.identity()[0]


def _where_present(value: Expr, witnesses: list[Expr]) -> Expr:
    if value is None:
        return witnesses[0]
    tests = tuple(t.IsNull(witness, negated=True) for witness in witnesses)
    return t.Case((t.When(t.Junction("or", tests) if len(tests) > 1 else tests[0], value),))
