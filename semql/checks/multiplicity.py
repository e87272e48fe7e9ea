"""Which table of a join can have several rows, once some rows and values are given.

    FROM orders JOIN customer ON ... JOIN order_line ON ...        given a row of orders: order_line

The compiler guards against every repeat that it cannot rule out. A check must not cry wolf, so here a table is taken to
have one row unless a key, a grouping or the rows themselves show otherwise.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from semql import tree as t
from semql.checks.blocks import conditions_of, has_windows, sources_of
from semql.checks.inspection import Inspection
from semql.checks.rows import Literal
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Compound, Relation, padded_sources
from semql.compiler.ir.bound import NULL, ONE, TRUE, Expr, Field, JoinStep, Source
from semql.compiler.ir.walking import fields_in, roots_of
from semql.compiler.planner.dependencies import Dependencies, equated, is_unique, unique_keys
from semql.compiler.planner.labels import names_row

Known = set[Expr | Source]

# `is_primary = 1` and `valid_to IS NULL` often leave one row of a child, so there the rows are asked before the keys.
_FLAGS = (TRUE, ONE, NULL, t.String("Y"))


class Multiplicity:
    """Outer joins count as inner ones, since a row of NULLs repeats nothing. With `trusts_labels`, a name is a key."""

    def __init__(
        self, block: Block, inspection: Inspection, also: Iterable[Expr] = (), *, trusts_labels: bool = True
    ) -> None:
        self.block, self.inspection, self.trusts_labels = block, inspection, trusts_labels
        self.sources = sources_of(block)
        self.conditions = [*conditions_of(block), *also]
        self.dependencies = Dependencies([JoinStep(source) for source in self.sources], self.conditions)
        self.pinned = dict(self._pinned_fields())
        self._given: list[Expr | Source] = [*block.outer, *self._picked_sources(), *self.pinned]

    def fixed_by(self, given: Iterable[Expr | Source]) -> Known:
        """The given values and rows, with all that they leave one choice for."""
        known = self.dependencies.closure([*given, *self._given])
        while more := [item for item in self._next_fixed(known) if item not in known]:
            known = self.dependencies.closure([*known, *more])
        return known

    def undetermined(self, values: Iterable[Expr], known: Known) -> list[Field]:
        return self.dependencies.undetermined(values, known)

    def repeating(self, given: Iterable[Expr | Source]) -> Source | None:
        """The nearest source that can have several rows for what is given."""
        known = self.fixed_by(given)
        while waiting := [source for source in self.sources if source not in known]:
            nearest = [source for source in waiting if self.is_joined_to(source, known)] or waiting[:1]
            single = [source for source in nearest if not self.has_several(source, known)]
            if not single:
                return nearest[0]
            known = self.fixed_by([*known, *single])
        return None

    def is_joined_to(self, source: Source, known: Known) -> bool:
        return any(
            field.source is source and field in known and set(roots_of([other])) - {source}
            for field, other in equated(self.conditions)
        )

    def has_several(self, source: Source, known: Known) -> bool:
        table, schema, fixed = source.table, self.inspection.schema, fixed_fields(source, known)
        names = {field.column.name for field in fixed}
        parents = {key.columns: key for key in schema.keys_from(table) if names.issuperset(key.columns)}
        pointing = {name for columns in parents for name in columns}
        is_flagged = any(self.pinned.get(field) in _FLAGS for field in fixed if field.column.name not in pointing)
        if len(parents) == 1 and not table.is_view and not is_flagged:
            (key,) = parents.values()
            if not key.inferred or unique_keys(table):
                return True
        if self.has_other_ties(source):
            return False
        if query := self.inspection.query_of(source):
            return self._returns_several(query, fixed)
        seen = self.inspection.rows.repeat(fixed, self.pinned) if fixed else None
        if seen is not None:
            return seen
        if table.is_view or any(names.issuperset(key.references) for key in schema.keys_to(table)):
            return False
        if len(parents) > 1:  # a table that only links two others lists each pair once
            return any(column.name not in (*names, *table.primary_key) for column in table.columns)
        return bool(parents or unique_keys(table))

    def has_other_ties(self, source: Source) -> bool:
        """Whether it is joined by more than equal columns, as by a range, which may well leave one row."""
        for condition in self.conditions:
            named = roots_of([condition])
            is_plain = any(field.source is source for field, _ in equated([condition]))
            if source in named and len(named) > 1 and not is_plain:
                return True
        return False

    def _returns_several(self, query: Relation, fixed: list[Field]) -> bool:
        if isinstance(query, Compound) and query.operator == "union all":
            return self._returns_several(query.left, fixed) or self._returns_several(query.right, fixed)
        if not isinstance(query, Block) or has_windows(query) or query.limit is not None:
            return False
        inner = Multiplicity(query, self.inspection)
        given = [query.items[self.inspection.place_of(field)] for field in fixed]
        if query.is_grouped or query.distinct:
            units = query.plan.keys if query.is_grouped else query.items
            if not inner.undetermined(units, inner.fixed_by(given)):
                return False
        return inner.repeating(given) is not None

    def _next_fixed(self, known: Known) -> Iterator[Expr | Source]:
        for field, other in equated(self.conditions):
            if field not in known and not self.undetermined([other], known):
                yield field
        for source in self.sources:
            if source not in known:
                names = {field.column.name for field in fixed_fields(source, known)}
                if is_unique(source.table, names) or (self.trusts_labels and names_row(source.table, names)):
                    yield source

    def _pinned_fields(self) -> Iterator[tuple[Field, Literal]]:
        yield from ((field, other) for field, other in equated(self.conditions) if isinstance(other, Literal))
        for condition in self.conditions:
            match condition:
                case b.IsNull(Field() as field, False) if not is_unique(field.source.table, [field.column.name]):
                    yield field, NULL
                case b.InList(Field() as field, (only,), False) if isinstance(only, Literal):
                    yield field, only
                case b.Compare("!=", Field() as field, t.Number("0")) if field.column.kind == "boolean":
                    yield field, TRUE
                case b.Compare("!=", b.Cast(Field() as field), t.Number("0")) if field.column.kind == "boolean":
                    yield field, TRUE

    def _picked_sources(self) -> Iterator[Source]:
        """Those of which an idiom keeps one row: the latest payment, the rate in force, or none in an anti-join."""
        padded = padded_sources(self.block.plan.joins)
        for field, other in equated(self.conditions):
            if self._is_extreme(other, field):
                yield field.source
        for condition in self.conditions:
            match condition:
                case b.IsNull(Field() as field, False) if field.source in padded and is_witness(field, self.block):
                    yield from (source for source in self.sources if source.table is field.source.table)
                case b.InQuery(Field() as field, query, False) if self._is_extreme(b.Subquery(query), field):
                    yield field.source
                case b.Not(b.Exists(query)):
                    rivals = [source.table for source in sources_of(query.first)]
                    yield from (field.source for field in query.outer if field.source.table in rivals)
                case b.Between(Field() as value, low, high, False):
                    yield from set(roots_of([low])).intersection(roots_of([high])) - {value.source}

    def _is_extreme(self, value: Expr, field: Field) -> bool:
        """Whether the value is the first or the last of the field's own column."""
        query = value.query if type(value) is b.Subquery else None
        place = 0
        if type(value) is Field and (query := self.inspection.query_of(value.source)):
            place = self.inspection.place_of(value)
        if not isinstance(query, Block):
            return False
        item = query.items[place]
        if type(item) is not b.Measure and query.limit != 1:
            return False
        theirs, own = self.inspection.stored(item), self.inspection.stored(field)
        return theirs is not None and own is not None and theirs.column is own.column


def fixed_fields(source: Source, known: Known) -> list[Field]:
    return [field for field in source.fields.values() if field in known]


def is_witness(field: Field, block: Block) -> bool:
    """Whether the column of an outer-joined table is NULL only where the table has no row."""
    if not field.column.nullable or field.column.name in field.source.table.primary_key:
        return True
    joined_on = [part for step in block.plan.joins if step.kind != "inner" for part in step.on or ()]
    return field in fields_in(part for part in joined_on if type(part) is b.Compare)
