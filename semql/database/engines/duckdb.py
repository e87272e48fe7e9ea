"""A DuckDB file, read-only and with no access to the network, or to any file but the Parquet behind its views."""

from __future__ import annotations

import threading
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakSet

from sqlglot import exp

from semql.database.engines.base import Deadline, file_stamp
from semql.database.engines.dbapi import DriverEngine, import_driver
from semql.database.engines.duckdb_access import CONFIG, confine, literal, parquet_behind_views
from semql.database.probes import Probe, select
from semql.database.reflection.catalogs import DUCKDB
from semql.errors import ExecutionError, SourceError
from semql.schema import Schema, Table

_OPEN: WeakSet[DuckDBEngine] = WeakSet()
_REOPENING = threading.RLock()


class DuckDBQueries(DriverEngine):
    """Runs queries on `_database`, which `data_version` keeps up to date."""

    dialect = "duckdb"
    catalog = DUCKDB
    _database: Any

    def schema_version(self) -> Hashable:
        return self.data_version()

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        self.data_version()
        try:
            connection = self._database.cursor()
        except self.driver.Error:
            raise ExecutionError(f"{self.label} has been closed.") from None
        with closing(connection):
            yield connection

    def _cursor(self, connection: Any) -> Any:
        return connection

    def _execute(self, cursor: Any, sql: str, deadline: Deadline) -> None:
        statements = cursor.extract_statements(sql)
        if [statement.type for statement in statements] != [self.driver.StatementType.SELECT]:
            raise ExecutionError(f"{self.label} is open read-only, and runs nothing but one SELECT.")
        cursor.execute(statements[0])

    def _cancel(self, connection: Any) -> None:
        connection.interrupt()


class DuckDBEngine(DuckDBQueries):
    """While it is open, no other program can write to the file, so its data changes only if it is replaced."""

    _stamp: Hashable

    def __init__(self, path: Path) -> None:
        self.label = str(path)
        self.driver = import_driver("duckdb", "duckdb")
        self._path = path.absolute()
        with _REOPENING:
            self._connect()
            _OPEN.add(self)

    def _connect(self) -> None:
        stamp = file_stamp(self._path)
        # DuckDB gives a process one instance for a path, for as long as any connection to it is open.
        for engine in _OPEN:
            if engine._path.resolve() == self._path.resolve() and engine._stamp != stamp:
                engine._database.close()
        try:
            self._database = self.driver.connect(str(self._path.resolve()), read_only=True, config=CONFIG)
            self._confine()
        except self.driver.Error as error:
            raise SourceError(f"Cannot read {self.label}: {self._reason(error)}.") from None
        self._stamp = stamp

    def _confine(self) -> None:
        folder = self._path.resolve().parent
        parquet = parquet_behind_views(self._database, folder)
        self._parquet = sorted({path for files in parquet.values() for path in files})
        # Another engine of this process may have confined the instance already.
        if not self._database.execute("SELECT current_setting('lock_configuration')").fetchall()[0][0]:
            self._database.execute(f"SET GLOBAL file_search_path = {literal(str(folder))}")
            confine(self._database, self._parquet, parquet)

    @property
    def files(self) -> list[Path]:
        return self._parquet

    def data_version(self) -> Hashable:
        """Opens the file again if it has been replaced."""
        with _REOPENING:
            stamp = file_stamp(self._path)
            if self in _OPEN and stamp not in (None, self._stamp):
                self._connect()
            return self._stamp, *map(file_stamp, self._parquet)

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        schema = super().read_schema(namespaces)
        return schema.with_tables({table: table for table in schema.tables if not table.is_view or self._works(table)})

    def _works(self, view: Table) -> bool:
        probe = Probe(self, select(view, exp.Star()).limit(0), 5)
        return not list(probe) and probe.finished

    def close(self) -> None:
        with _REOPENING:
            _OPEN.discard(self)
            self._database.close()
