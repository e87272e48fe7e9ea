"""Choosing each column's parent from its name, its type and its rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from semql.database.engines.base import Engine
from semql.database.keys.evidence import Evidence, Sample
from semql.database.keys.names import Fit, Names, Target, looks_like_key, stem, words
from semql.schema import NUMERIC, Column, ForeignKey, Schema, Table

CONTAINED = {Fit.CLEAR: 0.5, Fit.SHARED: 0.8, Fit.ROLE: 0.8, Fit.LOOSE: 0.9}  # real data has orphans
SMALL = 60  # tables; among more, values alone fit some table by chance
SECONDS = 1.0  # for reading rows; after that, names and types decide
SMALL_SECONDS = 3.0  # where values alone are tried too
_KEY_KINDS = NUMERIC | {"text", "other"}


class Candidate(NamedTuple):
    rank: tuple[float, ...]
    target: Target


class Inference:
    def __init__(self, schema: Schema, tables: list[Table], group: dict[Table, Table], engine: Engine | None) -> None:
        self.schema, self.tables, self.group = schema, tables, group
        self.is_small = len(tables) <= SMALL
        self.evidence = Evidence(engine, SMALL_SECONDS if self.is_small else SECONDS)
        self.names = Names(tables)
        self.main = {table: column for table in tables if (column := self._main_key(table))}
        self.owner = {words(c.name): t for t in tables for c in t.columns if self.names.names_itself(t, c)}
        for table in tables:
            for column in table.columns:
                if column is self.main.get(table) or (column.name,) in table.unique:
                    self.names.add(Target(table, column), column is self.main.get(table))

    def _main_key(self, table: Table) -> Column | None:
        """The primary key, or else a column that looks and behaves like one."""
        if len(table.primary_key) == 1:
            return table.column(table.primary_key[0])
        for column in table.columns:
            if self.names.names_itself(table, column) and self.evidence.sample(table, column).is_unique:
                return column
        first = table.columns[0] if table.columns and not table.primary_key else None
        if first and looks_like_key(first.name):
            sample = self.evidence.sample(table, first)
            return first if sample.is_unique and sample.filled > 1 else None
        return None

    def keys(self) -> Iterator[ForeignKey]:
        single = {table: list(self._single_keys(table)) for table in self.tables}
        composite = self._composite_keys(single)
        for table in self.tables:
            yield from composite[table]
            covered = {name for key in composite[table] for name in key.columns}
            yield from (key for key in single[table] if key.columns[0] not in covered)

    def _may_connect(self, child: Table, parent: Table) -> bool:
        if child is parent:
            return not self.schema.keys_from(child) and not self.schema.keys_to(child)
        return self.group[child] is not self.group[parent]

    def _comparable(self, one: Column, other: Column) -> bool:
        if self.schema.dialect == "sqlite" or one.kind == other.kind != "other":
            return True
        return {one.kind, other.kind} <= NUMERIC or one.declared_type == other.declared_type

    def _single_keys(self, table: Table) -> Iterator[ForeignKey]:
        declared = {name for key in self.schema.keys_from(table) for name in key.columns}
        fits = {column: self._fits(table, column) for column in table.columns if column.name not in declared}
        self.evidence.read(table, [column for column, targets in fits.items() if targets])
        for column, targets in fits.items():
            best = _only_best(self._confirmed(table, column, targets))
            if best and self._may_connect(table, best.table):
                yield ForeignKey(table, (column.name,), best.table, (best.column.name,), inferred=True)

    def _fits(self, table: Table, column: Column) -> dict[Target, tuple[Fit, int]]:
        is_main = column is self.main.get(table)
        if is_main and self.names.names_itself(table, column):
            return {}
        fits = self.names.fits(table, column)
        if is_main:  # one to one, which takes a name that is more the other table's than this one's
            own = self._claim(Target(table, column))
            fits = {t: fit for t, fit in fits.items() if fit[0] >= Fit.SHARED and self._claim(t, fit[0]) > own}
        elif stem(column.name) and self.owner.get(words(column.name), table) is not table:
            # `team_id` means the table team, and no other, even where team has no unique key.
            fits = {target: fit for target, fit in fits.items() if fit[0] >= Fit.SHARED}
        elif self.is_small and column.kind in _KEY_KINDS:
            fits = {Target(t, key): (Fit.NONE, 0) for t, key in self.main.items() if t is not table} | fits
        fits = {target: fit for target, fit in fits.items() if target.table is not table or fit[0] > Fit.FAINT}
        if not any(self._may_connect(table, target.table) for target in fits):
            return {}
        return {target: fit for target, fit in fits.items() if self._comparable(column, target.column)}

    def _confirmed(self, table: Table, column: Column, fits: dict[Target, tuple[Fit, int]]) -> Iterator[Candidate]:
        best_fit = max((fit for fit, _ in fits.values()), default=Fit.NONE)
        for target, (fit, letters) in fits.items():
            if fit < Fit.SHARED and best_fit is Fit.CLEAR:
                continue
            child, parent = self.evidence.sample(table, column), self.evidence.sample(*target)
            if fit <= Fit.FAINT and not _is_distinctive(child, parent, fit is Fit.FAINT or looks_like_key(column.name)):
                continue
            share = self.evidence.containment(child, *target)
            if self._is_plausible(column, target, fit) if share is None else share >= CONTAINED.get(fit, 1):
                coverage = len(child.values) / max(1, len(parent.values))
                nearby = target.table.namespace == table.namespace
                yield Candidate((fit, letters, nearby, *self._claim(target), share or 0, coverage), target)

    def _claim(self, target: Target, fit: Fit = Fit.NONE) -> tuple[int, bool]:
        """Of tables with the same key, the parent is the one that it is named after, or else that declares it."""
        is_declared = target.table.primary_key == (target.column.name,)
        return max(int(fit >= Fit.ROLE), self.names.owns_name(target)), is_declared

    def _is_plausible(self, column: Column, target: Target, fit: Fit) -> bool:
        """Without rows, a key takes a good name and the same kind of values."""
        kinds = {column.kind, target.column.kind}
        alike = len(kinds - {"other"}) <= 1 or kinds <= NUMERIC
        return fit is Fit.CLEAR or (alike and (fit >= Fit.SHARED or (fit is Fit.LOOSE and looks_like_key(column.name))))

    def _composite_keys(self, single: dict[Table, list[ForeignKey]]) -> dict[Table, list[ForeignKey]]:
        """A table that repeats all columns of another's primary key points to it, unless that key only links tables."""
        holders: dict[str, list[Table]] = defaultdict(list)
        for table in self.tables:
            for column in table.columns:
                holders[column.name.casefold()].append(table)
        found: dict[Table, list[ForeignKey]] = defaultdict(list)
        for parent in self.tables:
            names = parent.primary_key
            linking = {name for key in (*single[parent], *self.schema.keys_from(parent)) for name in key.columns}
            if len(names) > 1 and any(looks_like_key(name) and name not in linking for name in names):
                for child in min((holders[name.casefold()] for name in names), key=len):
                    if child is not parent and (key := self._composite_key(child, parent)):
                        found[child].append(key)
        return found

    def _composite_key(self, child: Table, parent: Table) -> ForeignKey | None:
        columns = [column for name in parent.primary_key if (column := child.find(name))]
        names = tuple(column.name for column in columns)
        if len(names) < len(parent.primary_key) or set(names) == set(child.primary_key):
            return None
        pairs = zip(columns, map(parent.column, parent.primary_key), strict=True)
        fits = self._may_connect(child, parent) and all(self._agree(child, one, parent, other) for one, other in pairs)
        return ForeignKey(child, names, parent, parent.primary_key, inferred=True) if fits else None

    def _agree(self, child: Table, column: Column, parent: Table, key: Column) -> bool:
        share = self.evidence.containment(self.evidence.sample(child, column), parent, key)
        return self._comparable(column, key) and (share is None or share >= CONTAINED[Fit.LOOSE])


def _is_distinctive(child: Sample, parent: Sample, is_hinted: bool) -> bool:
    """Whether values lie in a key in a way that chance does not explain, as it does for any small numbers."""
    if len(child.values) < 3 or not child.values.keys() <= parent.values.keys():
        return False
    if not all(value.isdecimal() for value in parent.values):
        return not all(value.isdecimal() or len(value) < 2 for value in child.values)
    largest = max(map(int, child.values))
    density = sum(int(value) <= largest for value in parent.values) / (largest + 1)
    is_sparse = density < 0.5 and density ** len(child.values) < 1e-4
    return is_sparse or (is_hinted and len(child.values) >= len(parent.values) / 2)


def _only_best(candidates: Iterable[Candidate]) -> Target | None:
    """A tie is no answer. Nor is a choice among several tables whose values fit and whose names do not."""
    ranked: Sequence[Candidate] = sorted(candidates, key=lambda candidate: candidate.rank, reverse=True)
    if len(ranked) > 1 and (ranked[0].rank == ranked[1].rank or ranked[0].rank[0] == ranked[1].rank[0] <= Fit.FAINT):
        return None
    return ranked[0].target if ranked else None
