"""A table's standing filter, as conditions on one use of the table."""

from __future__ import annotations

from semql.compiler.binder.queries import Clauses
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, JoinStep, Source
from semql.compiler.ir.walking import blocks_in, conjuncts, fields_in, joins_of, roots_of, subqueries_in
from semql.compiler.planner.pipeline import plan_block
from semql.compiler.planner.rule1_joins import Tie
from semql.errors import CompileError
from semql.schema import Schema


def standing_conditions(source: Source, schema: Schema) -> list[Expr]:
    """Inside its own filter a table is read whole, so `t.id in (select max(t.id) per t.name)` means what it says."""
    table = source.table
    if table.filter is None or table in source.unfiltered:
        return []
    clauses = Clauses(schema, {}, None)
    block = clauses.block
    block.core[table] = source
    clauses.unplaced = [source]  # the conditions may stand in the table's own ON, before any path is joined
    try:
        conditions = conjuncts(clauses.condition(table.filter))
        if block.measures or block.has_steps:
            raise CompileError(f"The filter of {table.full_name} tests one row, so an aggregate needs a subquery.")
        if len(block.core) > 1:
            conditions = [_has_partner(plan_block(block, schema).joins, conditions)]
    except Tie:
        raise CompileError(f"Several joins fit the filter of {table.full_name}. Write key->column.") from None
    for inner in blocks_in(subqueries_in(conditions)):
        for step in joins_of(inner):
            for read in (step, *step.source.paths()):
                read.source.unfiltered = source.unfiltered | {table}
    return conditions


def _has_partner(joins: list[JoinStep], conditions: list[Expr]) -> Expr:
    """A filter that names other tables keeps the rows that pass it with some rows of those, and repeats none."""
    source = joins[0].source
    where: list[Expr] = []
    others = []
    for step in joins[1:]:
        if source in roots_of(step.on or ()):
            where += step.on or ()
            step = JoinStep(step.source, "cross", [])
        others.append(step)
    where += conditions
    block = Block([b.ONE], where=where, outer={field: None for field in fields_in(where) if field.source is source})
    block.plan = Plan(others, where)
    return b.Exists(block)
