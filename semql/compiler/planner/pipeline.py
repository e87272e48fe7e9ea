"""Applies the six rules to a bound block."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, JoinStep, Measure, Source
from semql.compiler.ir.walking import fields_in, measures_in, roots_of
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.facts import fact_cores, share_dimensions
from semql.compiler.planner.rule1_joins import Core, best_trees, keep_named_tables, tie_among
from semql.compiler.planner.rule3_filters import optional_sides
from semql.compiler.planner.rule4_grouping import find_subject, grouped, plain_values
from semql.compiler.planner.rule5_grain import Grain
from semql.compiler.planner.rule6_overrides import stated_joins
from semql.errors import CompileError
from semql.schema import Schema


def plan_block(block: Block, schema: Schema) -> Plan:
    plan = _plan_one_table(block)
    if plan:
        return plan
    trees = best_trees(block, schema)  # rule 1
    if len(trees) > 1 and not share_dimensions(block, trees):
        raise tie_among(block, trees, schema)
    core = Core(block.core, trees[0], block.attached)
    stated = stated_joins(block, core, schema)  # rule 6
    joins = core.joins(core.neighbours) + stated
    if not block.is_grouped:
        return Plan(joins, block.where, trees=trees)
    if not joins:
        raise CompileError(
            "This aggregate has no table to take its rows from. Write count(table.*), or add `via table`."
        )
    dependencies = Dependencies(joins, block.where)
    subject = find_subject(block, dependencies)  # rule 4
    if subject and len(trees) > 1:
        return _plan_subject_of_facts(block, schema, *subject)
    if subject:
        return _plan_subject(block, schema, core, stated, *subject)
    plan = grouped(block, joins, dependencies)  # rule 4
    facts = fact_cores(block, trees, schema)  # rule 1
    if not facts:
        return _grain_of(block, plan, core, stated, schema).shape(plan, block.measures)  # rules 3 and 5
    for own_core, measures in facts:
        grain = _grain_of(block, plan, own_core, stated, schema)
        plan = grain.stack(plan, measures, [measure for measure in block.measures if measure.is_arbitrary])
    return plan


def _plan_one_table(block: Block) -> Plan | None:
    """Most queries read one table and group by one value at most, which leaves the rules nothing to decide."""
    if len(block.core) != 1 or block.joins or block.via_keys or block.has_steps:
        return None
    (source,) = block.core.values()
    joins = [JoinStep(source, "inner", [])]
    if not block.is_grouped:
        return Plan(joins, block.where, trees=[()])
    if block.per is None and not source.followed:
        keys = plain_values(block)
        if len(keys) < 2 and all(field in keys for field in fields_in(block.results())):
            return Plan(joins, block.where, block.having, keys, groups=keys, trees=[()])
    return None


def _grain_of(block: Block, plan: Plan, core: Core, stated: list[JoinStep], schema: Schema) -> Grain:
    shown = [*plan.keys, *plan.dependent, *plan.arbitrary]
    shown += [measure.value for measure in block.measures if measure.is_arbitrary and measure.value]
    anchors = roots_of(shown + [condition for step in stated for condition in step.on or ()])
    required = {*anchors, *block.via_tables}
    joined = frozenset(core.neighbours)
    if block.via_keys:
        # A table that only a key in `via` brings in limits the rows. One that an aggregate's own filter names does not.
        named = required.union(
            roots_of([*block.where, *_ownerless(block.measures)]), *(m.owners for m in block.measures)
        )
        tested = roots_of([measure.condition for measure in block.measures if measure.condition])
        required.update(joined - core.span(named.union(tested)))
        if tested:
            joined = core.span(named | required) or joined
    sides = []
    if plan.keys and (block.having or block.least):
        sides = optional_sides(core, anchors, block.having, block.order[0].value if block.least else None)
    return Grain(schema, core, stated, block.where, required, joined, sides, block.outer)


def _ownerless(measures: Sequence[Measure]) -> list[Expr]:
    return [measure.value for measure in measures if not measure.owners and measure.value is not None]


def _split_at_subject(block: Block, subject: Source, tests: list[Expr]) -> tuple[Block, Block, Expr]:
    """A subquery that groups by the subject's rows and makes the tests, the rest of the block, and what links them.

    before:  select count(customer.*) filter count(orders.*) >= 2
    after:   select count(customer.*) filter customer.id in (select customer.id filter count(orders.*) >= 2)
    """
    identity: list[Expr] = [*subject.identity()]
    test = replace(block, items=identity, per=identity, having=tests, measures=measures_in(tests), order=[], qualify=[])
    test.names, test.stars, test.definitions, test.written = {}, {}, {}, None
    test.headings = {}
    test.distinct, test.least, test.limit, test.offset, test.cut = False, False, None, None, None
    rest = replace(block, having=[part for part in block.having if part not in tests])
    untested = set(block.measures) - set(test.measures)
    rest.measures = [m for m in block.measures if m in untested or m in measures_in(rest.results())]
    return test, rest, b.InQuery(identity[0] if len(identity) == 1 else b.Row(tuple(identity)), test)


def _plan_subject(
    block: Block, schema: Schema, core: Core, stated: list[JoinStep], subject: Source, tests: list[Expr]
) -> Plan:
    test, rest, passes = _split_at_subject(block, subject, tests)
    joins = core.joins(core.neighbours) + stated
    dependencies = Dependencies(joins, block.where)
    test_plan = grouped(test, joins, dependencies)
    test_grain = _grain_of(test, test_plan, core, stated, schema)
    test.plan = test_grain.shape(test_plan, test.measures)

    plan = grouped(rest, joins, dependencies)._replace(subject=subject, subject_test=test)
    grain = _grain_of(rest, plan, core, stated, schema)
    grain.where = [*block.where, passes]
    grain.required |= test_grain.required
    grain.sides = test_grain.sides
    return grain.shape(plan, rest.measures)


def _plan_subject_of_facts(block: Block, schema: Schema, subject: Source, tests: list[Expr]) -> Plan:
    """The tests and the rest have no tree in common, so each finds its own."""
    test, rest, passes = _split_at_subject(block, subject, tests)
    is_about_subject = all(measure.owners == (subject,) for measure in rest.measures)
    rest.where = [passes] if is_about_subject else [*block.where, passes]  # the subquery has applied the conditions
    keep_named_tables(test)
    keep_named_tables(rest)
    test.plan = plan_block(test, schema)
    return plan_block(rest, schema)._replace(subject=subject, subject_test=test)
