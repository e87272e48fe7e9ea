"""Spells a plan's groups so that an engine accepts them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from semql.compiler.dialects.base import Dialect
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Plan, Select
from semql.compiler.ir.bound import Expr, Field, Measure
from semql.compiler.ir.walking import holds, measures_in, only_if, replaced, walk
from semql.compiler.rewrites.nesting import varies

EXTREMES = {"any": "min", "some": "max"}  # the aggregates that stand in for the arbitrary ones
_UNMATCHED = (b.Subquery, b.InQuery, b.Exists, b.JsonField)  # MariaDB does not know these even as whole items


def group_by(keys: Sequence[Expr], dependent: Sequence[Expr], outer: Collection[Field], dialect: Dialect) -> list[Expr]:
    """Constants split no group, and SQL would read a number as the place of an item. Strict SQL wants every column."""
    if not keys:
        return []
    listed = [key for key in keys if type(key) is Field and key not in outer or varies(key, outer)]
    if dialect.strict:
        listed += [value for value in dependent if value not in listed]
    return listed or [b.Compare("=", b.ONE, b.ONE)]


def group_one_join(select: Select, plan: Plan, dialect: Dialect) -> None:
    """Respells the measures that the plan says, and reads what the group does not fix through an aggregate."""
    select.keys = group_by(plan.keys, plan.dependent, select.outer, dialect)
    replacements: dict[Expr, Expr] = dict(plan.rewritten.items())
    arbitrary = [measure for measure in measures_in(select.results()) if measure.is_arbitrary]
    if plan.arbitrary or arbitrary:
        # SQLite takes a bare column from some row of the group, if anything tells it that there is a group.
        has_groups = plan.keys or any(measure.function != "any" for measure in measures_in(select.items))
        stays_bare = has_groups and not dialect.strict
        if not stays_bare:
            replacements.update({value: Measure("min", value) for value in plan.arbitrary})
            replacements.update({key: key for key in plan.keys})
        for measure in arbitrary:
            if measure.function != "any" or not stays_bare:
                replacements[measure] = replace(measure, function=EXTREMES[measure.function])
    if replacements:
        select.change_results(lambda value: replaced(value, replacements))


def aggregate_repeated_keys(select: Select, dialect: Dialect) -> None:
    """MySQL knows a computed key only as a whole item. Anywhere else it must be read through an aggregate."""
    if dialect.groups_expressions:
        return
    computed = [key for key in select.keys or () if type(key) is not Field]
    inside = set(walk([*select.having, *(value for value in select.results() if value not in computed)]))
    replacements: dict[Expr, Expr] = {
        key: Measure("min", key) for key in computed if key in inside or holds([key], *_UNMATCHED)
    }
    if replacements:
        select.change_results(lambda value: replaced(value, replacements))


def aggregate_subqueries(select: Select, dialect: Dialect) -> None:
    """Spark takes a subquery that names the keys of a group only inside an aggregate."""
    if dialect.groups_subqueries:
        return
    subqueries = [node for node in walk(select.items) if type(node) is b.Subquery and varies(node, select.outer)]
    replacements: dict[Expr, Expr] = {subquery: Measure("min", subquery) for subquery in subqueries}
    select.change_results(lambda value: replaced(value, replacements))


def force_one_group(select: Select) -> None:
    """SQL makes one group of all rows only where it sees an aggregate among the items."""
    if not select.keys and not measures_in(select.items):
        select.items = [only_if([b.Compare(">=", Measure("count"), b.ZERO)], select.items[0]), *select.items[1:]]
