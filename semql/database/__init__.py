"""A read-only database: its schema, its cell values, and the rows of queries."""

from __future__ import annotations

import os
from collections.abc import Container, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Self

import semql
from semql.database.engines import open_engine
from semql.database.engines.base import Cursor, Deadline
from semql.database.keys import infer_keys
from semql.errors import SemQLError, SourceError
from semql.schema import Schema

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex
    from semql.database.cell_index.scan import Track
    from semql.database.result import Result
    from semql.tree import Query

TIMEOUT = 30.0  # seconds


class Database:
    """A SQLite or DuckDB file, a SQLAlchemy URL, or a `.sql` file of DDL. Threads may share one.

    - `values`: whether cells may be read to recognise values and to confirm inferred keys.
    - `infer_keys`: whether to look for foreign keys that nobody declared.
    - `settings`: a TOML file of keys, readable names, synonyms, and what to hide.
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
        self.timeout = timeout
        self._engine = open_engine(source, timeout)
        self._reads_cells = values and self._engine.has_rows
        self._track = track
        self._values: dict[None, ValueIndex] = {}
        try:
            self.schema = self._load([schemas] if isinstance(schemas, str) else schemas, settings, infer_keys)
        except BaseException:
            self.close()
            raise

    def _load(self, namespaces: Sequence[str], path: str | os.PathLike[str] | None, infers: bool) -> Schema:
        schema = self._engine.read_schema(namespaces)
        if not schema.tables:
            raise SourceError(f"{self._engine.label} has no tables that can be read.")
        removed: Container[str] = ()
        if path is not None:
            from semql.database.settings import apply_settings

            schema, removed = apply_settings(schema, Path(path))
        inferred = infer_keys(schema, self._engine if self._reads_cells else None) if infers else []
        keys = [*schema.foreign_keys, *(key for key in inferred if str(key) not in removed)]
        return Schema(schema.tables, keys, schema.dialect, schema.default_namespace)

    def __repr__(self) -> str:
        return f"Database({self._engine.label!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.close()

    @property
    def has_rows(self) -> bool:
        """False for a file of DDL."""
        return self._engine.has_rows

    @property
    def values(self) -> ValueIndex | None:
        """The index of cell values, or None where cells may not or cannot be read."""
        if self._reads_cells and not self._values:
            from semql.database.cell_index import ValueIndex

            self._values.setdefault(None, ValueIndex(self._engine, self.schema, self._track))
        return self._values.get(None)

    def run(self, query: Query | str) -> Result:
        """All rows of a query, given as a tree or as SemQL text."""
        tree = semql.parse(query) if isinstance(query, str) else query
        return self._result(semql.to_sql(tree, self.schema), str(tree))

    def run_sql(self, sql: str) -> Result:
        """All rows of one SQL query in the database's own dialect."""
        return self._result(sql, None)

    def stream_sql(self, sql: str) -> AbstractContextManager[Cursor]:
        """A context of (column names, iterator of rows) in constant memory. The timeout holds for each batch."""
        return self._engine.cursor(sql, Deadline(self.timeout, per_batch=True))

    def _result(self, sql: str, text: str | None) -> Result:
        from semql.database.result import Result

        with self._engine.cursor(sql, Deadline(self.timeout)) as (columns, rows):
            return Result(columns, list(rows), sql, text)
