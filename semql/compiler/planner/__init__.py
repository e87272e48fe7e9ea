"""Applies the six rules to a bound block."""

from __future__ import annotations

from dataclasses import replace

from semql import tree as t
from semql.compiler.ir.bound import Block, Expr, Field, Link, Row, Source, fields_in, measures_in, roots_of
from semql.compiler.ir.plan import Plan
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.grain import Grain
from semql.compiler.planner.grouping import find_subject, infer_keys, plain_values, without_needless
from semql.compiler.planner.joins import Core, infer_core, stated_links
from semql.compiler.planner.zeros import optional_sides
from semql.errors import CompileError
from semql.schema import Schema


def plan_block(block: Block, schema: Schema) -> Plan:
    grouped = block.is_grouped
    if len(block.core) == 1 and not block.joins and not block.via_keys:
        (source,) = block.core.values()
        links = [Link(source, "inner", [])]
        if not grouped:
            return Plan(links, block.where)
        if block.per is None and not source.lookups:
            keys = plain_values(block)
            if len(keys) < 2 and all(field in keys for field in fields_in(block.results())):
                return Plan(links, block.where, block.having, keys)
    core = infer_core(block, schema)
    stated = stated_links(block, core, schema) if block.joins else []
    links = core.links(core.neighbours) + stated
    if not grouped:
        return Plan(links, block.where)
    if not links:
        raise CompileError(
            "This aggregate has no table to take its rows from. Write count(table.*), or add `via table`."
        )
    dependencies = Dependencies(links, block.where)
    if len(links) > 1 and block.per is None and block.having and not plain_values(block):
        found = find_subject(block, dependencies)
        if found:
            return _plan_with_subject(block, core, stated, links, *found)
    plan = _with_groups(block, links, dependencies)
    return plan if len(links) == 1 else _with_rows(block, plan, grain_of(block, plan, core, stated))


def _with_groups(block: Block, links: list[Link], dependencies: Dependencies) -> Plan:
    rows: list[Source] = []
    if block.per is None:
        keys, rows = infer_keys(block, dependencies)
        keys = without_needless(keys, dependencies)
    else:
        keys = list(dict.fromkeys(block.per))
    ungrouped = list(dict.fromkeys(dependencies.undetermined(block.results(), set(keys))))
    loose = ungrouped
    if keys and ungrouped:
        # The filter may yet move into an outer join, where it fixes nothing.
        sure = Dependencies(links, ()) if block.where and (block.having or block.least) else dependencies
        loose = sure.undetermined(ungrouped, sure.closure(keys))
    carried = [field for field in ungrouped if field not in loose]
    return Plan(links, block.where, block.having, keys, carried, loose, rows=rows)


def grain_of(block: Block, plan: Plan, core: Core, stated: list[Link]) -> Grain:
    shown = [*plan.keys, *plan.carried, *plan.loose, *(m.value for m in block.measures if m.function == "any")]
    anchors = roots_of(shown + [condition for link in stated for condition in link.on or ()])
    required = {*anchors, *block.via_tables}
    if block.via_keys:
        named = required.union(roots_of(block.where), *(measure.owners for measure in block.measures))
        required.update(core.neighbours.keys() - core.span(named.union(roots_of(_joined_values(block)))))
    sides = []
    if plan.keys and (block.having or block.least):
        sides = optional_sides(core, anchors, block.having, block.order[0].value if block.least else None)
    return Grain(core, stated, block.where, required, sides)


def _joined_values(block: Block) -> list[Expr]:
    return [m.value for m in block.measures if not m.owners and m.value is not None]


def _with_rows(block: Block, plan: Plan, grain: Grain) -> Plan:
    if grain.sides:
        plan = plan._replace(kept={source for side in grain.sides for source in side.sources})
    return grain.shape(plan, list(dict.fromkeys(block.measures)))


def _plan_with_subject(
    block: Block, core: Core, stated: list[Link], links: list[Link], subject: Source, parts: list[Expr]
) -> Plan:
    """The parts become a subquery that groups by the subject's rows, and the block keeps the rows that it returns."""
    identity: list[Field] = subject.identity()
    dependencies = Dependencies(links, block.where)
    test = replace(block, items=[*identity], per=[*identity], having=parts, measures=measures_in(parts), order=[])
    test.names, test.stars, test.definitions = {}, {}, {}
    test.distinct, test.least, test.limit, test.offset = False, False, None, None
    grouped = _with_groups(test, links, dependencies)
    grain = grain_of(test, grouped, core, stated)
    test.plan = _with_rows(test, grouped, grain)

    tested = set(parts)
    rest = replace(block, having=[part for part in block.having if part not in tested])
    rest.measures = measures_in(rest.results())
    value: Expr = identity[0] if len(identity) == 1 else Row(tuple(identity))
    query: Expr = test
    plan = _with_groups(rest, links, dependencies)._replace(subject=subject)
    required = grain.required | grain_of(rest, plan, core, stated).required
    return _with_rows(rest, plan, Grain(core, stated, [*block.where, t.InQuery(value, query)], required, grain.sides))
