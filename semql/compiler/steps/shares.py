"""`share(A within K)`: A over its whole.

Where the groups add up to the whole:  100.0 * total / SUM(total) OVER (PARTITION BY K)
Otherwise:                             100.0 * total / (SELECT SUM(x) FROM ...), or a lookup by K
"""

from __future__ import annotations

from collections.abc import Sequence

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Measure
from semql.compiler.ir.walking import each_measure, only_if, percentage, roots_of
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.rule4_grouping import labelled, with_identities
from semql.compiler.routing.routes import pruned, tables_of
from semql.compiler.steps.periods import Choice
from semql.compiler.steps.siblings import Family, looked_up

TOTALLED_BY = {"sum": "sum", "count": "sum", "min": "min", "max": "max"}  # how the groups' values make a larger one's


def share(node: b.Share, family: Family, choice: Choice, looks_back: bool) -> Expr:
    within = as_grouped(node.within, family.block)
    where = shown_rows(family, choice)
    if looks_back and all(key in within for key in _period_keys(family, choice)):
        where = choice.every_period  # each period has a whole of its own

    def whole(measure: Measure) -> Expr:
        if not looks_back and _adds_up(measure, within, family):
            return b.Over(TOTALLED_BY[measure.function], (measure,), tuple(within), stage=b.Stage.TOTALS)
        name = "whole", measure, tuple(within), tuple(where)
        if name not in family.results:
            wholes = family.sibling(within, [measure], family.limits_of(measure, where))
            (family.results[name],) = looked_up("whole", family.planned(wholes), within)
        return family.results[name]

    return percentage(node.value, each_measure(node.value, whole))


def as_grouped(keys: Sequence[Expr], block: Block) -> list[Expr]:
    """The keys, with each label standing for its row where the block's grouping has it so."""
    return with_identities(keys, [source for source in labelled(keys) if source in block.plan.grouped_rows])


def shown_rows(family: Family, choice: Choice) -> list[Expr]:
    """Conditions for the rows of the block's groups. A period that is shown at all is shown whole."""
    if not choice.cuts_periods:
        return family.written.where
    owners = [source for measure in family.block.measures[:1] for source in measure.owners]
    passes = Measure(
        "max", only_if(choice.choosing, b.ONE), tuple(dict.fromkeys([*roots_of(choice.choosing), *owners]))
    )
    return [*choice.every_period, b.Compare("=", b.PerValue(passes, _period_keys(family, choice)), b.ONE)]


def _period_keys(family: Family, choice: Choice) -> tuple[Expr, ...]:
    chosen = roots_of(choice.choosing)
    return tuple(key for key in family.block.plan.groups if all(root in chosen for root in roots_of([key])))


def counts_in_one_group(measure: Measure, given: Sequence[Expr], block: Block) -> bool:
    """Whether each row of the measure falls in one of the block's groups at most, once these keys are given."""
    plan = block.plan
    joins = next((scan.joins for scan in plan.scans if measure in scan.arguments), plan.joins)
    if not measure.owners:
        return True
    return Dependencies(joins, (), measure.owners).determines([*measure.owners, *given], plan.keys)


def _adds_up(measure: Measure, within: Sequence[Expr], family: Family) -> bool:
    block, plan = family.block, family.block.plan
    if measure.function not in TOTALLED_BY or measure.distinct or measure.unit is not None:
        return False
    if len(plan.trees) != 1 or plan.optional or plan.subject:
        return False
    if measure.owners:
        # A table that only the groups bring in would drop the rows that have no partner in it.
        named = [*measure.owners, *roots_of([*within, *block.where]), *family.limiting_sources()]
        tables = {source.table for source in named}
        tables |= tables_of(pruned(plan.trees[0], tables))
        if any(source.table not in tables for source in roots_of([*plan.keys, *plan.dependent, *plan.arbitrary])):
            return False
    return not measure.counts_repeats or counts_in_one_group(measure, within, block)
