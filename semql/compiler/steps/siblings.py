"""Further blocks over the same rows as a given one, and lookups in their results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan, Route, name_for
from semql.compiler.ir.bound import Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.walking import inputs, walk_rows
from semql.compiler.planner.derived import derived_table
from semql.compiler.planner.rule1_joins import named_sources
from semql.compiler.routing.routes import pruned, tables_of
from semql.errors import LimitError
from semql.limits import MAX_STEP_DEPTH, TOO_LONG
from semql.schema import Schema


class Family:
    """A block, and what it said before planning changed it."""

    def __init__(self, block: Block, schema: Schema, plan: Callable[[Block, Schema], Plan]) -> None:
        self.block, self.schema, self._plan = block, schema, plan
        self.written = replace(block, core=block.core | block.attached)
        self.results: dict[object, Expr] = {}  # of the forms, so that equal ones share a block

    def sibling(self, keys: Sequence[Expr], measures: Sequence[Measure], where: Sequence[Expr]) -> Block:
        """`select keys, measures filter where per keys`, with the block's routes. It is not yet planned."""
        written = self.written
        sibling = Block([*keys, *measures], where=list(where), per=list(keys), has_steps=True, depth=written.depth + 1)
        sibling.names = dict(enumerate(map(name_for, sibling.items)))
        sibling.core, sibling.joins = dict(written.core), written.joins
        sibling.via_tables, sibling.via_keys = written.via_tables, written.via_keys
        sibling.outer = written.outer
        return sibling

    def planned(self, sibling: Block, route: Route | None = None) -> Block:
        if sibling.depth > MAX_STEP_DEPTH:
            raise LimitError(TOO_LONG)
        sibling.route = route or self._route()
        sibling.core = dict(self.written.core)  # the route may have added to it
        if any(type(item) is Measure and not item.owners and item.unit is None for item in sibling.items):
            # `count(*)` and `all` mean the rows of this block's join.
            joined = tuple(self.block.core.values())
            sibling.via_tables += joined
            sibling.route = sibling.route and sibling.route._replace(limiting=(*sibling.route.limiting, *joined))
        used = [*sibling.results(), *sibling.where, *(sibling.per or ())]
        used += [condition for step in sibling.joins for condition in step.on or ()]
        sibling.outer = {field: None for field in deep_fields(used) if field in self.written.outer}
        sibling.plan = self._plan(sibling, self.schema)
        return sibling

    def limits_of(self, measure: Measure, where: Sequence[Expr]) -> list[Expr]:
        """Without the conditions that rule 3 keeps for a count that may be zero."""
        untested = self.block.plan.untested.get(measure, ())
        return [condition for condition in where if condition not in untested]

    def limiting_sources(self) -> tuple[Source, ...]:
        """The tables at the ends of the block's tree that only `via` brings in."""
        block = self.block
        (tree,) = block.plan.trees
        named = {source.table for source in named_sources(replace(block, via_tables=()))}
        named.update(field.source.table for m in block.measures for field in deep_fields(inputs(m)))
        between = named | tables_of(pruned(tree, named))
        core = self.written.core
        return tuple(
            core.setdefault(table, Source(table))
            for key in tree
            for table in (key.child, key.parent)
            if table not in between
        )

    def _route(self) -> Route | None:
        trees = self.block.plan.trees
        if len(trees) != 1:
            return None
        return Route(trees[0], tables_of(trees[0]) | self.block.core.keys(), self.limiting_sources())


def source_of(name: str, block: Block) -> Source:
    return Source(derived_table(name, block), reads=block)


def reading_block(source: Source, keys: Sequence[Expr], measure: Measure, joins: Sequence[JoinStep] = ()) -> Block:
    """A planned block that groups the rows of a derived table."""
    block = Block([*keys, measure], {len(keys): name_for(measure)}, per=list(keys), measures=[measure])
    block.plan = Plan([JoinStep(source, "inner", []), *joins], [], keys=keys)
    for step in block.plan.joins:
        block.outer.update(step.source.reads.outer if isinstance(step.source.reads, Block) else {})
    return block


def looked_up(name: str, block: Block, keys: Sequence[Expr]) -> list[Expr]:
    """The measures of a block that groups by its first items, for the group that has these keys."""
    if not keys:
        return [b.Subquery(block)]
    source = source_of(name, block)
    found: list[Expr] = []
    for item, column in zip(block.items[len(keys) :], source.table.columns[len(keys) :], strict=True):
        lookup = b.Lookup(source, column, tuple(keys))
        is_count = type(item) is Measure and item.function == "count"
        found.append(b.Call("coalesce", (lookup, t.Number("0"))) if is_count else lookup)
    return found


def deep_fields(expressions: Sequence[Expr]) -> list[Field]:
    """All the fields that the expressions read, through aggregates and `per` values."""
    found = []
    for node in walk_rows(expressions):
        if type(node) is Field:
            found.append(node)
        elif type(node) is b.PerValue:
            found += deep_fields([node.measure])
    return found
