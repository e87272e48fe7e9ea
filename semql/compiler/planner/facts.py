"""Rule 1 for several fact tables: each is joined to the groups and the conditions by its own tree.

before:  select dim_date.year, dim_product.category, sum(sales.qty), sum(returns.qty)
after:   FROM sales JOIN dim_date JOIN dim_product  UNION ALL  FROM returns JOIN dim_date JOIN dim_product

One tree would take a return's year from the sales of the same product.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Measure
from semql.compiler.planner.rule1_joins import MAX_CHOICES, Core, Tie, key_columns, listed, named_sources, no_route
from semql.compiler.routing.routes import Request, Tree, pruned, router, tables_of
from semql.errors import CompileError
from semql.schema import Schema, Table

Fact = tuple[Table, ...]  # the tables that one aggregate names


def share_dimensions(block: Block, trees: list[Tree]) -> bool:
    """Whether the trees tie because aggregated tables can meet in two or more parents."""
    facts = _facts(block)
    aggregated = {table for fact in facts for table in fact}
    meetings = [_beyond_parents(tree, fact) for tree in trees[:MAX_CHOICES] for fact in facts]
    if len({parent for beyond in meetings for table, parent in beyond.items() if table in aggregated}) > 1:
        return True
    # The best trees avoid a shared parent that is not named. Then they differ in the fact from which it hangs.
    named = [table for table in block.core if table not in aggregated]
    borrowers = {
        frozenset(fact for fact in facts if _borrowed(pruned(tree, [*fact, *named]), fact, facts))
        for tree in trees[:MAX_CHOICES]
    }
    return len(borrowers) > 1


def fact_cores(block: Block, trees: list[Tree], schema: Schema) -> list[tuple[Core, list[Measure]]]:
    """Each fact's own tree and its measures, or nothing where one tree serves them all."""
    facts = _facts(block) if len(trees[0]) > 1 else {}
    if not facts:
        return []
    shared = [m for m in block.measures if m.is_arbitrary]
    named = set(named_sources(replace(block, measures=shared, bridges=())))
    needed = [table for table, source in block.core.items() if source in named]
    if len(trees) > 1:
        own = {fact: _own_tree(block, fact, facts, needed, schema) for fact in facts}
    elif block.via_keys or block.via_tables or block.route is not None:
        return []
    elif any(_borrowed(pruned(trees[0], [*fact, *needed]), fact, facts) for fact in facts):
        # One fact has a longer way to a dimension than the other, so there is no tie, but the fault is the same.
        try:
            own = {fact: _own_tree(block, fact, facts, needed, schema) for fact in facts}
        except CompileError:
            return []
    else:
        return []
    spare = block.core | block.attached
    return [
        (Core({table: block.core[table] for table in (*fact, *needed)}, own[fact], spare), measures)
        for fact, measures in facts.items()
    ]


def _facts(block: Block) -> dict[Fact, list[Measure]]:
    """The measures of each fact, if there are several facts and every measure belongs to one."""
    facts: dict[Fact, list[Measure]] = {}
    for measure in block.measures:
        if not measure.is_arbitrary:
            fact = tuple(table for table, source in block.core.items() if source in measure.owners)
            facts.setdefault(fact, []).append(measure)
    return facts if len(facts) > 1 and () not in facts else {}


def _own_tree(block: Block, fact: Fact, facts: Collection[Fact], needed: list[Table], schema: Schema) -> Tree:
    request = Request(tuple(dict.fromkeys([*fact, *needed])), (), frozenset(fact))
    trees = router(schema).trees(request)
    reached = set(request.tables).union(*map(tables_of, trees))
    others = {table for other in facts for table in other} - set(request.tables)
    borrowed = [table for tree in trees for table in _borrowed(tree, fact, facts)]
    if borrowed:
        request = request._replace(avoided=frozenset(others.intersection(borrowed)))
        reached = set(request.tables).union(*map(tables_of, router(schema).trees(request)))
    request = request._replace(columns=tuple(column for column in key_columns(block) if column[0] in reached))
    trees = [tree for tree in router(schema).trees(request) if not (borrowed and _beyond_parents(tree, fact))]
    if len(trees) > 1:
        disputed = [[key for key in tree if any(key not in rival for rival in trees)] for tree in trees[:MAX_CHOICES]]
        raise Tie(request.tables, [[(key.child, key.columns[0]) for key in keys] for keys in disputed])
    if trees:
        return trees[0]
    if not borrowed:
        raise no_route(request, schema)
    raise CompileError(
        f"A group or a condition of this query reaches {listed(fact)} only through {listed(borrowed)}. "
        "To limit one aggregate alone, give it its own filter: sum(x filter condition)."
    )


def _borrowed(tree: Tree, fact: Fact, facts: Collection[Fact]) -> list[Table]:
    """The other facts' tables that the tree reaches through a parent which they share with this one."""
    aggregated = {table for other in facts for table in other}.difference(fact)
    return [table for table in _beyond_parents(tree, fact) if table in aggregated]


def _beyond_parents(tree: Tree, fact: Fact) -> dict[Table, Table]:
    """The tables that lie up a key and then down another from the fact, each with the parent where the way turns."""
    beyond: dict[Table, Table] = {}
    climbed: set[Table] = set()
    seen = {*fact, *tables_of(pruned(tree, fact))}
    waiting = [(key, end) for key in tree for end in (key.child, key.parent) if end in seen]
    climbed.update(key.parent for key in pruned(tree, fact))
    for key, table in waiting:
        other = key.parent if table is key.child else key.child
        if other in seen:
            continue
        seen.add(other)
        if table in beyond:
            beyond[other] = beyond[table]
        elif other is key.parent:
            climbed.add(other)
        elif table in climbed:
            beyond[other] = table
        waiting += [(onward, other) for onward in tree if other in (onward.child, onward.parent)]
    return beyond
