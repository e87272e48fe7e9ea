"""The rewrites, in order."""

from __future__ import annotations

from collections.abc import Sequence

from semql import tree as t
from semql.compiler.dialects.base import Dialect
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Select, own_name
from semql.compiler.ir.bound import Expr
from semql.compiler.rewrites.grouping import (
    aggregate_repeated_keys,
    aggregate_subqueries,
    force_one_group,
    group_one_join,
)
from semql.compiler.rewrites.joins import StandingFilters, join_lookups, join_paths
from semql.compiler.rewrites.layers import distinct_as_groups, having_as_where, in_layers
from semql.compiler.rewrites.outer_joins import as_left_joins
from semql.compiler.rewrites.stack import stack_scans
from semql.compiler.rewrites.statistics import compute_statistics, respell_windows
from semql.schema import Schema


class Rewriter:
    def __init__(self, schema: Schema, dialect: Dialect) -> None:
        self.dialect = dialect
        self.standing_filters = StandingFilters(schema)

    def select_of(self, block: Block, columns: Sequence[str] = ()) -> Select:
        """`columns` are the names that the result must have, where a query around it reads them."""
        plan = block.plan
        given = block.headings | block.names
        names = [given.get(place, own_name(item)) for place, item in enumerate(block.items)]
        order = [key for key in block.order if not _is_literal(key.value)]
        keys = list(plan.keys) if block.is_grouped else None
        select = innermost = Select(block.items, [*(columns or names)], plan.joins, plan.where, keys)
        select.having, select.order = list(plan.having), order
        select.limit, select.offset, select.distinct = block.limit, block.offset, block.distinct
        select.stars, select.outer = block.stars, block.outer
        if block.has_steps:
            select = in_layers(select, block)
        if select.distinct and self.dialect.strict and any(key.value not in select.items for key in select.order):
            select = distinct_as_groups(select)
        if plan.scans:
            stack_scans(innermost, plan, self.dialect)
        elif block.is_grouped:
            group_one_join(innermost, plan, self.dialect)
        self._finish(select, block)
        return select

    def _finish(self, select: Select, block: Block) -> None:
        """The rewrites that each select needs, however it came about."""
        if block.has_steps:
            join_lookups(select, block.plan.lookups, self.dialect)
            respell_windows(select, self.dialect)
        if select.keys is not None:
            compute_statistics(select, self.dialect)
            aggregate_repeated_keys(select, self.dialect)
            aggregate_subqueries(select, self.dialect)
            force_one_group(select)
        join_paths(select)
        self.standing_filters.apply(select)
        for step in select.joins:
            if isinstance(step.source.reads, tuple):
                for inner in step.source.reads:
                    self._finish(inner, block)
        as_left_joins(select, self.dialect)
        if select.having and not select.keys and self.dialect.needs_keys_for_having:
            having_as_where(select)


def _is_literal(value: Expr) -> bool:
    """SQL would read a number after ORDER BY as the place of an item."""
    return _is_literal(value.value) if type(value) is b.Negate else type(value) in (t.Number, t.String, t.Constant)
