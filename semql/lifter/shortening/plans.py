"""Compares the plans of blocks that were bound apart, and so share no fields, by their spelling."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Compound, Relation
from semql.compiler.ir.bound import Expr, Field, Measure, Source
from semql.compiler.ir.kinds import is_never_null, value_kind
from semql.compiler.ir.walking import fields_in, holds, only_if, parts, subqueries_in
from semql.compiler.planner.dependencies import Dependencies
from semql.schema import TEMPORAL

_TOTAL_ON_TEXT = ("substr", "lower", "upper", "trim", "length", "abs", "round")  # NULL only for a NULL argument
_TOTAL_ON_DATES = ("year", "quarter", "month", "day", "date", "year_month", "year_quarter", "date_trunc", "format_date")


class Rows(NamedTuple):
    """FROM and WHERE, whatever the order of the inner joins."""

    tables: frozenset[str]
    conditions: frozenset[Hashable]
    outer_joins: tuple[Hashable, ...]


def spelled(node: Any, block: Block) -> Hashable:
    if isinstance(node, Source):
        return _name_of(node)
    if isinstance(node, Field):
        return node in block.outer, _name_of(node.source), node.column.name
    if isinstance(node, Measure):
        return node.function, node.distinct, node.fraction, spelled((node.value, node.condition), block)
    if isinstance(node, b.PerValue):
        return spelled((node.measure, node.keys), block)
    if isinstance(node, Relation):
        return _text_of(node)
    if isinstance(node, tuple | list):
        return tuple(spelled(part, block) for part in node)
    if isinstance(node, t.Node):
        return type(node).__name__, spelled([getattr(node, name) for name in node.__match_args__], block)
    found: Hashable = node
    return found


def _text_of(relation: Relation) -> Hashable:
    if relation.outer:
        return object()  # the same text means something else in another place
    if isinstance(relation, Compound):
        return relation.operator, _text_of(relation.left), _text_of(relation.right)
    return relation.first.written


def _name_of(source: Source) -> str:
    if source.root is source:
        return source.alias or source.table.full_name
    starts = (source.root, *(step.source for step in source.root.paths()))
    return next(
        f"{_name_of(start)}.{key}" for start in starts for key, step in start.followed.items() if step.source is source
    )


def rows_of(block: Block, apart_from: Iterable[Expr] = ()) -> Rows:
    """Leaves out the tests of `per` values, those that cannot fail, and those of only the fields `apart_from`."""
    plan, ignored = block.plan, {*apart_from, *block.outer}
    conditions = [condition for step in plan.joins if step.kind == "inner" for condition in step.on or ()]
    joined = set(fields_in(condition for condition in conditions if _is_equality(condition)))
    for condition in plan.where:
        match condition:
            case b.IsNull(value, True) if value in joined or is_never_null(value, plan.joins):
                continue
        only_concerns_keys = len(ignored) > len(block.outer) and ignored.issuperset(fields_in([condition]) or [b.ONE])
        if not only_concerns_keys and not holds([condition], b.PerValue):
            conditions.append(condition)
    outer_joins = [spelled((step.kind, step.source, step.on), block) for step in plan.joins if step.kind != "inner"]
    tables = frozenset(_name_of(step.source) for step in plan.joins)
    return Rows(tables, frozenset(spelled(condition, block) for condition in conditions), tuple(outer_joins))


def _is_equality(condition: Expr) -> bool:
    return (
        type(condition) is b.Compare
        and condition.operator == "="
        and type(condition.left) is type(condition.right) is Field
    )


def fixed_by(keys: Iterable[Expr], block: Block) -> frozenset[Hashable]:
    """The same for two lists of keys that make the same groups."""
    known = Dependencies(block.plan.joins, ()).closure(keys, constants=False)
    needed = (
        key for key in known if isinstance(key, Source) or not known.issuperset(f.source for f in fields_in([key]))
    )
    return frozenset(spelled(key, block) for key in needed)


def is_plain(block: Block) -> bool:
    """Whether each aggregate sees the joined rows, as in SQL."""
    plan = block.plan
    if plan.scans or plan.optional or plan.subject or plan.shown:
        return False
    return all(rewritten == _as_case(measure) for measure, rewritten in plan.rewritten.items())


def _as_case(measure: Measure) -> Measure:
    conditions = [measure.condition] if measure.condition else []
    return replace(measure, value=only_if(conditions, measure.value or b.ONE), condition=None)


def same_groups(before: Block, after: Block) -> bool:
    """Whether the two blocks make the same groups of the same rows."""
    if not is_plain(after) or before.is_grouped != after.is_grouped or rows_of(before) != rows_of(after):
        return False
    return fixed_by(before.plan.keys, before) == fixed_by(after.plan.keys, after)


def blocks_read_by(values: Iterable[Expr]) -> list[Block]:
    return list({query: None for query in subqueries_in(values) if isinstance(query, Block)})


def lookups_of(block: Block) -> list[Block]:
    """The grouped blocks that its `per` values are read from."""
    return blocks_read_by(block.plan.lookups.values())


def is_filled(value: Expr, block: Block) -> bool:
    """Whether the value is never NULL in the rows that the block keeps."""
    match value:
        case t.Number() | t.String() | t.Word():
            return True
        case Measure(function="sum" | "avg" | "min" | "max", condition=None) if value.value and block.plan.keys:
            return is_filled(value.value, block)
        case b.Arithmetic("+" | "-" | "*" | "||") | b.Negate():
            return all(is_filled(part, block) for part in parts(value))
        case b.Call(name, (first, *_)) if name in _TOTAL_ON_TEXT or (
            name in _TOTAL_ON_DATES and value_kind(first) in TEMPORAL
        ):
            if all(is_filled(part, block) for part in parts(value)):
                return True
    return is_never_null(value, block.plan.joins) or any(_needs(test, value) for test in block.plan.where)


def _needs(condition: Expr, value: Expr) -> bool:
    match condition:
        case b.Compare(_, left, right):
            return value in (left, right)
        case b.Between(tested) | b.InList(tested) | b.IsNull(tested, True):
            return tested == value
    return False
