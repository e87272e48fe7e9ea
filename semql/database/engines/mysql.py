"""MySQL and MariaDB. Each query runs in a read-only session."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy
from sqlglot import Token, TokenType, exp, tokenize
from sqlglot.errors import TokenError

from semql.database.engines.base import Deadline
from semql.database.engines.dbapi import CATALOG_SECONDS, import_driver
from semql.database.engines.server import CONNECT_SECONDS, ServerEngine
from semql.database.reflection.catalogs import MYSQL, read_catalog
from semql.database.reflection.drafts import pick_namespaces
from semql.errors import ExecutionError, SemQLError
from semql.schema import Schema

_SYSTEM = {"information_schema", "mysql", "performance_schema", "sys"}
_STARTS = {TokenType.SELECT, TokenType.WITH, TokenType.L_PAREN, TokenType.SHOW}


class MySQLEngine(ServerEngine):
    dialect = "mysql"
    version_query = (
        "show global status where variable_name rlike '^Com_(insert|update|delete|replace|load|truncate|commit)'"
    )

    def __init__(self, url: sqlalchemy.URL, timeout: float | None) -> None:
        self.driver = import_driver("pymysql", "mysql")
        self._database = url.database
        silence = min(max(timeout, CATALOG_SECONDS) + CONNECT_SECONDS, 86_400) if timeout else None
        arguments = {"charset": "utf8mb4", "connect_timeout": CONNECT_SECONDS, "read_timeout": silence}
        super().__init__(url, "mysql+pymysql", arguments | {"local_infile": False})

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        """A server holds unrelated databases, so by default only the URL's own is read."""
        known = {name for (name,) in self._fetch("show databases")} - (_SYSTEM - {self._database})
        wanted = pick_namespaces(known, namespaces or ([self._database] if self._database else []))
        here = exp.column("table_schema").isin(*map(exp.Literal.string, sorted(wanted) or [""])).sql("mysql")
        return read_catalog(MYSQL, lambda sql: self._fetch(sql.replace("{here}", here)), self.dialect, ())

    def _cursor(self, connection: Any) -> Any:
        return connection.cursor(self.driver.cursors.SSCursor)

    def _execute(self, cursor: Any, sql: str, deadline: Deadline) -> None:
        tokens = _tokens(sql)
        if not _is_plain_query(tokens):
            raise ExecutionError(f"{self.label} is open read-only, and runs nothing but a plain SELECT.")
        version = cursor.connection.get_server_info()
        is_mariadb = "MariaDB" in version
        is_old = not is_mariadb and tuple(map(int, re.findall(r"\d+", version)[:3])) < (8, 0, 31)
        if is_old and any(token.token_type in (TokenType.INTERSECT, TokenType.EXCEPT) for token in tokens):
            raise ExecutionError(f"MySQL {version} has no INTERSECT or EXCEPT. Write the query with `in` or `exists`.")
        # The server keeps the limit too, in case this process dies; but its clock would also cut a long export.
        seconds = min(deadline.seconds + 0.5, 86_400) if deadline.seconds and not deadline.per_batch else 0
        limit = f"max_statement_time = {seconds}" if is_mariadb else f"max_execution_time = {round(1000 * seconds)}"
        cursor.execute("set session transaction read only")
        # Some modes change how strings are quoted, and the default limits cut results without an error.
        cursor.execute(
            f"set session {limit}, sql_mode = '', group_concat_max_len = 16777216, net_write_timeout = 3600,"
            "sql_select_limit = 18446744073709551615"
        )
        cursor.execute(sql)

    def _cancel(self, connection: Any) -> None:
        with self._connection() as other, other.cursor() as cursor:
            cursor.execute(f"kill query {connection.thread_id():d}")

    def _finish(self, connection: Any, cursor: Any) -> None:
        """Closing the cursor reads all remaining rows, so the query is stopped first."""
        result = cursor._result
        if result is not None and result.unbuffered_active:
            with suppress(self.driver.Error, SemQLError):
                self._cancel(connection)
            result.unbuffered_active = False
            connection._force_close()  # after `close`, the pool's own closing would fail and log a traceback
        super()._finish(connection, cursor)


def _tokens(sql: str) -> list[Token]:
    try:
        return tokenize(sql, "mysql")
    except TokenError:
        return []


def _is_plain_query(tokens: list[Token]) -> bool:
    """A read-only session still lets a statement change settings or write a file, also from inside a comment."""
    hides_code = any(re.match("M?!", comment) for token in tokens for comment in token.comments)
    writes_file = any(token.token_type is TokenType.INTO for token in tokens)
    return bool(tokens) and tokens[0].token_type in _STARTS and not hides_code and not writes_file
