"""The value index of one database. It is built again when the data changes."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

from sqlglot import exp

from semql.database.cell_index.cache import cached_scan
from semql.database.cell_index.matching import Matcher, ValueMatch, closest
from semql.database.cell_index.quirks import Quirks, quirks_of
from semql.database.cell_index.scan import ColumnProfile, Scanned, Track
from semql.database.cell_index.source import CellSource
from semql.database.cell_index.spelling import key_of, words_of
from semql.database.engines.base import Deadline, Engine
from semql.database.lineage import place_of
from semql.database.probes import LONGEST_CELL, Probe, as_string, literals, reference, short_cell
from semql.database.secrets import Secrets
from semql.schema import NUMERIC, TEMPORAL, Column, Schema, Table

LIVE_SECONDS = 0.5  # for one query on a column that the index does not cover
QUIRK_SECONDS = 0.2  # for the odd cells of one column, past its first rows
QUICK_BUILD = 0.5  # seconds; a slower index takes at most a twentieth of the time, however busy the database is


class _Snapshot:
    def __init__(self, source: CellSource, track: Track) -> None:
        started = time.monotonic()
        self.version = source.engine.data_version()
        scanned = cached_scan(source, track)
        self.columns = {place_of(found.table, found.column): found for found in scanned}
        self.matcher = Matcher(scanned, source.bypassing)
        self.looked_up: dict[tuple[Table, str, str], str | None] = {}
        self.too_slow: set[tuple[Scanned, int]] = set()  # the columns, and ways to ask, that ran out of time
        self.quirks: dict[Scanned, Quirks] = {}
        self.too_long: set[Table] = set()  # to be searched for odd cells
        self.stale = False
        self.checked = time.monotonic()
        took = self.checked - started
        self.keep_until = self.checked + (20 * took if took > QUICK_BUILD else 0)


class ValueIndex:
    """Built on first use. `track` wraps the lists that the build works through, to show progress."""

    def __init__(self, engine: Engine, schema: Schema, secrets: Secrets, track: Track = iter) -> None:
        self._engine, self._source, self._track = engine, CellSource(engine, schema, secrets), track
        self._snapshot: _Snapshot | None = None
        self._lock = threading.Lock()

    def _current(self) -> _Snapshot:
        with self._lock:
            snapshot, now = self._snapshot, time.monotonic()
            if snapshot and now - snapshot.checked >= self._engine.poll_seconds:
                version, snapshot.checked = self._engine.data_version(), now
                if version != snapshot.version:
                    snapshot.version, snapshot.stale, snapshot.looked_up = version, True, {}
            if snapshot is None or (snapshot.stale and now >= snapshot.keep_until):
                snapshot = self._snapshot = None  # frees the old one first
                snapshot = self._snapshot = _Snapshot(self._source, self._track)
            return snapshot

    def search(self, question: str, is_word: Callable[[str], bool] | None = None) -> list[ValueMatch]:
        """The spans that spell a cell: exact matches, then misspellings, then parts of cells. They may overlap.

        A lower-case word that `is_word` accepts is never taken for a misspelling of another.
        """
        snapshot = self._current()
        return snapshot.matcher.search(question, not snapshot.stale, is_word)

    def profile(self, table: Table, column: Column) -> ColumnProfile:
        """When unsure, a nullable column is said to hold NULLs."""
        snapshot = self._current()
        profile = snapshot.columns[place_of(table, column)].profile
        return profile._replace(has_nulls=column.nullable, complete=False) if snapshot.stale else profile

    def quirks(self, table: Table, column: Column) -> Quirks:
        """Where the cells are not what the column's type suggests. The rest of a long table is searched briefly."""
        snapshot = self._current()
        scanned = snapshot.columns[place_of(table, column)]
        may_be_odd = self._engine.dialect == "sqlite" or column.kind in TEMPORAL or column.kind == "text"
        is_unasked = scanned not in snapshot.quirks and scanned.table not in snapshot.too_long
        if scanned.has_more_rows and may_be_odd and is_unasked:
            probe = Probe(self._engine, self._odd_cells(scanned), QUIRK_SECONDS)
            cells = {cell for row in probe for cell in row if cell is not None}.union(scanned.profile.samples)
            snapshot.quirks[scanned] = scanned.quirks.merged(quirks_of(column, cells))
            if not probe.finished:
                snapshot.too_long.add(scanned.table)
        return snapshot.quirks.get(scanned, scanned.quirks)

    def _odd_cells(self, scanned: Scanned) -> exp.Select:
        """Blanks and sentinels sort first or last, and in SQLite any text sorts after all numbers."""
        table, column = scanned.table, scanned.column
        cell = short_cell(column, self._engine.dialect)
        if self._engine.dialect == "sqlite" and column.kind in NUMERIC:
            return self._source.select(table, cell).where(reference(column.name) >= "").distinct().limit(100)
        return self._source.select(table, exp.Min(this=cell), exp.Max(this=cell.copy()))

    def lookup(self, table: Table, column: Column, text: str) -> str | None:
        """The cell that `text` spells, as it is stored."""
        snapshot = self._current()
        scanned = snapshot.columns[place_of(table, column)]
        cells = snapshot.matcher.by_key.get(key_of(words_of(text)), [])
        for cell in closest((cell for cell in cells if cell.source is scanned), text):
            if cell.value == text or cell.words.strip():  # two cells of punctuation alone are not the same
                return cell.value
        if scanned.covered and not snapshot.stale and len(text) <= LONGEST_CELL:
            return None
        if len(snapshot.looked_up) > 10_000:
            snapshot.looked_up = {}
        asked, remembered = (table, column.name, text), snapshot.looked_up
        if asked not in remembered:
            remembered[asked] = self._ask_database(scanned, text, snapshot.too_slow)
        return remembered[asked]

    def _ask_database(self, scanned: Scanned, text: str, too_slow: set[tuple[Scanned, int]]) -> str | None:
        """The usual spellings first, which an index of the database can answer, then a scan that ignores case."""
        column = scanned.column
        if column.kind not in ("text", "other"):
            return None
        spellings = literals(dict.fromkeys([text, text.title(), text.upper(), text.lower(), text.capitalize()]))
        lowered = exp.Lower(this=as_string(column)).eq(exp.Lower(this=exp.Literal.string(text)))
        for way, condition in enumerate([reference(column.name).isin(*spellings), lowered]):
            if (scanned, way) in too_slow:
                break
            deadline = Deadline(LIVE_SECONDS)
            query = self._source.select(scanned.table, as_string(column)).where(condition).limit(1)
            for (cell,) in list(Probe(self._engine, query, LIVE_SECONDS)):
                return str(cell)
            if deadline.passed():
                too_slow.add((scanned, way))
                break
        return None
