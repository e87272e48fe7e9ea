"""The rows that each measure sees, and the simplest shape of SQL that shows it exactly those.

before:  select sum(orders.total) filter payment.amount > 0
after:   SELECT SUM(total) FROM (SELECT orders.total FROM orders JOIN payment ... GROUP BY orders.id)

Each measure has a *frame*: its own tables, joined to those that the groups and the conditions name. Frames that extend
one another become one join. Otherwise, or where a join repeats a measure's rows, each is a *scan* of a UNION ALL.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Plan, Scan, padded_sources
from semql.compiler.ir.bound import ONE, Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.kinds import null_without
from semql.compiler.ir.walking import any_of, fields_in, holds, is_filled, only_if, roots_of
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.rule1_joins import Core
from semql.compiler.planner.rule3_filters import Side
from semql.compiler.planner.rule5_grain.own_filters import OwnFilter, attach_filter, witness_of
from semql.schema import Schema

Unit = tuple[Source | Expr, ...]  # the rows and values of which a measure sees each combination once


class Frame(NamedTuple):
    """An inner join of part of the core, with the numbers of the conditions that its rows pass."""

    sources: frozenset[Source]
    conditions: frozenset[int]


class View(NamedTuple):
    """What one measure sees: a frame, with left joins to the tables that only the measure's own filter names."""

    frame: Frame
    attached: list[JoinStep]
    condition: Expr | None


