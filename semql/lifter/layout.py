"""A FROM clause sorted into what SemQL can say of it: paths, a tree of foreign keys, and stated joins.

before:  FROM sale JOIN client ON client_id = client.id JOIN city a ON from_id = a.id JOIN city b ON to_id = b.id
         JOIN offer ON offer.day = sale.day
after:   the tree sale - client, the paths `sale.from_id->` and `sale.to_id->`, and `via join offer on ...`
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, JoinStep, Source
from semql.compiler.ir.kinds import fails_without
from semql.compiler.ir.walking import roots_of
from semql.compiler.planner.dependencies import is_unique
from semql.compiler.planner.rule6_overrides import routes_to
from semql.compiler.routing.routes import keys_of
from semql.errors import CompileError
from semql.schema import ForeignKey, Schema


class Edge(NamedTuple):
    """A foreign key that `conditions` spell out."""

    child: Source
    key: ForeignKey
    parent: Source
    conditions: list[Expr]


class Layout(NamedTuple):
    core: list[Source]  # the sources that rule 1 is to join,
    tree: list[ForeignKey]  # along these keys
    stated: list[JoinStep]  # `via join ...`
    where: list[Expr]  # the conditions that no join takes


def edges_in(conditions: Iterable[Expr], schema: Schema) -> list[Edge]:
    pairs: dict[tuple[Source, Source], dict[tuple[str, str], Expr]] = {}
    for condition in conditions:
        if type(condition) is b.Compare and condition.operator == "=":
            left, right = condition.left, condition.right
            if type(left) is Field and type(right) is Field and left.source is not right.source:
                for one, other in ((left, right), (right, left)):
                    pairs.setdefault((one.source, other.source), {})[one.column.name, other.column.name] = condition
    edges = []
    for (child, parent), equal in pairs.items():
        for key in schema.keys_from(child.table):
            needed = list(zip(key.columns, key.references, strict=True))
            if key.parent is parent.table and not key.when and all(pair in equal for pair in needed):
                edges.append(Edge(child, key, parent, [equal[pair] for pair in needed]))
    return edges


def _without(conditions: list[Expr], used: list[Expr]) -> list[Expr]:
    return [condition for condition in conditions if not any(condition is other for other in used)]


class FromClause:
    """Inner joins can be reordered, so their sources and conditions are pooled. Outer joins follow, as written."""

    def __init__(self, block: Block, joins: list[JoinStep], schema: Schema) -> None:
        self.schema = schema
        self.pool: list[Source] = []
        self.later: list[JoinStep] = []
        self.conditions: list[Expr] = []
        self.reorders = all(step.kind in ("inner", "left") for step in joins)
        for index, step in enumerate(joins):
            unplaced = {other.source for other in joins[index + 1 :]}
            if (step.kind != "inner" or not self.reorders) and unplaced.intersection(roots_of(step.on or ())):
                raise CompileError(f"The ON of {step.source.table.name} names a table that is joined later.")
            waits = self.later and {other.source for other in self.later}.intersection(roots_of(step.on or ()))
            if not index or (self.reorders and step.kind == "inner" and not waits):
                self.pool.append(step.source)
                self.conditions += step.on or ()
            elif step.kind == "inner" and self.reorders:
                parts = [c for c in step.on or () if unplaced.isdisjoint(roots_of([c]))]
                self.later.append(step._replace(on=parts))
                self.conditions += _without(step.on or [], parts)
            else:
                self.later.append(step)
        self.conditions += block.where
        self.edges = [e for e in edges_in(self.conditions, schema) if e.child in self.pool and e.parent in self.pool]
        uses = Counter(step.source.table for step in joins)
        for edge in list(self.edges) if len(uses) < len(joins) and self.reorders else ():
            if uses[edge.parent.table] > 1 and edge in self.edges and (chain := self._lookups(edge, [edge.child])):
                self._follow(chain)

    def _lookups(self, edge: Edge, behind: list[Source]) -> list[Edge] | None:
        """This edge and all beyond it, if each leads from a key to the one row that it names."""
        key, parent = edge.key, edge.parent
        if (
            parent in behind
            or key in edge.child.followed
            or parent.followed
            or not is_unique(key.parent, key.references)
        ):
            return None
        if keys_of(self.schema, key.child, key.columns[0]) != [key]:
            return None
        chain = [edge]
        for other in self.edges:
            if other is not edge and parent in (other.child, other.parent):
                beyond = self._lookups(other, [*behind, *(e.parent for e in chain)]) if other.child is parent else None
                if beyond is None:
                    return None
                chain += beyond
        return chain

    def _follow(self, chain: list[Edge]) -> None:
        """A path keeps the rows that an inner join drops, so the filter must drop them."""
        for edge in chain:
            edge.child.follow(edge.key, edge.parent)
            self.pool.remove(edge.parent)
            self.edges.remove(edge)
            self.conditions = _without(self.conditions, edge.conditions)
        for edge in reversed(chain):
            reached = {edge.parent, *(step.source for step in edge.parent.paths())}
            if not any(fails_without(condition, reached) for condition in self.conditions):
                reference: Expr = edge.parent.named(edge.key.references[0])
                self.conditions.append(b.IsNull(reference, negated=True))

    def layout(self, infers: bool) -> Layout:
        """With `infers`, the largest tree of keys is left to inference. Otherwise every join is stated."""
        starts = self.pool if infers and self.edges else self.pool[:1]
        core, edges = self._grow(starts[0], infers)
        for start in starts[1:]:
            if start not in core and len((grown := self._grow(start, infers))[0]) > len(core):
                core, edges = grown
        where = _without(self.conditions, [condition for edge in edges for condition in edge.conditions])
        placed, stated = list(core), []
        waiting = [source for source in self.pool if source not in core]
        while waiting:
            options = [JoinStep(source, "inner", self._linking(source, placed, where)) for source in waiting]
            step = next((step for step in options if step.on), options[0]._replace(kind="cross"))
            where = _without(where, step.on or [])
            waiting.remove(step.source)
            placed.append(step.source)
            stated.append(step)
        for step in self.later:
            stated.append(self._outer(step, placed, infers))
            placed.append(step.source)
        return Layout(core, [edge.key for edge in edges], stated, where)

    def _grow(self, start: Source, infers: bool) -> tuple[list[Source], list[Edge]]:
        core, tree = [start], []
        for source in core:
            for edge in self.edges if infers else ():
                other = {edge.child: edge.parent, edge.parent: edge.child}.get(source)
                if other and all(other.table is not known.table for known in core):
                    core.append(other)
                    tree.append(edge)
        return core, tree

    def _linking(self, source: Source, placed: list[Source], conditions: list[Expr]) -> list[Expr]:
        named = ((condition, set(roots_of([condition]))) for condition in conditions)
        return [c for c, roots in named if source in roots and len(roots) > 1 and roots <= {source, *placed}]

    def _outer(self, step: JoinStep, placed: list[Source], infers: bool) -> JoinStep:
        """Without its ON, where the route that the compiler finds is the same."""
        if not step.on:
            always: Expr = b.Compare("=", t.Number("1"), t.Number("1"))
            return step._replace(kind="cross") if step.kind == "inner" else step._replace(on=[always])
        tables = [source.table for source in (*self.pool, *(other.source for other in self.later))]
        for edge in edges_in(step.on, self.schema) if infers and tables.count(step.source.table) == 1 else ():
            if len(edge.conditions) == len(step.on) and step.source in (edge.child, edge.parent):
                start = edge.parent if edge.child is step.source else edge.child
                if routes_to(step.source.table, placed, self.schema) == [(start, (edge.key,))]:
                    return step._replace(on=None)
        return step
