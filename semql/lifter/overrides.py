"""The fewest overrides with which the six rules give a block the meaning that its SQL has.

before:  SELECT c.name, SUM(o.total) FROM customer c JOIN orders o ON ... JOIN payment p ON ... GROUP BY c.name
after:   select customer.name, sum(all orders.total) per customer.name via payment

Nothing else names `payment`, so it needs `via`. It repeats the orders, which rule 5 would undo, so the sum needs `all`.
Rule 4 would keep namesakes apart, so the groups need `per`. Each attempt is checked by the compiler's own planner: the
plan must be the plain join, with SQL's groups.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from semql.compiler.binder.forms import owners_of
from semql.compiler.ir.blocks import Block, Plan, padded_sources
from semql.compiler.ir.bound import Exists, Expr, Field, InQuery, JoinStep, Measure, Source, Subquery
from semql.compiler.ir.walking import measures_in, rebuilt, roots_of
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.pipeline import plan_block
from semql.compiler.planner.rule1_joins import Tie, aggregated_tables
from semql.compiler.planner.rule5_grain import repeats, sees_padding
from semql.compiler.routing.routes import Request, router
from semql.errors import CompileError, UnsupportedError
from semql.lifter.layout import FromClause, Layout
from semql.schema import Schema, Table


def settle(block: Block, schema: Schema) -> Block:
    """Completes a block that was read from SQL, whose `plan.joins` is its FROM clause and `per` its GROUP BY."""
    joins, grouped = block.plan.joins, block.is_grouped
    if block.having and not grouped:
        raise UnsupportedError("HAVING without GROUP BY or an aggregate has no form in SemQL. Write WHERE.")
    block.least = is_superlative(block) and not block.order[0].descending
    if len(joins) > 1:
        clause = FromClause(block, joins, schema)
        layouts: Iterator[Layout] = (clause.layout(infers) for infers in (True, False))
    else:
        layouts = iter([Layout([step.source for step in joins], [], [], block.where)])
    if not grouped:
        settled = any(_plan(block, layout, schema) for layout in layouts)
    else:
        keys = block.per or []
        if len(joins) > 1:
            whole = clause.layout(False)
            joins = [JoinStep(whole.core[0], "inner", []), *whole.stated]
            block.where = whole.where
        dependencies = Dependencies(joins, block.where)
        tested = _mark_arbitrary(block, keys, dependencies)
        _find_owners(block, joins, keys, dependencies)
        layouts = (layout._replace(where=layout.where + tested) for layout in layouts)
        settled = any(_plan_groups(block, layout, keys, dependencies, schema) for layout in layouts)
    if not settled:
        raise UnsupportedError("An aggregate over this outer join has no exact form in SemQL.")
    return block


def is_superlative(block: Block) -> bool:
    return len(block.order) == 1 and bool(block.limit) and block.offset is None and not block.order[0].nulls_largest


def _mark_arbitrary(block: Block, keys: list[Expr], dependencies: Dependencies) -> list[Expr]:
    """Writes `any` around what the group does not determine. Returns the parts of HAVING that belong in WHERE."""
    known = dependencies.closure(keys) if keys else set()

    def marked(value: Expr) -> Expr:
        if isinstance(value, Subquery | Exists) or not dependencies.undetermined([value], known):
            return value
        if type(value) is Field:
            block.measures.append(Measure("any", value))
            return block.measures[-1]
        return replace(value, value=marked(value.value)) if type(value) is InQuery else rebuilt(value, marked)

    if dependencies.undetermined(block.results(), known):
        block.change_results(marked)
    tested = [part for part in block.having if not measures_in([part])]
    if tested and (not keys or dependencies.undetermined(tested, known)):
        raise UnsupportedError("A HAVING that tests neither a group nor an aggregate has no form in SemQL.")
    block.having = [part for part in block.having if measures_in([part])]
    return tested


def _find_owners(block: Block, joins: list[JoinStep], keys: list[Expr], dependencies: Dependencies) -> None:
    """Gives each aggregate its own tables, wherever the join shows it each of their rows once anyway."""
    padded = padded_sources(joins)
    for measure in block.measures:
        if measure.value is None:
            rows = [step.source for step in joins if step.source not in padded]
            if len(joins) > 1:
                rows.sort(key=lambda source: not dependencies.fixes_row([source], constants=False))
            options: list[tuple[Source, ...]] = [(source,) for source in rows]
        else:
            options = [] if measure.function == "any" else [owners_of(measure.value, block)]
        for owners in options:
            owned = replace(measure, owners=owners)
            if measure.distinct or not (repeats(owned, joins, block.where, keys) or sees_padding(owned, padded)):
                measure.owners = owners
                break


def _plan_groups(block: Block, layout: Layout, keys: list[Expr], dependencies: Dependencies, schema: Schema) -> bool:
    """Adds one override after another, until the plan is SQL's or none is left."""
    block.per, names_all = None, False
    while _plan(block, layout, schema, names_all):
        plan = block.plan
        if block.per is None and (plan.subject or not _same_groups(plan, keys, dependencies)):
            block.per = keys
        elif _is_plain(plan, layout):
            return True
        elif plan.optional and block.least:
            block.least = False
        elif not plan.optional and not names_all:
            names_all = True
        elif not _disown(measures_in(block.having) if plan.optional else block.measures):
            break
    return False


