"""Functional dependencies: which values and rows of a join are fixed once some others are."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Sequence

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import padded_sources
from semql.compiler.ir.bound import ROW, Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.walking import fields_in, parts
from semql.schema import Table


def unique_keys(table: Table) -> tuple[tuple[str, ...], ...]:
    return (table.primary_key, *table.unique) if table.primary_key else table.unique


def is_unique(table: Table, columns: Collection[str]) -> bool:
    return any(all(name in columns for name in key) for key in unique_keys(table))


def equated(conditions: Iterable[Expr]) -> Iterator[tuple[Field, Expr]]:
    """Each field that one of the conditions equates with something, and that something."""
    for condition in conditions:
        if type(condition) is b.Compare and condition.operator == "=":
            if type(condition.left) is Field:
                yield condition.left, condition.right
            if type(condition.right) is Field:
                yield condition.right, condition.left


class Dependencies:
    """The dependencies among the joined rows in which the `present` sources are not filled with NULLs."""

    def __init__(self, joins: Sequence[JoinStep], where: Iterable[Expr], present: Collection[Source] = ()) -> None:
        self.sources = [step.source for step in joins]
        self.equal: dict[Field, list[Field]] = {}
        self.constants: list[Field | Source] = []
        self.outer_joins: list[tuple[list[Field], Source]] = []
        conditions = list(where)
        kinds = {step.kind for step in joins}
        padded = padded_sources(joins) if len(kinds) > 1 else ()
        for step in joins:
            source = step.source
            if "right" in kinds or "full" in kinds:
                pass
            elif step.kind == "left" and source not in present:
                self._add_outer_join(step)
            elif step.on:
                conditions += step.on
            if source.followed:
                for path in source.paths():
                    self._add_outer_join(path)
            if () in source.table.unique and source not in padded:
                self.constants.append(source)
        for field, other in equated(conditions):
            if type(other) is Field:
                self.equal.setdefault(field, []).append(other)
            elif type(other) is t.String or type(other) is t.Number:
                self.equal.setdefault(field, [])
                self.constants.append(field)

    def _add_outer_join(self, step: JoinStep) -> None:
        source, on = step.source, step.on or ()
        matched = {
            field.column.name
            for field, other in equated(on)
            if field.source is source and all(f.source.root is not source for f in fields_in([other]))
        }
        if is_unique(source.table, matched):
            self.outer_joins.append(([field for field in fields_in(on) if field.source is not source], source))

    def closure(self, given: Iterable[Expr | Source], constants: bool = True) -> set[Expr | Source]:
        """The given values and sources, with all the fields and sources that they fix."""
        known: set[Expr | Source] = set()
        waiting = [*given, *self.constants] if constants else list(given)
        while waiting:
            item = waiting.pop()
            if item not in known:
                known.add(item)
                if type(item) is Source:
                    waiting += item.fields.values()
                elif type(item) is Field:
                    waiting += self.equal.get(item, ())
                    if item.source not in known and self._completes_key(item, known):
                        waiting.append(item.source)
            if not waiting and self.outer_joins:
                waiting = [s for needed, s in self.outer_joins if s not in known and known.issuperset(needed)]
        return known

    def _completes_key(self, field: Field, known: set[Expr | Source]) -> bool:
        fields, table = field.source.fields, field.source.table
        if field.column is ROW or table.primary_key == (field.column.name,):
            return True
        return any(
            all(
                (part := fields.get(name)) is not None
                and part in known
                and (key is table.primary_key or not part.column.nullable or part in self.equal)
                for name in key
            )
            for key in unique_keys(table)
            if key
        )

    def fixes_row(self, given: Iterable[Expr | Source], constants: bool = True) -> bool:
        """Whether at most one joined row goes with the given values and sources."""
        return self.closure(given, constants).issuperset(self.sources)

    def undetermined(self, expressions: Iterable[Expr], known: Container[Expr | Source]) -> list[Field]:
        """The fields of this join, outside any measure, that keep the values from being fixed by `known`."""
        found = []
        for value in expressions:
            if type(value) is Field:
                if value not in known and value.source not in known and value.source.root in self.sources:
                    found.append(value)
            elif type(value) is not Measure and value not in known:
                found += self.undetermined(parts(value), known)
        return found

    def determines(self, given: Iterable[Expr | Source], expressions: Iterable[Expr]) -> bool:
        return not self.undetermined(expressions, self.closure(given))