@dataclass
class Grain:
    schema: Schema
    core: Core
    stated: list[JoinStep]  # these belong to every frame
    where: list[Expr]
    required: set[Source]  # named outside any aggregate
    joined: frozenset[Source]  # what `count(*)` counts
    sides: list[Side]
    outer: Collection[Field]

    def shape(self, plan: Plan, measures: Sequence[Measure]) -> Plan:
        """The plan with its rows: one join where that is exact, or else stacked scans."""
        views = self._views(measures)
        joined = self._one_join(plan, views)
        if joined:
            return self._noted(joined, views)
        arbitrary = [measure for measure in measures if measure.is_arbitrary]
        return self._noted(plan._replace(scans=self._scans(plan, views, arbitrary)), views)

    def stack(self, plan: Plan, measures: Sequence[Measure], arbitrary: list[Measure]) -> Plan:
        """The plan with further scans, for the measures of one of several fact tables."""
        views = self._views(measures)
        return self._noted(plan._replace(scans=[*plan.scans, *self._scans(plan, views, arbitrary)]), views)

    def _noted(self, plan: Plan, views: dict[Measure, View]) -> Plan:
        optional = {*plan.optional, *(source for side in self.sides for source in side.sources)}
        untested = dict(plan.untested)
        for measure, view in views.items() if self.sides else ():
            untested[measure] = self._conditions(set(range(len(self.where))) - view.frame.conditions)
        return plan._replace(optional=optional, untested=untested, trees=[*plan.trees, self.core.tree])

    def _views(self, measures: Sequence[Measure]) -> dict[Measure, View]:
        views = {}
        filters: dict[object, OwnFilter] = {}  # so that equal filters share their joins
        for measure in measures:
            if measure.is_arbitrary:
                continue
            frame = self._frame(measure.owners or self.joined)
            views[measure] = View(frame, [], None)
            if measure.condition:
                alike = measure.condition, frame, measure.owners
                if alike not in filters:
                    joins = self._joins(frame)
                    filters[alike] = attach_filter(
                        measure.condition, joins, measure.owners, self.core, self.schema, self.outer
                    )
                views[measure] = View(frame, *filters[alike])
        return views

    def _frame(self, owners: Iterable[Source]) -> Frame:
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
        return Frame(self.core.span(sources) or self.joined, frozenset(conditions))

    def _frames(self, plan: Plan, views: dict[Measure, View]) -> list[Frame]:
        """Smallest first. Groups that count zero come from a frame with no measure."""
        frames = dict.fromkeys(view.frame for view in views.values())
        if not frames or (self.sides and plan.keys):
            frames[self._frame(())] = None
        return sorted(frames, key=lambda frame: len(frame.sources))

    def _joins(self, frame: Frame) -> list[JoinStep]:
        return self.core.joins(frame.sources) + self.stated

    def _conditions(self, numbers: Iterable[int]) -> list[Expr]:
        return [self.where[number] for number in sorted(numbers)]

    def _repeated_unit(
        self, measure: Measure, frame: Frame, joins: list[JoinStep], where: list[Expr], plan: Plan
    ) -> Unit | None:
        """What the measure must see once, if these joins can show it twice."""
        if not measure.owners and measure.unit is None:
            measure = replace(measure, owners=tuple(step.source for step in self._joins(frame)))
        if not repeats(measure, joins, where, plan.keys, frame.sources):
            return None
        return measure.owners if measure.unit is None else measure.unit

    def _one_join(self, plan: Plan, views: dict[Measure, View]) -> Plan | None:
        """The smallest frame, with what each larger one adds as a chain of left joins."""
        base, *larger = self._frames(plan, views)
        joins, where = self._joins(base), self._conditions(base.conditions)
        ends: dict[Frame, Source | None] = {base: None}
        for frame in larger:
            chain = self._chain(frame, ends)
            if not chain or any(step.kind in ("right", "full") for step in self.stated):
                return None
            joins += chain
            ends[frame] = chain[-1].source
        for step in (step for view in views.values() for step in view.attached):
            if all(other.source is not step.source for other in joins):
                joins.append(step)
            elif step not in joins:
                return None
        rewritten = {}
        for measure, view in views.items():
            spelled = measure
            if self._repeated_unit(measure, view.frame, joins, where, plan) is not None:
                if measure.value is not None or len(measure.owners) != 1 or len(measure.owners[0].identity()) > 1:
                    return None
                spelled = replace(measure, value=measure.owners[0].identity()[0], distinct=True)
            value = self._argument(spelled, view, joins, ends[view.frame])
            if value is not measure.value:
                rewritten[measure] = replace(spelled, value=value, condition=None)
        return plan._replace(joins=joins, where=where, rewritten=rewritten)

    def _chain(self, frame: Frame, ends: dict[Frame, Source | None]) -> list[JoinStep] | None:
        """Left joins, each hanging from the last, that extend a placed frame to this one."""
        placed = frame.sources & frozenset().union(*(other.sources for other in ends))
        start = next((f for f in ends if f.sources == placed and f.conditions <= frame.conditions), None)
        if start is None:
            return None
        chain = self.core.attach(placed, frame.sources, "left")
        waiting = self._conditions(frame.conditions - start.conditions)
        if any(field.source.root is not field.source for field in fields_in(waiting)) or holds(waiting, b.PerValue):
            return None  # these are joined after the chain, too late for its ON
        last = ends[start]
        for number, step in enumerate(chain):
            if last and last not in roots_of(step.on or ()):
                return None
            later = {other.source for other in chain[number + 1 :]}
            ready = [condition for condition in waiting if later.isdisjoint(roots_of([condition]))]
            waiting = [condition for condition in waiting if not later.isdisjoint(roots_of([condition]))]
            chain[number] = step._replace(on=[*(step.on or ()), *ready])
            last = step.source
        return chain

    def _argument(self, measure: Measure, view: View, joins: list[JoinStep], end: Source | None) -> Expr | None:
        """The measure's argument, made NULL in the rows that fail its filter or that an outer join only pads."""
        value = measure.value
        if view.condition:
            value = only_if([view.condition], value or ONE)
        if self.stated:
            padded = padded_sources(self.core.joins(self.core.neighbours) + self.stated)
            if sees_padding(replace(measure, value=value), padded):
                value = _where_present(value, [witness_of(owner, joins) for owner in measure.owners])
        if end is not None and (value is None or not null_without(value, [end])):
            value = _where_present(value, [witness_of(end, joins)])
        return value

    def _scans(self, plan: Plan, views: dict[Measure, View], arbitrary: list[Measure]) -> list[Scan]:
        taken: dict[Measure, Expr] = {measure: measure.value or ONE for measure in arbitrary}
        taken.update({Measure("min", value): value for value in plan.arbitrary})
        scans: list[Scan] = []
        for frame in self._frames(plan, views):
            joins, where = self._joins(frame), self._conditions(frame.conditions)
            own = [measure for measure, view in views.items() if view.frame == frame]
            frame_scans = [Scan(joins, where, dict(taken))] if taken or not own else []
            for measure in sorted(own, key=lambda measure: not measure.counts_repeats):
                self._add_to_scans(frame_scans, measure, views[measure], plan)
            scans += frame_scans
        return scans

    def _add_to_scans(self, scans: list[Scan], measure: Measure, view: View, plan: Plan) -> None:
        """Puts the measure in a scan of its frame that shows it the right rows, or else in a new one."""
        joins, where = self._joins(view.frame) + view.attached, self._conditions(view.frame.conditions)
        unit = self._repeated_unit(measure, view.frame, joins, where, plan)
        once = None if unit is None else identities(unit)
        fitting = [once]
        if not measure.counts_repeats and measure.owners and measure.unit is None:
            fitting.insert(0, identities(measure.owners))
        scan = next((s for wanted in fitting for s in scans if s.joins == joins and s.once == wanted), None)
        if scan is None:
            scan = Scan(joins, where, {}, once)
            scans.append(scan)
        value = self._argument(measure, view, joins, None) or ONE
        if scan.once is not None and (measure.condition or measure.unit is not None):
            value = Measure("max", value)  # the repeats of a row give its value, or NULL where they fail the filter
        scan.arguments[measure] = value


def identities(unit: Unit) -> list[Expr]:
    found: list[Expr] = []
    for part in unit:
        found += part.identity() if isinstance(part, Source) else [part]
    return list(dict.fromkeys(found))


def repeats(
    measure: Measure, joins: list[JoinStep], where: list[Expr], keys: Iterable[Expr], present: Collection[Source] = ()
) -> bool:
    """Whether the join can show the measure one of its rows twice in a group, and that would change it."""
    if not measure.counts_repeats or (measure.unit is None and len(measure.owners) in (0, len(joins))):
        return False
    present = {*present, *measure.owners} if len(measure.owners) == 1 else present
    unit = measure.owners if measure.unit is None else measure.unit
    return not Dependencies(joins, where, present).fixes_row([*unit, *keys])


def sees_padding(measure: Measure, padded: set[Source]) -> bool:
    """Whether SQL's aggregate would take in a row in which none of the measure's own tables is present."""
    if not measure.owners or not padded.issuperset(measure.owners):
        return False
    return measure.value is None or not null_without(measure.value, measure.owners)


def _where_present(value: Expr | None, witnesses: list[Field]) -> Expr:
    if value is None:
        return witnesses[0]
    return only_if([any_of([is_filled(witness) for witness in witnesses])], value)
