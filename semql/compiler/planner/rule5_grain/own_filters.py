"""`sum(x filter C)`: joins the tables that only C names to the measure's rows, in a way that removes none.

A parent:  SUM(CASE WHEN customer.country = 'IE' THEN total END) FROM orders LEFT JOIN customer ...
A child:   SUM(CASE WHEN passing.order_id IS NOT NULL THEN total END) FROM orders
           LEFT JOIN (SELECT order_id FROM line WHERE qty > 5 GROUP BY order_id) AS passing ...
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, Field, JoinStep, Source
from semql.compiler.ir.kinds import fails_without
from semql.compiler.ir.walking import all_of, conjuncts, fields_in, holds, is_filled, roots_of
from semql.compiler.planner.dependencies import equated, is_unique
from semql.compiler.planner.derived import derived_table
from semql.compiler.planner.rule1_joins import Core, Tie
from semql.compiler.planner.rule6_overrides import routes_to
from semql.errors import NoJoinPathError
from semql.schema import Schema


class OwnFilter(NamedTuple):
    joins: list[JoinStep]
    condition: Expr


def attach_filter(
    condition: Expr,
    frame: Sequence[JoinStep],
    owners: Sequence[Source],
    core: Core,
    schema: Schema,
    outer: Collection[Field],
) -> OwnFilter:
    tested = roots_of([field for field in fields_in([condition]) if field not in outer])
    joins = _attachments(tested, frame, owners, core, schema)
    parts = conjuncts(_where_attached(condition, joins))
    for branch in _branches(joins):
        sources = {step.source for step in branch}
        inside = [part for part in parts if sources.intersection(roots_of([part]))]
        is_closed = all(field.source.root in sources for field in fields_in(inside)) and not holds(inside, b.PerValue)
        if is_closed and (test := _has_child(branch, inside)):
            joins = [step for step in joins if step.source not in sources]
            parts = [*(part for part in parts if part not in inside), test]
    return OwnFilter(joins, all_of(parts))


def _attachments(
    tested: Sequence[Source], frame: Sequence[JoinStep], owners: Sequence[Source], core: Core, schema: Schema
) -> list[JoinStep]:
    """Left joins from a measure's frame to the sources that its own filter tests. The block's own joins come first."""
    placed = [step.source for step in frame]
    joins = core.attach(placed, core.span([*placed, *tested]), "left")
    for source in tested:
        placed = [step.source for step in (*frame, *joins)]
        if source in placed:
            continue
        found = routes_to(source.table, placed, schema)
        if not found:
            raise NoJoinPathError(f"No foreign keys connect {source.table.full_name} to the aggregate that it filters.")
        distances = [len(core.span([*owners, start])) if start in core.neighbours else 0 for start, _ in found]
        found = [route for route, distance in zip(found, distances, strict=True) if distance == min(distances)]
        if len(found) > 1:
            options = [[(key.child, key.columns[0]) for key in tree] for _, tree in found]
            raise Tie([found[0][0].table, source.table], options)
        start, tree = found[0]
        spare = {other.table: other for other in (*core.neighbours, *tested)}
        route = Core({start.table: start, source.table: source}, tree, spare)
        joins += route.attach([start], route.neighbours, "left")
    return joins


def _branches(joins: list[JoinStep]) -> list[list[JoinStep]]:
    """Each join from a parent down to its children, with the joins that hang from it."""
    branches: list[list[JoinStep]] = []
    for step in joins:
        ends = roots_of(step.on or ())
        branch = next((branch for branch in branches if any(other.source in ends for other in branch)), None)
        if branch:
            branch.append(step)
        elif step.key and step.key.child is step.source.table and not is_unique(step.key.child, step.key.columns):
            branches.append([step])
    return branches


def _has_child(branch: list[JoinStep], conditions: list[Expr]) -> Expr | None:
    """The test that a parent has a child which passes. Unlike a join with the children, it repeats no row."""
    first, *rest = branch
    pairs = {
        own: other for own, other in equated(first.on or ()) if own.source is first.source and type(other) is Field
    }
    if any(own.column.kind != other.column.kind for own, other in pairs.items()):
        return None  # SQLite would keep 1 and '1' apart as groups, and match both
    where = [*(part for part in first.on or () if roots_of([part]) == [first.source]), *conditions]
    keys: list[Expr] = [*pairs]
    block = Block(keys, where=where, per=keys, attached={step.source.table: step.source for step in branch})
    block.plan = Plan([JoinStep(first.source, "inner", [], first.key), *rest], where, keys=keys)
    passing = Source(derived_table("passing", block), reads=block)
    return is_filled(b.Lookup(passing, passing.table.columns[0], tuple(pairs.values())))


def _where_attached(condition: Expr, attached: list[JoinStep]) -> Expr:
    """A test on an attached table holds only where that table has a row, so `is null` finds no missing rows."""
    if type(condition) is b.Junction:
        return b.Junction(condition.operator, tuple(_where_attached(part, attached) for part in condition.parts))
    named = roots_of([condition])
    doubtful = [s.source for s in attached if s.source in named and not fails_without(condition, [s.source])]
    return all_of([*(is_filled(witness_of(source, attached)) for source in doubtful), condition])


def witness_of(source: Source, joins: list[JoinStep]) -> Field:
    """A field that is NULL exactly where an outer join found no row of the source."""
    if not source.table.primary_key:
        for step in joins:
            if step.source is source and step.kind == "left":
                for field, _ in equated(step.on or ()):
                    if field.source is source:
                        return field
    return source.identity()[0]
