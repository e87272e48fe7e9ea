"""Puts SemQL's short forms in the place of the SQL idioms that mean the same.

before:  with t as (select sum(orders.tip) as tips per orders.shop_id) select avg(t.tips)
after:   select avg(sum(orders.tip per orders.shop_id))

A form spots its idiom in the text of a block and proposes another block. The compiler plans the query both ways, and
the proposal's own test then reads from the two plans whether the rows are the same.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from semql import tree as t
from semql.compiler.binder.choices import bind_query
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.walking import blocks_in
from semql.errors import SemQLError
from semql.lifter.shortening import filters, per_values, regrouping, windows
from semql.lifter.shortening.proposals import Form, Surroundings
from semql.schema import Schema

FORMS: tuple[Form, ...] = (
    filters.own_filters,
    filters.counted_cases,
    filters.percents,
    windows.ranking,
    windows.shares,
    windows.series,
    windows.changes,
    per_values.from_windows,
    per_values.from_correlation,
    regrouping.from_grouped_table,
)


def shorten(query: t.Query, schema: Schema, forms: Sequence[Form] = FORMS, *, exact: bool = True) -> t.Query:
    """Without `exact`, every proposal that compiles is taken, though it may treat NULLs and gaps differently."""
    version = _Version(query, schema)
    for form in forms:
        for place in reversed(range(len(version.selects))):  # inner blocks first: they lie after their own in the list
            if place < len(version.selects):
                version = _apply(form, version.selects[place], version, exact)
    return version.query


class _Version:
    def __init__(self, query: t.Query, schema: Schema) -> None:
        self.query, self.schema = query, schema
        nodes = list(query.walk())
        self.selects = [node for node in nodes if isinstance(node, t.Select)]
        definitions = {node.name: node.query for node in nodes if isinstance(node, t.Definition)}
        self.surroundings = Surroundings(schema, definitions)

    @cached_property
    def blocks(self) -> dict[t.Select, Block]:
        """Empty where the query does not compile."""
        try:
            return {block.written: block for block in blocks_in([bind_query(self.query, self.schema)]) if block.written}
        except SemQLError:
            return {}

    def replacing(self, before: t.Select, after: t.Select) -> _Version:
        query = self.query.rewrite(lambda node: after if node == before else node)
        return _Version(_without_unread_definitions(query) if self.surroundings.definitions else query, self.schema)


def _apply(form: Form, select: t.Select, version: _Version, exact: bool) -> _Version:
    for proposal in form(select, version.surroundings):
        changed = version.replacing(select, proposal.select)
        after = changed.blocks.get(proposal.select)
        if after and (not exact or (select in version.blocks and proposal.is_exact(version.blocks[select], after))):
            return changed
    return version


def _without_unread_definitions(query: t.Query) -> t.Query:
    read = {node.name for node in query.walk() if isinstance(node, t.TableRef)}
    read |= {node.table for node in query.walk() if isinstance(node, t.ColumnRef)}

    def pruned(node: t.Node) -> t.Node:
        if not isinstance(node, t.With):
            return node
        kept = tuple(definition for definition in node.definitions if definition.name in read)
        return t.With(kept, node.body) if kept else node.body

    return query.rewrite(pruned)