def _disown(measures: list[Measure]) -> bool:
    """Makes them `count(*)` and `sum(all x)`, which see the joined rows. False if none was left to change."""
    owned = [measure for measure in measures if measure.owners and not measure.distinct]
    for measure in owned:
        measure.owners = ()
    return bool(owned)


def _same_groups(plan: Plan, keys: list[Expr], dependencies: Dependencies) -> bool:
    if not keys or not plan.keys:
        return not keys and not plan.keys
    return plan.keys == keys or (dependencies.determines(keys, plan.keys) and dependencies.determines(plan.keys, keys))


def _is_plain(plan: Plan, layout: Layout) -> bool:
    inner = sum(step.kind == "inner" for step in plan.joins[: len(layout.core)])
    whole = inner == len(layout.core) and len(plan.joins) == inner + len(layout.stated)
    return whole and not (plan.scans or plan.rewritten or plan.optional) and len(plan.where) == len(layout.where)


def _plan(block: Block, layout: Layout, schema: Schema, names_all: bool = False) -> bool:
    """Plans the block with the hints that make inference find the layout's tree, if any do.

    With `names_all`, each table that only aggregates or conditions name goes into `via`, so that it limits all rows.
    """
    block.where, block.joins, block.via_tables, block.via_keys = layout.where, layout.stated, (), ()
    sources = {source.table: source for source in layout.core}
    named = _named(block)
    block.core = {table: source for table, source in sources.items() if source in named}
    if names_all or len(sources) == 1:
        anchors = set(roots_of(block.results())) if names_all else named
        block.via_tables = tuple(source for source in layout.core if source not in anchors)
        block.core = dict(sources)
    if layout.tree:
        request = Request(tuple(block.core), (), aggregated_tables(block))
        hints = router(schema).hints(request, router(schema).ordered(layout.tree)) if block.core else None
        if hints is None:
            return not names_all and not block.core and _plan(block, layout, schema, True)
        for hint in hints:
            if isinstance(hint, Table):
                block.via_tables += (block.core.setdefault(hint, sources[hint]),)
            else:
                block.via_keys += (block.core.setdefault(hint[0], sources[hint[0]]).named(hint[1]),)
    try:
        block.plan = plan_block(block, schema)
    except (Tie, CompileError):
        if len(layout.core) < 2 and all(step.on is not None for step in layout.stated):
            raise
        return False
    return len(layout.core) < 2 or _joins_as_stated(block.plan, layout)


def _named(block: Block) -> set[Source]:
    """The sources that the block's text names outside its hints."""
    values = [measure.value for measure in block.measures if measure.value]
    conditions = [condition for step in block.joins for condition in step.on or ()]
    named = set(roots_of([*block.results(), *block.where, *(block.per or ()), *values, *conditions]))
    return named.union(*(measure.owners for measure in block.measures))


def _joins_as_stated(plan: Plan, layout: Layout) -> bool:
    return bool(plan.scans or plan.subject) or {step.key for step in plan.joins[1 : len(layout.core)]} <= {*layout.tree}
