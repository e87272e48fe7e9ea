"""The dialects that sqlglot writes, by translation from DuckDB's."""

from __future__ import annotations

import sqlglot
from sqlglot.errors import ErrorLevel, SqlglotError

from semql.compiler.dialects.duckdb import DuckDB
from semql.errors import UnsupportedError, did_you_mean


class Translated(DuckDB):
    row_ids = ()
    folds_names = True

    def __init__(self, name: str) -> None:
        known = [dialect.value for dialect in sqlglot.Dialects if dialect.value]
        if name not in known:
            raise UnsupportedError(f"There is no dialect {name!r}.{did_you_mean(name, known)}")
        super().__init__("duckdb")
        self.label = name

    def finish(self, sql: str, pretty: bool) -> str:
        text = super().finish(sql, pretty)
        try:
            return sqlglot.transpile(text, "duckdb", self.label, pretty=pretty, unsupported_level=ErrorLevel.RAISE)[0]
        except SqlglotError as error:
            raise UnsupportedError(f"sqlglot cannot write this query for {self.label}: {error}") from None
