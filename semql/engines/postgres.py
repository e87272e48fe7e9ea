"""PostgreSQL. Each query is a cursor, which takes only one SELECT, in a read-only transaction."""

from __future__ import annotations

import math
from typing import Any

import sqlalchemy

from semql.engines.base import Deadline
from semql.engines.driven import import_driver
from semql.engines.server import CONNECT_SECONDS, ServerEngine
from semql.sources.catalogs import POSTGRES


class PostgresEngine(ServerEngine):
    dialect = "postgres"
    catalog = POSTGRES
    version_query = "select txid_current_snapshot()::text"

    def __init__(self, url: sqlalchemy.URL) -> None:
        self.driver = import_driver("psycopg", "postgres")
        defaults = {"connect_timeout": CONNECT_SECONDS, "application_name": "semql", "keepalives_idle": 15}
        arguments = {name: value for name, value in defaults.items() if name not in url.query}
        super().__init__(url, "postgresql+psycopg", arguments | {"client_encoding": "utf8", "prepare_threshold": None})

    def _execute(self, connection: Any, sql: str, deadline: Deadline) -> Any:
        connection.read_only = True
        # The server keeps the limit too, in case this process dies. Strings are quoted the standard way.
        limit = math.ceil(min(1000 * deadline.seconds + 500, 2**31 - 1)) if deadline.seconds else 0
        connection.execute(
            f"set local statement_timeout = {limit}; set local standard_conforming_strings = on;"
            "set local cursor_tuple_fraction = 1; set local jit = off"
        )
        cursor = connection.cursor("semql")
        try:
            return cursor.execute(sql)
        except BaseException:
            self._finish(connection, cursor)
            raise

    def _cancel(self, connection: Any) -> None:
        connection.cancel_safe(timeout=CONNECT_SECONDS)
