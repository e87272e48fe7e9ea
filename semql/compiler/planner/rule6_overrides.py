"""Rule 6: the joins that `via` states, which follow the inferred ones. `per` is in rule 4, and `via key` in rule 1.

before:  select customer.name via left join order_line
after:   FROM customer LEFT JOIN orders ON ... LEFT JOIN order_line ON ...
"""

from __future__ import annotations

from collections.abc import Sequence

from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import JoinStep, Source
from semql.compiler.planner.rule1_joins import Core, Tie, key_columns, route_ends
from semql.compiler.routing.routes import KeyColumn, Request, Tree, cost, router
from semql.errors import CompileError, NoJoinPathError
from semql.schema import ForeignKey, Schema, Table


def stated_joins(block: Block, core: Core, schema: Schema) -> list[JoinStep]:
    """The block's `join` items, each with its condition, and with the tables that a route passes through."""
    joins: list[JoinStep] = []
    placed = list(core.neighbours)
    for step in block.joins:
        if not placed:
            if step.on or step.kind not in ("inner", "cross"):
                raise CompileError(f"There is no table before {step.source.table.full_name} to join it to.")
            added = [JoinStep(step.source, "inner", [])]
        elif step.on is None:
            added = _routed(step, placed, key_columns(block), schema)
        else:
            added = [step]
        joins += added
        placed += [step.source for step in added]
    return joins


def _routed(step: JoinStep, placed: list[Source], columns: list[KeyColumn], schema: Schema) -> list[JoinStep]:
    table = step.source.table
    own = tuple(column for column in columns if table in route_ends(schema, column))
    found = routes_to(table, placed, schema, own)
    if not found:
        raise NoJoinPathError(f"No foreign key leads to {table.full_name} from the tables before it. Add `on ...`.")
    if len(found) > 1:
        options = [router(schema).hints(Request((start.table, table), own), tree) for start, tree in found]
        keys = [_last_key(table, tree) for _, tree in found]
        if len(set(keys)) < len(keys) or step.source.alias or not any(options):
            raise CompileError(f"Several routes lead to {table.full_name} from the tables before it. Add `on ...`.")
        raise Tie([found[0][0].table, table], [[(key.child, key.columns[0])] for key in keys])
    start, tree = found[0]
    route = Core({start.table: start, table: step.source}, tree)
    return route.attach([start], route.neighbours, step.kind)


def _last_key(table: Table, tree: Tree) -> ForeignKey:
    return next(key for key in tree if table in (key.child, key.parent))


def routes_to(
    table: Table, placed: Sequence[Source], schema: Schema, columns: tuple[KeyColumn, ...] = ()
) -> list[tuple[Source, Tree]]:
    """The best routes to a table, each from one of the placed sources and through none of the others."""
    tables = {source.table for source in placed}
    costs = {}
    for start in placed:
        if start.table is not table:
            for tree in router(schema).trees(Request((start.table, table), columns)):
                if all(end in (start.table, table) or end not in tables for k in tree for end in (k.child, k.parent)):
                    costs[start, tree] = (any(key.inferred for key in tree), *cost(tree, (start.table, table)))
    least = min(costs.values(), default=None)
    return [route for route in costs if costs[route] == least]
