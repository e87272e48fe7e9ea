"""Completes a FROM clause: the lookups and the paths that the select uses, and its tables' standing filters."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from semql.compiler.binder.standing import standing_conditions
from semql.compiler.dialects.base import Dialect
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan, Select
from semql.compiler.ir.bound import Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.kinds import is_never_null
from semql.compiler.ir.walking import rebuilt, walk_rows
from semql.compiler.planner.rule2_paths import path_joins
from semql.compiler.rewrites.nesting import from_only, reading
from semql.schema import Schema


def join_lookups(select: Select, lookups: Mapping[b.PerValue, Expr], dialect: Dialect) -> None:
    """`avg(x per K)` becomes a column of `LEFT JOIN (SELECT K, AVG(x) ... GROUP BY K)`."""
    added: dict[Source, JoinStep] = {}

    def resolved(value: Expr) -> Expr:
        if type(value) is b.PerValue:
            return resolved(lookups[value])
        if dialect.hashes_in_lists and (test := _as_membership(value)):
            return resolved(test)
        if type(value) is not b.Lookup:
            return _rebuilt_with_rows(value, resolved)
        pairs = zip(map(resolved, value.keys), value.source.all_fields(), strict=False)
        on = [b.Compare("=", *pair) if is_never_null(pair[0], select.joins) else b.Same(*pair) for pair in pairs]
        found: Expr = value.source.field(value.column)
        match on:
            case [b.Same(key, own_key)] if not dialect.plans_null_safe_joins and select.joins[0].source.reads is None:
                on = [b.Compare("=", key, own_key)]
                found = b.Case((b.When(b.IsNull(key), _of_null_key(value)),), found)
        added.setdefault(value.source, JoinStep(value.source, "left", [*on]))
        return found

    _change_all(select, resolved)
    select.joins = [*select.joins, *added.values()]


def _of_null_key(lookup: b.Lookup) -> Expr:
    """The value for the one key that `=` does not find. The engine computes it once, and only if a row needs it."""
    reads = lookup.source.reads
    source = Source(lookup.source.table, reads=reads)
    block = Block([source.field(lookup.column)], limit=1, outer=reads.outer if isinstance(reads, Block) else {})
    block.plan = Plan(from_only(source), [b.IsNull(source.all_fields()[0])])
    return b.Subquery(block)


def _as_membership(test: Expr) -> Expr | None:
    """The test that a lookup finds its one key, as `key IN (SELECT ...)`, which needs no GROUP BY."""
    match test:
        case b.IsNull(b.Lookup(source, column, (key,)), True) if source.table.columns == (column,):
            if isinstance(source.reads, Block):
                rows = Block(source.reads.items)
                rows.plan = source.reads.plan._replace(keys=())
                return b.InQuery(key, rows)
    return None


def join_paths(select: Select) -> None:
    if not any(step.source.followed for step in select.joins):
        return
    conditions = [condition for step in select.joins for condition in step.on or ()]
    expressions = [*select.results(), *select.where, *(select.keys or ()), *conditions]
    used = {node.source for node in walk_rows(expressions) if type(node) is Field}
    narrowing = [] if _keeps_right_rows(select) else select.where
    select.joins = [line for step in select.joins for line in (step, *path_joins(step.source, used, narrowing))]


class StandingFilters:
    """A table with a standing filter is read as if its other rows did not exist."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._bound: dict[Source, list[Expr]] = {}

    def apply(self, select: Select) -> None:
        for place in range(len(select.joins)):
            step = select.joins[place]
            if step.source.table.filter is None:
                continue
            if step.source not in self._bound:
                self._bound[step.source] = standing_conditions(step.source, self.schema)
            conditions = self._bound[step.source]
            if conditions and _keeps_right_rows(select):
                _read_apart(select, place)
            elif step.kind == "left":
                select.joins = _with_step(select.joins, place, step._replace(on=[*(step.on or ()), *conditions]))
            else:
                select.where = [*select.where, *conditions]


def _read_apart(select: Select, place: int) -> None:
    """Neither ON nor WHERE can hide rows from a right or full join, so the table gets a select of its own."""
    step = select.joins[place]
    fields: list[Expr] = [*step.source.fields.values()] or [b.ONE]
    rows = Select(fields, [None] * len(fields), from_only(step.source), [])
    source = reading(step.source.alias or step.source.table.name, [rows], fields)
    select.joins = _with_step(select.joins, place, step._replace(source=source))
    move_fields(select, dict(zip(step.source.fields.values(), source.all_fields(), strict=False)))


def move_fields(select: Select, columns: Mapping[Expr, Expr]) -> None:
    """Makes the select read each of these fields from the column of a derived table."""

    def moved(value: Expr) -> Expr:
        return columns.get(value, value) if type(value) is Field else _rebuilt_with_rows(value, moved)

    _change_all(select, moved)


def _with_step(joins: list[JoinStep], place: int, step: JoinStep) -> list[JoinStep]:
    return [*joins[:place], step, *joins[place + 1 :]]


def _keeps_right_rows(select: Select) -> bool:
    return any(step.kind in ("right", "full") for step in select.joins)


def _rebuilt_with_rows(value: Expr, change: Callable[[Expr], Expr]) -> Expr:
    if type(value) is Measure:
        return replace(value, value=value.value and change(value.value))
    return rebuilt(value, change)


def _change_all(select: Select, change: Callable[[Expr], Expr]) -> None:
    select.change_results(change)
    select.where = [change(condition) for condition in select.where]
    select.keys = select.keys and [change(key) for key in select.keys]
    select.joins = [step._replace(on=step.on and [change(part) for part in step.on]) for step in select.joins]
