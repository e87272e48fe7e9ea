"""`sum(x per K)`: a grouped block, in which each row looks up its K.

before:  select staff.name filter staff.salary > avg(staff.salary per staff.shop_id)
after:   FROM staff LEFT JOIN (SELECT shop_id, AVG(salary) AS average FROM staff GROUP BY shop_id) ON <same shop_id>
         WHERE salary > average
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, Field, Measure, PerValue, Source
from semql.compiler.ir.walking import holds, inputs, parts, rebuilt, roots_of, walk_rows
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.rule1_joins import Core, best_trees, keep_named_tables, named_sources, route_ends
from semql.compiler.planner.rule4_grouping import has_several, labelled, with_identities
from semql.compiler.routing.routes import Request, Tree, pruned, router, tables_of
from semql.compiler.steps.periods import Choice
from semql.compiler.steps.shortcuts import read_groups_directly, without_parent
from semql.compiler.steps.siblings import Family, looked_up
from semql.schema import Table


def unit_of(value: Expr, block: Block) -> tuple[Source | Expr, ...]:
    """What an aggregate of `per` values sees once: their keys, and the rows of the columns beside them."""
    if type(value) is PerValue:
        return value.keys
    if type(value) is Field and value not in block.outer:
        return (value.source.root,)
    return tuple(dict.fromkeys(member for part in parts(value) for member in unit_of(part, block)))


class PerValues:
    def __init__(self, family: Family, choice: Choice) -> None:
        self.family, self.choice = family, choice
        self.private: dict[PerValue, set[Table]] = {}  # the tables that only the value's aggregate brings in

    def narrow(self, block: Block) -> None:
        """Makes labels stand for their rows, and takes from the block what concerns only the values' own tables."""
        if not _per_values(block):
            return
        block.change_results(self._with_rows)
        block.where = [self._with_rows(condition) for condition in block.where]
        block.per = block.per and [self._with_rows(key) for key in block.per]
        self.choice.shown[:] = map(self._with_rows, self.choice.shown)

        tests = [condition for condition in block.where if holds([condition], PerValue)]
        measures = [node for node in walk_rows(block.results()) if type(node) is Measure]
        named = set(named_sources(replace(block, where=tests, via_tables=(), measures=measures)))
        is_grouped = measures or block.per is not None
        if is_grouped and not named and not block.joins:  # avg(sum(x per ())) takes its one group from x's rows
            owners = [source for value in _per_values(block) for m in _deep_measures(value) for source in m.owners]
            block.bridges = tuple(owners[:1])
            named.update(owners[:1])
        anchors = tuple(table for table, source in self.family.written.core.items() if source in named)
        trees = router(self.family.schema).trees(Request(anchors)) if len(anchors) > 1 else []
        if any(_has_bridge(tree, anchors) for tree in trees) and (bridges := self._own_bridges(block, anchors)):
            block.bridges = bridges
            trees = router(self.family.schema).trees(Request((*anchors, *(source.table for source in bridges))))
        joined = set(anchors).union(*map(tables_of, trees))
        self.private = {value: self._private_tables(value, joined) for value in _per_values(block)}

        private = set().union(*self.private.values())
        block.where = [part for part in block.where if part in tests or private.isdisjoint(self._tables([part]))]
        block.via_tables = tuple(source for source in block.via_tables if source.table not in private)
        block.via_keys = tuple(
            field
            for field in block.via_keys
            if private.isdisjoint(route_ends(self.family.schema, (field.source.table, field.column.name)))
        )

    def lookups(self, block: Block, plan: Plan) -> dict[PerValue, Expr]:
        """Values with the same keys, tables and conditions share one block."""
        shared: dict[object, list[PerValue]] = {}
        for value in _per_values(block, self.choice.shown):
            keys = all_keys(value, plan)
            likeness = keys, value.measure.owners, value.measure.unit, tuple(self.conditions(value))
            shared.setdefault(likeness if keys else value, []).append(value)
        found: dict[PerValue, Expr] = {}
        for alike in shared.values():
            keys = all_keys(alike[0], plan)
            inner = self.family.sibling(keys, [value.measure for value in alike], self.conditions(alike[0]))
            inner = without_parent(self.family.planned(inner), keys, self.family)
            found.update(zip(alike, looked_up("per_key", inner, keys), strict=True))
        return found

    def read_directly(self, block: Block) -> bool:
        """Whether the block could be made to read its values' groups in place of its own rows."""
        values = _per_values(block)
        if not values or any(self.conditions(value) != self.conditions(values[0]) for value in values):
            return False
        return read_groups_directly(values, self.conditions(values[0]), self.family)

    def conditions(self, value: PerValue) -> list[Expr]:
        """The block's row conditions, less those that limit only another value."""
        others = set().union(*self.private.values()) - self.private.get(value, set())
        where = self.choice.every_period if value.regrouped else self.family.written.where
        return [part for part in where if not holds([part], PerValue) and others.isdisjoint(self._tables([part]))]

    def _with_rows(self, value: Expr) -> Expr:
        if type(value) is Measure:
            argument = value.value and self._with_rows(value.value)
            unit = value.unit
            if unit is not None and argument is not None:
                is_distinct = unit == (value.value,)
                unit = (argument,) if is_distinct else unit_of(argument, self.family.block)
            return replace(
                value, value=argument, condition=value.condition and self._with_rows(value.condition), unit=unit
            )
        if type(value) is not PerValue:
            return rebuilt(value, self._with_rows)
        keys = [self._with_rows(key) for key in value.keys]
        rows = labelled(keys)
        if rows:
            inner, trees = self._trees(value)
            core = Core(inner.core, trees[0])
            dependencies = Dependencies(core.joins(core.neighbours), ())
            rows = [source for source in rows if has_several(source, [value.measure], dependencies)]
        return replace(value, keys=tuple(with_identities(keys, rows)))

    def _own_bridges(self, block: Block, anchors: tuple[Table, ...]) -> tuple[Source, ...]:
        """Two dimensions meet only in a fact table. Where a value's own table is one that links them, it is meant."""
        core = self.family.written.core
        for value in _per_values(block):
            own = [s for s in value.measure.owners if core.get(s.table) is s and s.table not in anchors]
            tables = tuple(source.table for source in own)
            trees = router(self.family.schema).trees(Request((*anchors, *tables), (), frozenset(tables))) if own else []
            between = set().union(*(tables_of(pruned(tree, anchors)) for tree in trees))
            if bridges := tuple(source for source in own if source.table in between):
                return bridges
        return ()

    def _trees(self, value: PerValue, where: Sequence[Expr] = ()) -> tuple[Block, list[Tree]]:
        """The trees that may join the value's keys and all the tables that its aggregate reads."""
        inner = self.family.sibling(value.keys, [], where)
        inner.measures = list(_deep_measures(value))
        keep_named_tables(inner)
        return inner, best_trees(inner, self.family.schema)

    def _private_tables(self, value: PerValue, joined: set[Table]) -> set[Table]:
        """The tables that only the aggregate brings in, and those that the keys reach only through them."""
        core = self.family.written.core
        owners = {source for measure in _deep_measures(value) for source in measure.owners}
        own = {table for table, source in core.items() if source in owners}
        if own <= joined:
            return set()
        if not joined:
            return set(core)
        keys = self._tables(value.keys)
        private = own - joined
        where = [part for part in self.family.written.where if not holds([part], PerValue)]
        for tree in self._trees(value, where)[1] if keys else ():
            brought = (own | tables_of(pruned(tree, own | keys))) - joined
            private |= {table for table in tables_of(tree) if brought & tables_of(pruned(tree, {table, *keys}))}
        return private - joined

    def _tables(self, expressions: Sequence[Expr]) -> set[Table]:
        core = self.family.written.core
        return {source.table for source in roots_of(expressions) if core.get(source.table) is source}


def all_keys(value: PerValue, plan: Plan) -> tuple[Expr, ...]:
    """Aggregated again, a value is also grouped as the block is."""
    if not value.regrouped or not plan.keys:
        return value.keys
    dependencies = Dependencies(
        plan.joins if len(plan.trees) == 1 else [step._replace(on=[]) for step in plan.joins], ()
    )
    return (*value.keys, *(key for key in plan.keys if not dependencies.determines(value.keys, [key])))


def _has_bridge(tree: Tree, named: tuple[Table, ...]) -> bool:
    """Whether the tree goes down to a table that is not named, and up again from there."""
    children = [key.child for key in tree if key.child not in named]
    return len(set(children)) < len(children)


def _per_values(block: Block, more: Sequence[Expr] = ()) -> list[PerValue]:
    expressions = [*block.results(), *block.where, *(block.per or ()), *more]
    return list({node: None for node in walk_rows(expressions) if type(node) is PerValue})


def _deep_measures(value: PerValue) -> Iterator[Measure]:
    yield value.measure
    for node in walk_rows(inputs(value.measure)):
        if type(node) is PerValue:
            yield from _deep_measures(node)
