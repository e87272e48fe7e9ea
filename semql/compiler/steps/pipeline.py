"""Plans a block that holds forms of several steps, in the order that the language gives them."""

from __future__ import annotations

from dataclasses import replace

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr
from semql.compiler.ir.walking import measures_in, rebuilt, walk
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.pipeline import plan_block
from semql.compiler.planner.rule1_joins import keep_named_tables
from semql.compiler.planner.rule4_grouping import labelled, with_identities
from semql.compiler.steps.per_values import PerValues
from semql.compiler.steps.periods import Choice, choose_periods
from semql.compiler.steps.series import averages_as_ratios, previous, running
from semql.compiler.steps.shares import share
from semql.compiler.steps.siblings import Family
from semql.schema import Schema


def plan_steps(block: Block, schema: Schema) -> Plan:
    """Changes the block, so that only `per` values, lookups and windows are left of its forms."""
    _group_by_within_keys(block)
    block.change_results(averages_as_ratios)
    family = Family(block, schema, plan_steps)

    choice = choose_periods(block)  # row conditions
    per_values = PerValues(family, choice)
    per_values.narrow(block)

    block.measures = measures_in([*block.results(), *choice.shown])  # grouping
    keep_named_tables(block)
    plan = block.plan = plan_block(block, schema)._replace(shown=choice.shown)
    if block.cut:
        block.cut = block.cut._replace(within=_ranked_within(block, block.cut.within))

    if per_values.read_directly(block):
        return block.plan
    block.plan = plan._replace(lookups=per_values.lookups(block, plan))
    if plan.subject_test:
        test = plan.subject_test
        test.plan = test.plan._replace(lookups=per_values.lookups(test, test.plan))

    having = [_computed(part, family, choice) for part in plan.having]  # shares and series
    tested_apart = [part for part in block.having if part not in plan.having]
    block.having = []
    block.change_results(lambda value: _computed(value, family, choice))
    block.having = [*tested_apart, *having]
    return block.plan._replace(having=having)


def _group_by_within_keys(block: Block) -> None:
    """Where the grouping is inferred, rule 4 finds them itself."""
    if block.per is not None:
        shares = [key for node in walk(block.results()) if type(node) is b.Share for key in node.within]
        block.per = list(dict.fromkeys([*block.per, *shares, *(block.cut.within if block.cut else ())]))


def _computed(value: Expr, family: Family, choice: Choice, looks_back: bool = False) -> Expr:
    """The value with its shares and series spelled out. With `looks_back`, it is needed for periods not shown."""
    if type(value) is b.Share:
        return share(value, family, choice, looks_back)
    if type(value) is not b.Series:
        return rebuilt(value, lambda part: _computed(part, family, choice, looks_back))
    if value.function == "running":
        return running(replace(value, value=_computed(value.value, family, choice)), family, choice)
    return previous(replace(value, value=_computed(value.value, family, choice, looks_back=True)), family.block)


def _ranked_within(block: Block, within: tuple[Expr, ...]) -> tuple[Expr, ...]:
    """A label stands for its row, if the block can have several results for that row."""
    rows = labelled(within)
    if block.is_grouped:
        rows = [source for source in rows if source in block.plan.grouped_rows]
    else:
        dependencies = Dependencies(block.plan.joins, ())
        rows = [source for source in rows if not dependencies.fixes_row([source], constants=False)]
    return tuple(with_identities(within, rows))
