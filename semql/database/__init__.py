"""A read-only database: its schema, its cell values, and the rows of queries."""

from __future__ import annotations

import os
import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from semql.database.cache_folder import remove_old_caches
from semql.database.engines import locate, open_engine
from semql.database.engines.base import Cursor, Deadline, Engine
from semql.database.files import is_data_source
from semql.database.loading import Loaded, load
from semql.database.settings import Settings
from semql.errors import SemQLError
from semql.schema import Column, Schema, Table

if TYPE_CHECKING:
    from sqlalchemy import URL

    from semql.database.cell_index import ValueIndex
    from semql.database.cell_index.scan import Track
    from semql.database.result import Result
    from semql.tree import Query

TIMEOUT = 30.0  # seconds


class Database:
    """A SQLite or DuckDB file, a data file or a folder of them, a URL, or a `.sql` file. Threads may share one.

    - `values`: whether cells may be read to recognise values and to confirm inferred keys.
    - `infer_keys`: whether to look for foreign keys that nobody declared.
    - `settings`: a TOML file of keys, names, definitions and what to hide. By default, `shop.semql.toml` beside
      `shop.sqlite`, if there is one.
    - `schemas`: the named schemas to read. By default, all that are not the engine's own.
    - `timeout`: seconds that a query may take, or None for no limit.
    - `track`: wraps the lists that long work goes through, to show progress. `tqdm` fits.
    """

    def __init__(
        self,
        source: str | os.PathLike[str],
        *,
        values: bool = True,
        infer_keys: bool = True,
        settings: str | os.PathLike[str] | None = None,
        schemas: Sequence[str] = (),
        timeout: float | None = TIMEOUT,
        track: Track = iter,
    ) -> None:
        if timeout is not None and not timeout >= 0:
            raise SemQLError(f"The timeout must be a number of seconds, or 0 for no limit, and not {timeout}.")
        remove_old_caches()
        location = locate(source)
        self.timeout = timeout
        self._path = location.absolute() if isinstance(location, Path) else None
        self._settings = Settings.find(self._path, settings)
        self._engine = _open(location, self._settings, timeout)
        self._reads_cells = values and self._engine.has_rows
        namespaces = [schemas] if isinstance(schemas, str) else schemas
        self._load = partial(load, namespaces=namespaces, reads_cells=self._reads_cells, infers_keys=infer_keys)
        self._track = track
        self._index: ValueIndex | None = None
        self._is_closed = False
        self._lock = threading.RLock()
        try:
            self._schema_version = self._engine.schema_version()
            self._loaded = self._load(self._engine, self._settings)
        except BaseException:
            self.close()
            raise

    def __repr__(self) -> str:
        return f"Database({self.label!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True
        self._engine.close()

    def _current(self) -> Loaded:
        with self._lock:
            if self._is_closed:
                return self._loaded
            version = self._engine.schema_version()
            if version != self._schema_version or not self._loaded.uniqueness.still_holds():
                self._loaded = self._load(self._engine, self._settings)
                self._schema_version, self._index = version, None
            return self._loaded

    @property
    def schema(self) -> Schema:
        """The same object each time, until `define` is called or the database changes in a way that matters to it."""
        return self._current().schema

    @property
    def label(self) -> str:
        """Names the database in messages, and holds no password."""
        return self._engine.label

    @property
    def inputs(self) -> list[Path]:
        """The files that it reads, which no output may replace."""
        paths = (self._path, *self._engine.files, self.settings_path, self.examples)
        return [path for path in dict.fromkeys(paths) if path]

    @property
    def notes(self) -> list[str]:
        """What was left out of data files, such as a row of totals, and what was assumed about them."""
        return list(self._engine.notes)

    @property
    def has_rows(self) -> bool:
        """False for a file of DDL."""
        return self._engine.has_rows

    @property
    def values(self) -> ValueIndex | None:
        """The index of cell values, or None where cells may not or cannot be read."""
        with self._lock:
            loaded = self._current()
            if self._reads_cells and self._index is None:
                from semql.database.cell_index import ValueIndex

                self._index = ValueIndex(self._engine, loaded.schema, loaded.secrets, self._track)
            return self._index

    @property
    def settings_path(self) -> Path | None:
        """The settings file that is in use, or that `define` would make. None for a server with no settings."""
        return self._settings.path

    @property
    def examples(self) -> Path | None:
        """The file of saved pairs that the settings name. It may not exist yet."""
        return self._settings.examples

    def is_secret(self, table: Table, column: Column) -> bool:
        """By the settings, the column's name, its cells, or the columns that a view computes it from."""
        return self._current().secrets.is_secret(table, column)

    def define(self, name: str, meaning: str) -> Path:
        """Adds or replaces a definition in the settings file, whose path it returns.

        The definition holds at once. A mistake raises an error, and changes nothing.
        """
        return self._edit_settings("define", name.strip(), meaning.strip())

    def keep_examples(self) -> Path:
        """Where to save a pair. If the settings name no file yet, they get `examples = "corrections.jsonl"`."""
        if self.examples is None:
            self._edit_settings(None, "examples", "corrections.jsonl")
        assert self.examples is not None
        return self.examples

    def _edit_settings(self, section: str | None, name: str, value: str) -> Path:
        from semql.database.settings.editing import save, with_entry

        path = self._settings.path
        if path is None:
            raise SemQLError(f"{self.label} has no settings file to keep this in. Open it with --settings FILE.")
        with self._lock:
            settings = with_entry(path, section, name, value)
            loaded = self._load(self._engine, settings)
            save(path, settings.top.text)
            self._settings, self._loaded, self._index = settings, loaded, None
        return path

    def run(self, query: Query | str) -> Result:
        """All rows of a query, given as a tree or as SemQL text."""
        from semql.compiler import to_sql
        from semql.parser import parse

        tree = parse(query) if isinstance(query, str) else query
        return self._result(to_sql(tree, self.schema), str(tree))

    def run_sql(self, sql: str) -> Result:
        """All rows of one SQL query in the database's own dialect."""
        return self._result(sql, None)

    def stream_sql(self, sql: str, cancel: threading.Event | None = None) -> AbstractContextManager[Cursor]:
        """A context of (column names, iterator of rows) in constant memory. The timeout holds for each batch.

        Setting `cancel`, from any thread, stops the query with an `ExecutionError`.
        """
        return self._engine.cursor(sql, Deadline(self.timeout, per_batch=True, cancel=cancel))

    def _result(self, sql: str, text: str | None) -> Result:
        from semql.database.result import Result

        with self._engine.cursor(sql, Deadline(self.timeout)) as (columns, rows):
            return Result(columns, list(rows), sql, text)


def _open(location: Path | URL, settings: Settings, timeout: float | None) -> Engine:
    if isinstance(location, Path) and is_data_source(location):
        from semql.database.files.engine import FilesEngine

        return FilesEngine(location, settings)
    return open_engine(location, timeout)
