"""Choosing each column's parent from its name, its type and its rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from semql.database.keys.connections import Connections
from semql.database.keys.names import Fit, Names, Suggestion, Target, is_quantity, looks_like_key, subject, words
from semql.database.keys.polymorphic import typed_parents
from semql.database.keys.rows import KeyRows, is_distinctive
from semql.schema import NUMERIC, TEMPORAL, Column, ForeignKey, Schema, Table

CONTAINED = {Fit.CLEAR: 0.5, Fit.SHARED: 0.8, Fit.ROLE: 0.8, Fit.PARTIAL: 0.9}  # real data has orphans
SMALL = 60  # tables; among more, values alone fit some table by chance
_KEY_KINDS = NUMERIC | {"text", "other"}


class Candidate(NamedTuple):
    fit: Fit
    rank: tuple[float, ...]  # among candidates of one fit
    target: Target
    rows_agree: bool


class SingleKeys:
    """Finds the keys of one column. `main` holds the column that identifies each table's rows, where one does."""

    def __init__(self, schema: Schema, tables: list[Table], connections: Connections, rows: KeyRows) -> None:
        self.schema, self.tables, self.connections, self.rows = schema, tables, connections, rows
        self.names = Names(tables)
        self.main = {table: column for table in tables if (column := self._main_key(table))}
        self._lists = {table for table in tables if table not in self.main and self._lists_names(table)}
        self.main |= {table: table.columns[0] for table in tables if table in self._lists}
        self._owner = {words(c.name): t for t in tables for c in t.columns if self.names.names_itself(t, c)}
        self._by_table_name = {"".join(self.names.of_table(table)): Target(table, c) for table, c in self.main.items()}
        for table in tables:
            for column in table.columns:
                if column is self.main.get(table) or (column.name,) in table.unique:
                    self.names.add(Target(table, column), column is self.main.get(table))

    def _main_key(self, table: Table) -> Column | None:
        """The primary key, or else a column that looks and behaves like one."""
        if len(table.primary_key) == 1:
            return table.column(table.primary_key[0])
        for column in table.columns:
            if self.names.names_itself(table, column) and self._identifies_alone(table, column):
                return column
        first = table.columns[0] if table.columns and not table.primary_key else None
        if first and looks_like_key(first.name):
            sample = self.rows.sample(table, first)
            is_abbreviated = self.names.owns_name(Target(table, first)) and len(self.names.of_table(table)) == 1
            return first if sample.is_unique and (sample.filled > 1 or is_abbreviated) else None
        return None

    def _lists_names(self, table: Table) -> bool:
        """As a sheet does, which has no key but the names in its first column."""
        if table.primary_key or not table.columns or table.columns[0].kind != "text":
            return False
        sample = self.rows.sample(table, table.columns[0])
        return sample.is_unique and sample.filled > 1

    def _identifies_alone(self, table: Table, column: Column) -> bool:
        """Not as half of `(tenant_id, id)`. A date beside it only serves to partition the table."""
        if column.name not in table.primary_key or (column.name,) in table.unique:
            return self.rows.sample(table, column).is_unique
        others = [table.column(name) for name in table.primary_key if name != column.name]
        sample = self.rows.sample(table, column)
        is_shown_unique = sample.filled > 1 and not any(looks_like_key(other.name) for other in others)
        return sample.is_unique and (is_shown_unique or all(other.kind in TEMPORAL for other in others))

    def keys_from(self, table: Table) -> list[ForeignKey]:
        declared = {name for key in self.schema.keys_from(table) for name in key.columns}
        suggested = {c: self._suggestions(table, c) for c in table.columns if c.name not in declared}
        self.rows.read(table, [column for column, targets in suggested.items() if targets])
        keys = [key for column, targets in suggested.items() for key in self._keys_of(table, column, targets)]
        # A table's own key is no second way to a parent that another of its columns names.
        own = (self.main[table].name,) if table in self.main and table not in self._lists else ()
        named = {key.parent for key in keys if key.columns != own}
        return [key for key in keys if key.columns != own or key.parent not in named]

    def _keys_of(self, table: Table, column: Column, suggested: dict[Target, Suggestion]) -> Iterator[ForeignKey]:
        is_main = column is self.main.get(table)
        typed = None if is_main else typed_parents(table, column, self._by_table_name, self.rows)
        if typed is not None:
            yield from self._typed_keys(table, column, typed)
            return
        best = _only_best(self._confirmed(table, column, suggested))
        if best and self.connections.may_connect(table, best.target.table):
            parent, reference = best.target
            doubtful = best.fit <= Fit.FAINT or not best.rows_agree
            yield ForeignKey(table, (column.name,), parent, (reference.name,), inferred=True, doubtful=doubtful)

    def _typed_keys(self, table: Table, column: Column, typed: dict[tuple[str, str], Target]) -> Iterator[ForeignKey]:
        for when, (parent, reference) in typed.items():
            if self.connections.may_connect(table, parent) and self.comparable(column, reference):
                key = ForeignKey(table, (column.name,), parent, (reference.name,), inferred=True, when=when)
                share = self.rows.joined_share(key)
                if share is None or share >= CONTAINED[Fit.CLEAR]:
                    yield replace(key, doubtful=share is None)

    def comparable(self, one: Column, other: Column) -> bool:
        if self.schema.dialect == "sqlite" or one.kind == other.kind != "other":
            return True
        return {one.kind, other.kind} <= NUMERIC or one.declared_type == other.declared_type

    def _suggestions(self, table: Table, column: Column) -> dict[Target, Suggestion]:
        is_main = column is self.main.get(table)
        if is_main and table in self._lists:  # its names may be unique by chance, and point to a real key
            others = self._targets(table, column, is_main=False)
            real = {target: suggestion for target, suggestion in others.items() if target.table not in self._lists}
            return self._targets(table, column, is_main=True) | real
        return self._targets(table, column, is_main)

    def _targets(self, table: Table, column: Column, is_main: bool) -> dict[Target, Suggestion]:
        if is_main and self.names.names_itself(table, column):
            return {}
        found = self.names.suggestions(table, column)
        named = {target: suggestion for target, suggestion in found.items() if suggestion.fit >= Fit.SHARED}
        if is_main:  # one to one, which takes a name that is more the other table's than this one's
            own = self._claim(Target(table, column))
            found = {target: it for target, it in named.items() if self._claim(target, it.fit) > own}
        elif (column.name,) in table.unique:  # a shared `email` does not say which of two tables is the parent
            found = {target: it for target, it in found.items() if it.fit is not Fit.SHARED}
        elif subject(words(column.name)) and self._owner.get(words(column.name), table) is not table:
            found = named  # `team_id` means the table team, and no other, even where team has no unique key
        elif len(self.tables) <= SMALL and column.kind in _KEY_KINDS and not is_quantity(column):
            found = {Target(parent, key): Suggestion(Fit.NONE) for parent, key in self.main.items()} | found
        found = {target: it for target, it in found.items() if it.fit > Fit.FAINT or self._may_guess(table, target)}
        if column.kind in NUMERIC:  # a number is no name, even in SQLite, which compares anything
            found = {target: it for target, it in found.items() if target.table not in self._lists}
        if not any(self.connections.may_connect(table, target.table) for target in found):
            return {}
        return {target: suggestion for target, suggestion in found.items() if self.comparable(column, target.column)}

    def _may_guess(self, table: Table, target: Target) -> bool:
        """Values alone are tried only for a table that no declared key reaches."""
        return target.table is not table and any(map(self.connections.is_alone, (table, target.table)))

    def _confirmed(self, table: Table, column: Column, suggested: dict[Target, Suggestion]) -> Iterator[Candidate]:
        has_clear_name = any(fit is Fit.CLEAR for fit, _ in suggested.values())
        for target, (fit, letters) in suggested.items():
            if fit < Fit.SHARED and has_clear_name:
                continue
            child, parent = self.rows.sample(table, column), self.rows.sample(*target)
            if fit <= Fit.FAINT and not is_distinctive(child, parent, fit is Fit.FAINT, looks_like_key(column.name)):
                continue
            share = self.rows.containment(table, column, *target)
            if self._is_plausible(column, target, fit) if share is None else share >= CONTAINED.get(fit, 1):
                coverage = len(child.cells) / max(1, len(parent.cells))
                is_nearby = target.table.namespace == table.namespace
                rank = (letters, is_nearby, *self._claim(target), share or 0, coverage)
                yield Candidate(fit, rank, target, rows_agree=share is not None)

    def _claim(self, target: Target, fit: Fit = Fit.NONE) -> tuple[int, bool]:
        """Of tables with the same key, the parent is the one that it is named after, or else that declares it."""
        is_declared = target.table.primary_key == (target.column.name,)
        return max(int(fit >= Fit.ROLE), self.names.owns_name(target)), is_declared

    def _is_plausible(self, column: Column, target: Target, fit: Fit) -> bool:
        """Without rows, a key takes a good name and the same kind of values."""
        kinds = {column.kind, target.column.kind}
        alike = len(kinds - {"other"}) <= 1 or kinds <= NUMERIC
        is_named = fit >= Fit.SHARED or (fit is Fit.PARTIAL and looks_like_key(column.name))
        return fit is Fit.CLEAR or (alike and is_named)


def _only_best(candidates: Iterable[Candidate]) -> Candidate | None:
    """A tie is no answer. Nor is a choice among several tables whose values fit and whose names do not."""
    ranked = sorted(candidates, key=lambda candidate: (candidate.fit, candidate.rank), reverse=True)
    if len(ranked) > 1:
        best, second = ranked[:2]
        if best.fit == second.fit and (best.rank == second.rank or best.fit <= Fit.FAINT):
            return None
    return ranked[0] if ranked else None
