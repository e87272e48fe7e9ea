"""`running` and `previous`, as windows over a block's groups.

running(sum(x) along K)             SUM(total) OVER (PARTITION BY <other keys> ORDER BY K)
running(count(distinct x) along K)  the same, of the number of values that first occur at each K
previous(sum(x) along year(d))      MAX(total) OVER (... ORDER BY year RANGE BETWEEN 1 PRECEDING AND 1 PRECEDING)
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Cut
from semql.compiler.ir.bound import Expr, JoinStep, Measure, Over, SortKey, Stage
from semql.compiler.ir.kinds import is_never_null
from semql.compiler.ir.walking import all_of, any_of, each_measure, holds, is_filled, only_if, rebuilt, roots_of, walk
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.rule4_grouping import plain_values
from semql.compiler.planner.rule5_grain import identities
from semql.compiler.steps.calendars import calendar_of
from semql.compiler.steps.periods import Choice
from semql.compiler.steps.shares import TOTALLED_BY, as_grouped, counts_in_one_group, shown_rows
from semql.compiler.steps.siblings import Family, looked_up, reading_block, source_of
from semql.errors import CompileError

_SO_FAR = t.Frame("rows", t.Bound("preceding"), t.Bound("current"))


class Axis(NamedTuple):
    """The groups of a block, as series."""

    along: list[Expr]  # in the order that sorts them
    others: list[Expr]  # the keys that tell the series apart
    filled: list[Expr]  # the tests that a group is in a series at all


def _axis(node: b.Series, block: Block) -> Axis:
    plan = block.plan
    selected = [*block.items, *plan.groups] if block.per is not None else plain_values(block)
    if any(key not in selected for key in node.along):
        raise CompileError("Select each value after `along`: select year(d), growth(sum(x) along year(d)).")
    rows = [key for key in as_grouped(node.along, block) if key not in node.along]
    along = [*node.along, *rows]
    calendar = calendar_of(node.along)
    if calendar and len(along) == 2:
        along.sort(key=list(walk([calendar.number])).index)  # the year first
    dependencies = Dependencies(plan.joins, ())
    others = [
        key
        for key in plan.groups
        if key not in along and not (dependencies.determines([key], along) and dependencies.determines(along, [key]))
    ]
    return Axis(along, others, [is_filled(key) for key in node.along if not is_never_null(key, plan.joins)])


def previous(node: b.Series, block: Block) -> Expr:
    axis, calendar = _axis(node, block), calendar_of(node.along)
    stage = max([Stage.PREVIOUS, *(inner.stage for inner in walk([node.value]) if type(inner) is Over)])
    if calendar:
        back = t.Bound("preceding", node.places * calendar.step)
        frame = t.Frame("range", back, back)
        window = Over("max", (node.value,), tuple(axis.others), (SortKey(calendar.number),), frame, stage)
    else:
        # Groups with a NULL key get a partition of their own, so that no other group looks back at them.
        partition = (*axis.others, only_if(axis.filled, b.ONE)) if axis.filled else tuple(axis.others)
        arguments = node.value, t.Number(str(node.places))
        window = Over("lag", arguments, partition, tuple(map(SortKey, axis.along)), stage=stage)
    return only_if(axis.filled, window)


def averages_as_ratios(value: Expr) -> Expr:
    """A running average is a running sum over a running count."""

    def ratio(measure: Measure) -> Expr:
        if measure.function != "avg":
            return measure
        return b.Arithmetic("/", replace(measure, function="sum"), replace(measure, function="count"))

    if type(value) is b.Series and value.function == "running":
        return replace(value, value=each_measure(value.value, ratio))
    return rebuilt(value, averages_as_ratios)


def running(node: b.Series, family: Family, choice: Choice) -> Expr:
    axis = _axis(node, family.block)

    def so_far(value: Expr) -> Expr:
        if type(value) is Over:  # the whole of a share, which does not run
            return value
        if type(value) is not Measure:
            return rebuilt(value, so_far)
        name = "running", value, node.along
        if name not in family.results:
            family.results[name] = _running(value, axis, family, choice)
        return family.results[name]

    return only_if(axis.filled, so_far(node.value))


def _running(measure: Measure, axis: Axis, family: Family, choice: Choice) -> Expr:
    block = family.block
    keys = [*axis.others, *axis.along]
    function = "min" if measure.function == "any" else measure.function
    if function not in TOTALLED_BY:
        return _from_all_rows_so_far(measure, axis, family, choice)
    addition: Expr = measure
    is_additive = not measure.distinct and (
        measure.unit is not None or counts_in_one_group(measure, axis.others, block)
    )
    if function in ("sum", "count") and not is_additive:
        firsts = source_of("firsts", _first_occurrences(measure, axis, family, choice))
        *first_keys, value = firsts.all_fields()
        (addition,) = looked_up("added", reading_block(firsts, first_keys, Measure(function, value)), keys)
    argument, order = only_if(axis.filled, addition), tuple(map(SortKey, axis.along))
    return Over(TOTALLED_BY[function], (argument,), tuple(axis.others), order, _SO_FAR, Stage.TOTALS)


def _first_occurrences(measure: Measure, axis: Axis, family: Family, choice: Choice) -> Block:
    """Each row or distinct value that the measure sees, once in each series: its keys at that point, and its value."""
    argument = measure.value or b.ONE
    if measure.distinct or measure.unit == (argument,):
        once = [argument]
    elif measure.unit is not None:
        once = [*identities(measure.unit), *axis.along]
    else:
        once = identities(measure.owners or tuple(step.source for step in family.block.plan.joins))
    owners = tuple(dict.fromkeys([*measure.owners, *roots_of(axis.along)])) if measure.owners else ()
    value = Measure("max", argument, owners, condition=measure.condition)
    where = [*family.limits_of(measure, shown_rows(family, choice)), *axis.filled]
    if len(axis.along) == 1 and not holds([argument, *axis.along], b.PerValue):
        earliest = replace(value, function="min", value=axis.along[0])
        firsts = family.sibling(axis.others, [earliest, value], where)
        firsts.per = list(dict.fromkeys([*axis.others, *once]))
        if once == [argument] and not measure.condition:
            firsts.items[-1] = argument
        return family.planned(firsts)
    # Several keys have no MIN, so each row's occurrences are ranked.
    keys = [*axis.others, *axis.along]
    firsts = family.sibling(keys, [value], where)
    firsts.per, firsts.having = list(dict.fromkeys([*keys, *once])), [is_filled(value)]
    firsts.order, firsts.cut = list(map(SortKey, axis.along)), Cut(1, tuple(dict.fromkeys([*axis.others, *once])))
    return family.planned(firsts)


def _from_all_rows_so_far(measure: Measure, axis: Axis, family: Family, choice: Choice) -> Expr:
    """A median cannot be built from those of the periods, so each period is joined to all the rows up to it."""
    block = family.block
    keys = [*axis.others, *axis.along]
    groups = Block(list(keys), measures=block.measures, has_steps=True, outer=block.outer)
    groups.plan = block.plan._replace(having=(), shown=())
    periods, firsts = (
        source_of("periods", groups),
        source_of("firsts", _first_occurrences(measure, axis, family, choice)),
    )
    *first_keys, value = firsts.all_fields()
    pairs = list(zip(first_keys, periods.all_fields(), strict=True))
    on = [*(b.Same(*pair) for pair in pairs[: len(axis.others)]), _is_up_to(pairs[len(axis.others) :])]
    total = Measure(measure.function, value, separator=measure.separator, fraction=measure.fraction)
    return looked_up(
        "so_far", reading_block(periods, periods.all_fields(), total, [JoinStep(firsts, "inner", on)]), keys
    )[0]


def _is_up_to(pairs: Sequence[tuple[Expr, Expr]]) -> Expr:
    """Whether the first values of the pairs sort no later than the second."""
    first, *rest = pairs
    if not rest:
        return b.Compare("<=", *first)
    return any_of([b.Compare("<", *first), all_of([b.Compare("=", *first), _is_up_to(rest)])])
