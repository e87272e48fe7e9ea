"""The engine over data files. It reads them once, and again when one of them has changed."""

from __future__ import annotations

import threading
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import duckdb

from semql.database.engines.base import file_stamp
from semql.database.engines.duckdb import DuckDBQueries
from semql.database.engines.duckdb_access import CONFIG, confine, literal
from semql.database.files import PARQUET, data_files, parts_of
from semql.database.files.loader import load_files
from semql.database.files.options import FileSettings
from semql.database.settings import Settings
from semql.errors import SourceError
from semql.schema import Schema, Table


class FilesEngine(DuckDBQueries):
    driver = duckdb

    def __init__(self, source: Path, settings: Settings) -> None:
        self.label = str(source)
        self._source = source.absolute()
        self._settings = FileSettings(settings.top.section("files"), str(settings.path))
        # Saved pairs are JSON lines too, and the default file may be there before the settings name it.
        self._not_data = {settings.examples, self._source / "corrections.jsonl"} - {self._source}
        self._lock = threading.RLock()
        self._is_closed = False
        self._load()

    def _listed(self) -> list[Path]:
        try:
            return [path for path in data_files(self._source) if path not in self._not_data]
        except OSError as error:
            raise SourceError(f"Cannot read {self.label}: {error.strerror}.") from None

    @property
    def files(self) -> list[Path]:
        return [part for path in self._listed() for part in parts_of(path)]

    def _stamps(self) -> Hashable:
        return tuple((path, file_stamp(path)) for path in self.files)

    def _load(self) -> None:
        stamps, paths = self._stamps(), self._listed()
        if not paths:
            raise SourceError(f"{self.label} is a folder with no CSV, TSV, Parquet, JSON lines or Excel files.")
        if not self._source.exists():
            raise SourceError(f"There is no file {self.label}.")
        labels = {path: str(self.label / path.relative_to(self._source)) for path in paths}
        database = self._new_database()
        try:
            tables, notes = load_files(database, labels, self._settings)
            if not tables:
                raise SourceError(" ".join([f"{self.label} is empty.", *notes]))
            confine(database, [part for path in paths if path.suffix.lower() in PARQUET for part in parts_of(path)])
        except BaseException:
            database.close()
            raise
        # An earlier database is not closed, so that its running queries can end. It goes with the last of them.
        self._database, self._tables, self._loaded_stamps = database, tables, stamps
        self.notes = [*(note for table in tables.values() for note in table.notes), *notes]

    def _new_database(self) -> Any:
        database = duckdb.connect(":memory:", config=CONFIG)
        database.execute("SET enable_progress_bar = false")
        if limit := self._settings.memory_limit:
            try:
                database.execute(f"SET memory_limit = {literal(limit)}")
            except duckdb.Error:
                raise self._settings.section.error("memory_limit", 'memory_limit must be like "4GB".') from None
        return database

    def data_version(self) -> Hashable:
        with self._lock:
            if not self._is_closed and self._stamps() != self._loaded_stamps:
                self._load()
            return self._loaded_stamps

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        schema = super().read_schema(namespaces)
        return schema.with_tables({table: self._described(table) for table in schema.tables})

    def _described(self, table: Table) -> Table:
        """To the user, and so to the inference of keys, a Parquet file is a table and no view."""
        units = self._tables[table.name].units
        columns = tuple(replace(column, unit=units.get(column.name, "")) for column in table.columns)
        # `has_hidden` keeps the compiler from asking for a `rowid`, which a view lacks.
        return replace(table, columns=columns, is_view=False, view_sql="", has_hidden=table.is_view)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._database.close()
