"""Reading the distinct values of every column, within a budget of time and memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from semql.database.cell_index.quirks import Quirks, quirks_of
from semql.database.cell_index.source import CellSource
from semql.database.engines.base import Deadline
from semql.database.lineage import place_of
from semql.database.probes import LONGEST_CELL, Probe, short_cell
from semql.database.secrets.contents import contains_secret
from semql.schema import TEMPORAL, Column, Table

SECONDS = 4.0  # for a whole database
TEXTS = 200_000  # distinct texts kept for a whole database
CELLS = 2_000_000  # cells of first rows read for a whole database, and at most a fifth of that from one table
FIRST_ROWS = 25_000
FEW = 2_000  # a column with fewer distinct texts in its first rows is worth reading to the end
SAMPLES = 30


class ColumnProfile(NamedTuple):
    """`samples` are distinct values, commonest first, and `complete` says that the column holds no others.

    A column that `repeats` holds categories rather than names.
    """

    has_nulls: bool
    samples: tuple[Any, ...]
    complete: bool
    repeats: bool = False


@dataclass(eq=False)
class Scanned:
    """What was read of a column. `covered` says that `texts` holds each of its short texts.

    `quirks` are those of its first rows, and `has_more_rows` says that there are others.
    """

    table: Table
    column: Column
    profile: ColumnProfile
    texts: list[str] = field(default_factory=list)
    covered: bool = False
    quirks: Quirks = Quirks()
    has_more_rows: bool = False


Track = Callable[[list[Any]], Iterable[Any]]


def scan(source: CellSource, track: Track) -> list[Scanned]:
    """The first rows of each table, then of each view, then the rest of the columns that have few values."""
    deadline, ordered = Deadline(SECONDS), sorted(source.tables, key=lambda table: table.is_view)
    found: list[Scanned] = []
    cells, texts = CELLS, TEXTS
    for done, table in enumerate(track(ordered)):
        share = min(1.0, 8 / (len(ordered) - done))  # most tables are small and leave their share to the others
        fair = 0 if table.is_view else min(deadline.left() * share, SECONDS / 4)
        seconds = min(deadline.left(), max(fair, SECONDS / 16))  # in less, a server could not answer at all
        rows = min(FIRST_ROWS, max(100, int(min(cells * share, CELLS / 5)) // max(1, len(table.columns))))
        columns, read = _scan_table(source, table, rows, seconds)
        cells -= read * len(columns)
        texts -= _keep(columns, int(texts * share / 2))
        found += columns
    unfinished = [c for c in found if not c.covered and 0 < len(c.texts) < FEW and c.profile.repeats]
    unfinished = [column for column in unfinished if not column.table.is_view]
    for column in track(unfinished):
        texts -= _read_to_end(source, column, min(texts, 5 * FEW), min(deadline.left(), SECONDS / 2))
    return [_without_secrets(column, source) for column in found]


def _scan_table(source: CellSource, table: Table, limit: int, seconds: float) -> tuple[list[Scanned], int]:
    """Each column as its first rows show it, and the number of those rows."""
    counts: dict[Column, Counter[Any]] = {c: Counter() for c in table.columns if not source.secrets.is_known(table, c)}
    items = [short_cell(column, source.engine.dialect) for column in counts]
    probe = Probe(source.engine, source.select(table, *items).limit(limit + 1, copy=False), seconds)
    rows, read = iter(probe if items else ()), 0
    while batch := list(islice(rows, 2000)):
        read += len(batch)
        for count, cells in zip(counts.values(), zip(*batch, strict=True), strict=True):
            count.update(cells)
    whole = probe.finished and read <= limit
    scanned = [
        _summary(table, column, counts[column], whole)
        if column in counts and not source.secrets.judge(table, column, counts[column])
        else _unread(table, column)
        for column in table.columns
    ]
    return scanned, read


def _unread(table: Table, column: Column) -> Scanned:
    return Scanned(table, column, ColumnProfile(column.nullable, (), False))


def _without_secrets(scanned: Scanned, source: CellSource) -> Scanned:
    """A column that is no secret as a whole may still hold one here and there, as notes and settings do."""
    table, column, profile = scanned.table, scanned.column, scanned.profile
    if source.secrets.is_known(table, column):  # a view's column may have been read before its source
        return _unread(table, column)
    if place_of(table, column) not in source.secrets.cleared:
        secrets = {cell for cell in (*scanned.texts, *profile.samples) if type(cell) is str and contains_secret(cell)}
        if secrets:
            samples = tuple(cell for cell in profile.samples if cell not in secrets)
            texts = [text for text in scanned.texts if text not in secrets]
            return replace(
                scanned, profile=profile._replace(samples=samples, complete=False), texts=texts, covered=False
            )
    return scanned


def _is_short(value: Any) -> bool:
    return len(value) <= LONGEST_CELL if isinstance(value, str) else not isinstance(value, bytes)


def _summary(table: Table, column: Column, count: Counter[Any], whole: bool) -> Scanned:
    has_nulls = bool(count.pop(None, 0)) or (column.nullable and not whole)
    if column.kind == "blob":
        return Scanned(table, column, ColumnProfile(has_nulls, (), False), covered=True)
    ranked = [value for value, _ in count.most_common()]
    samples = tuple(islice(filter(_is_short, ranked), SAMPLES))
    profile = ColumnProfile(has_nulls, samples, whole and len(samples) == len(ranked), 2 * len(ranked) <= count.total())
    scanned = Scanned(table, column, profile, quirks=quirks_of(column, ranked), has_more_rows=not whole)
    if column.kind not in TEMPORAL:
        scanned.texts = [value for value in ranked if type(value) is str and len(value) <= LONGEST_CELL]
        scanned.covered = whole
    return scanned


def _keep(columns: list[Scanned], room: int) -> int:
    """Cuts the longest lists of texts until all fit, and returns how many are kept."""
    kept = 0
    for done, column in enumerate(sorted(columns, key=lambda column: len(column.texts))):
        share = max(SAMPLES, (room - kept) // (len(columns) - done))
        column.covered &= len(column.texts) <= share
        del column.texts[share:]
        kept += len(column.texts)
    return kept


def _read_to_end(source: CellSource, column: Scanned, limit: int, seconds: float) -> int:
    """Adds the texts of the column's later rows, and returns how many were new."""
    query = source.select(column.table, short_cell(column.column, source.engine.dialect))
    probe = Probe(source.engine, query.distinct().limit(max(0, limit) + 1), seconds)
    cells, known = [cell for (cell,) in probe], set(column.texts)
    new = [cell for cell in cells if type(cell) is str and _is_short(cell) and cell not in known]
    column.texts += new
    column.covered = probe.finished and len(cells) <= limit
    if column.covered:
        samples = tuple(dict.fromkeys([*column.profile.samples, *new]))[:SAMPLES]
        column.profile = ColumnProfile(None in cells, samples, len(samples) == len(cells) - (None in cells), True)
    return len(new)
