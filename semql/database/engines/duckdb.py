"""A DuckDB file, opened read-only and with no access to other files or to the network."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlglot import exp

from semql.database.engines.base import Deadline
from semql.database.engines.driven import DrivenEngine, import_driver
from semql.database.probes import Probe, select
from semql.database.reflection.catalogs import DUCKDB
from semql.errors import ExecutionError, SourceError
from semql.schema import Schema, Table

_CONFIG = {"enable_external_access": False, "autoinstall_known_extensions": False, "temp_directory": ""}


class DuckDBEngine(DrivenEngine):
    """While it is open, no other program can write to the file, so its data never changes."""

    dialect = "duckdb"
    catalog = DUCKDB

    def __init__(self, path: Path) -> None:
        self.label = str(path)
        self.driver = import_driver("duckdb", "duckdb")
        try:
            self._database = self.driver.connect(str(path.resolve()), read_only=True, config=_CONFIG)
        except self.driver.Error as error:
            raise SourceError(f"Cannot read {path}: {self._reason(error)}.") from None

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        schema = super().read_schema(namespaces)
        tables = [table for table in schema.tables if not table.is_view or self._works(table)]
        return Schema(tables, schema.foreign_keys, schema.dialect, schema.default_namespace)

    def _works(self, view: Table) -> bool:
        probe = Probe(self, select(view, exp.Star()).limit(0), 5)
        return not list(probe) and probe.finished

    @contextmanager
    def _connection(self) -> Iterator[Any]:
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

    def close(self) -> None:
        self._database.close()
