"""A `.sql` file of DDL: a schema with no rows."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from semql.database.engines.base import Deadline, Engine
from semql.database.reflection.ddl import read_ddl
from semql.errors import ExecutionError
from semql.schema import Schema


class ScriptEngine(Engine):
    has_rows = False

    def __init__(self, path: Path) -> None:
        self.label = str(path)
        self._path = path

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        return read_ddl(self._path, namespaces)

    def cursor(self, sql: str, deadline: Deadline) -> NoReturn:
        raise ExecutionError(f"{self.label} only describes a schema. To get rows, give the database itself.")

    def close(self) -> None:
        """Nothing stays open."""
