"""PostgreSQL. Each query is a cursor, which takes only one SELECT, in a read-only transaction."""

from __future__ import annotations

import math
from typing import Any

import sqlalchemy

from semql.database.engines.base import Deadline
from semql.database.engines.dbapi import import_driver
from semql.database.engines.server import CONNECT_SECONDS, ServerEngine
from semql.database.reflection.catalogs import POSTGRES

psycopg = import_driver("psycopg", "postgres")


class _DateOrText:
    """A loader for dates and times. One that Python cannot hold (`infinity`, `24:00`) comes as text."""

    format = psycopg.pq.Format.TEXT

    def __init__(self, oid: int, context: Any = None) -> None:
        self._load = psycopg.adapters.get_loader(oid, self.format)(oid, context).load

    def load(self, data: bytes) -> Any:
        try:
            return self._load(data)
        except (psycopg.DataError, NotImplementedError):  # the second, where the server does not write ISO dates
            return bytes(data).decode()


class PostgresEngine(ServerEngine):
    dialect = "postgres"
    driver = psycopg
    catalog = POSTGRES
    version_query = "select txid_current_snapshot()::text"

    def __init__(self, url: sqlalchemy.URL) -> None:
        defaults = {"connect_timeout": CONNECT_SECONDS, "application_name": "semql", "keepalives_idle": 15}
        arguments = {name: value for name, value in defaults.items() if name not in url.query}
        super().__init__(url, "postgresql+psycopg", arguments | {"client_encoding": "utf8", "prepare_threshold": None})

    def _cursor(self, connection: Any) -> Any:
        cursor = connection.cursor("semql")
        for name in ("date", "timestamp", "timestamptz", "time", "timetz", "interval"):
            cursor.adapters.register_loader(name, _DateOrText)
        return cursor

    def _execute(self, cursor: Any, sql: str, deadline: Deadline) -> None:
        cursor.connection.read_only = True
        # The server keeps the limit too, in case this process dies. Strings are quoted the standard way.
        limit = math.ceil(min(1000 * deadline.seconds + 500, 2**31 - 1)) if deadline.seconds else 0
        cursor.connection.execute(
            f"set local statement_timeout = {limit}; set local standard_conforming_strings = on;"
            "set local cursor_tuple_fraction = 1; set local jit = off"
        )
        cursor.execute(sql)

    def _cancel(self, connection: Any) -> None:
        connection.cancel_safe(timeout=CONNECT_SECONDS)
