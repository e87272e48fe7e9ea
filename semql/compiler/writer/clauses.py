"""Writes one planned block as a SELECT."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING

from semql import tree as t
from semql.compiler.dialects.operands import CONCAT
from semql.compiler.ir.bound import Block, Expr, Field, Link, Measure, Relation, Source, fields_in, measures_in
from semql.compiler.ir.plan import Plan
from semql.compiler.planner.derived import column_names, derived_table, own_name
from semql.compiler.planner.joins import padded_sources
from semql.compiler.writer.expressions import Values
from semql.compiler.writer.stack import group_by, stacked
from semql.compiler.writer.tables import from_clause, is_numbered, name_sources

if TYPE_CHECKING:
    from semql.compiler.writer import Writer


class Select:
    def __init__(self, writer: Writer, block: Block, parent: Values | None, columns: Sequence[str]) -> None:
        self.writer, self.dialect, self.block, self.columns = writer, writer.dialect, block, columns
        self.values = Values(writer, parent)
        self.aliases = self._aliases() if columns else block.names

    def _aliases(self) -> dict[int, str]:
        pairs = enumerate(zip(self.columns, self.block.items, strict=True))
        return {index: name for index, (name, item) in pairs if name != own_name(item)}

    def sql(self) -> str:
        block, values, plan = self.block, self.values, self.block.plan
        order = [key for key in block.order if not _is_literal(key.value)] if block.order else block.order
        if block.distinct and order and self.dialect.strict and any(key.value not in block.items for key in order):
            return self._distinct_sorted(order)
        substitutes: dict[Expr, Expr] = {}
        if plan.scans:
            plan, substitutes = stacked(self.writer, block, values.parent)
        elif block.is_grouped:
            substitutes = self._substitutes()
        name_sources(values, plan.links, block.outer)
        if substitutes:
            self.aliases = _lost_names(block.items, substitutes) | self.aliases
        if self.aliases:
            named = {name: block.items[index] for index, name in self.aliases.items()}
            values.shadowed = {name.casefold(): substitutes.get(item, item) for name, item in named.items()}
        lines = [f"WHERE {values.all_of(plan.where)}"] if plan.where else []
        if plan.keys:
            lines.append(group_by(values, plan.keys, plan.carried, block))
        values.substitutes = substitutes
        items = self._items(plan.links)
        if plan.having:
            lines.append(f"HAVING {values.all_of(list(plan.having))}")
        if order:
            lines.append(f"ORDER BY {', '.join([self._sort_key(key) for key in order])}")
        if block.limit is not None or block.offset is not None:
            lines.append(self._limit())
        values.substitutes = {}
        head = f"SELECT DISTINCT {items}" if block.distinct else f"SELECT {items}"
        return self.writer.lines([head, *from_clause(values, plan.links, plan.where), *lines])

    def _substitutes(self) -> dict[Expr, Expr]:
        """The measures that the plan respells, and the values that must be read through an aggregate."""
        block, plan = self.block, self.block.plan
        found: dict[Expr, Expr] = {**plan.rewritten}
        if self.dialect.strict or not (plan.keys or _has_aggregate(block.items)):
            found.update({field: Measure("min", field) for field in plan.loose})
            found.update({m: replace(m, function="min") for m in block.measures if m.function == "any"})
        if not self.dialect.groups_expressions:
            nested = [*plan.having, *(value for value in block.results() if value not in plan.keys)]
            inside = {node for value in nested for node in value.walk()}
            inside.update(key for key in plan.keys if any(isinstance(node, Relation) for node in key.walk()))
            found.update({key: Measure("min", key) for key in plan.keys if type(key) is not Field and key in inside})
        return found

    def _items(self, links: list[Link]) -> str:
        block, values = self.block, self.values
        stars = self._stars() if block.stars else {}
        if stars and sum(stars.values()) == len(block.items):
            starred = [block.stars[index] for index in stars]
            if starred == [link.source for link in links] and len(values.names) == len(links):
                return "*"
        texts = []
        end = 0
        for index, item in enumerate(block.items):
            if index in stars:
                texts.append(f"{self.dialect.name(values.names[block.stars[index]])}.*")
                end = index + stars[index]
            elif index >= end:
                texts.append(self._item(index, item))
        return ", ".join(texts)

    def _stars(self) -> dict[int, int]:
        """The number of columns of each `table.*` that SQL can write as one, by its first place."""
        found = {}
        for start, source in self.block.stars.items():
            places = range(start, start + len(source.table.columns))
            changed = any(i in self.aliases or self.block.items[i] in self.values.substitutes for i in places)
            if not (changed or source.table.has_hidden or is_numbered(self.values, source)):
                found[start] = len(places)
        return found

    def _item(self, index: int, item: Expr) -> str:
        text = self.values.write(item)
        if index == 0 and self._needs_aggregate():
            text = f"CASE WHEN COUNT(*) >= 0 THEN {text} END"
        return f"{text} AS {self.dialect.name(self.aliases[index])}" if index in self.aliases else text

    def _needs_aggregate(self) -> bool:
        """Whether the block is one group, but nothing that it selects would tell SQL so."""
        block = self.block
        if block.plan.keys or not block.is_grouped or measures_in(block.items):
            return False
        return all(field in block.outer for field in fields_in(block.items))

    def _sort_key(self, key: t.SortKey) -> str:
        text = self._sorted_value(key.value) + (" DESC" if key.descending else "")
        last, default = key.descending != key.nulls_largest, self.dialect.nulls_last
        if last == (key.descending if default is None else default[key.descending]) or self._is_never_null(key.value):
            return text
        if default is None:
            return f"{self.values.write(key.value, CONCAT)} IS {'' if last else 'NOT '}NULL, {text}"
        return f"{text} NULLS {'LAST' if last else 'FIRST'}"

    def _sorted_value(self, value: Expr) -> str:
        """A bare name in ORDER BY means the selected item of that name, before any column."""
        block = self.block
        if self.aliases and type(value) is not Field and value in block.items:
            name = self.aliases.get(block.items.index(value))
            names = [self.aliases.get(i) or own_name(item) or "" for i, item in enumerate(block.items)]
            if name and [other.casefold() for other in names].count(name.casefold()) == 1:
                return self.dialect.name(name)
        if self.dialect.folds_names and type(value) is Field:
            # PostgreSQL names an unnamed item after its function, or after the column that it casts.
            unnamed = [item for i, item in enumerate(block.items) if i not in self.aliases and type(item) is not Field]
            if any(type(item) is not Measure or item.function == value.column.name for item in unnamed):
                return self.values.qualified(value)
        return self.values.write(value)

    def _is_never_null(self, value: Expr) -> bool:
        if type(value) is not Field:
            return type(value) is Measure and value.function == "count"
        source, plan = value.source, self.block.plan
        is_filled = not value.column.nullable or value.column.name in source.table.primary_key
        is_joined = any(link.source is source for link in plan.links) and source not in padded_sources(plan.links)
        return is_filled and is_joined

    def _limit(self) -> str:
        block = self.block
        limit = self.dialect.no_limit if block.limit is None else f"{block.limit:d}"
        offset = "" if block.offset is None else f" OFFSET {block.offset:d}"
        return f"LIMIT {limit}{offset}" if limit else offset.lstrip()

    def _distinct_sorted(self, order: list[t.SortKey]) -> str:
        """Distinct rows, sorted by a value that is not selected: strict SQL must group them, and sort by an extreme."""
        block = self.block
        rows = copy(block)
        rows.distinct, rows.definitions = False, {}
        sorted_by: list[Expr] = [key.value for key in order]
        if block.is_grouped:
            self.writer.check_derived(block)
            inner = replace(rows, items=[*block.items, *sorted_by], order=[], limit=None, offset=None)
            inner.plan = block.plan
            source = Source(derived_table("grouped", inner))
            sql = self.writer.query(inner, self.values.parent, column_names(inner))
            self.writer.inline[source.table] = self.writer.nested(sql)
            fields = [source.field(column) for column in source.table.columns]
            rows.items, sorted_by = fields[: len(block.items)], fields[len(block.items) :]
            rows.stars, rows.plan = {}, Plan([Link(source, "inner", [])], [])
        extremes: list[Expr] = [
            Measure("max" if k.descending else "min", v) for k, v in zip(order, sorted_by, strict=True)
        ]
        rows.measures = extremes
        rows.order = [replace(key, value=extreme) for key, extreme in zip(order, extremes, strict=True)]
        rows.plan = rows.plan._replace(keys=list(dict.fromkeys(rows.items)))
        return Select(self.writer, rows, self.values.parent, self.columns).sql()


def _lost_names(items: list[Expr], substitutes: dict[Expr, Expr]) -> dict[int, str]:
    """The names of the selected columns whose substitutes SQL would call something else."""
    names = {index: own_name(item) for index, item in enumerate(items) if item in substitutes}
    return {index: name for index, name in names.items() if name and name != own_name(substitutes[items[index]])}


def _is_literal(value: Expr) -> bool:
    return _is_literal(value.value) if type(value) is t.Negate else type(value) in (t.Number, t.String, t.Constant)


def _has_aggregate(items: list[Expr]) -> bool:
    return any(measure.function != "any" for measure in measures_in(items))
