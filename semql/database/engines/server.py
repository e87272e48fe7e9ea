"""A database server behind a SQLAlchemy URL, with a pool of connections. No message holds its password."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy

from semql.database.engines.dbapi import DriverEngine
from semql.errors import ExecutionError, SemQLError, SourceError

CONNECT_SECONDS = 10


class ServerEngine(DriverEngine):
    poll_seconds = 1.0
    version_query: str

    def __init__(self, url: sqlalchemy.URL, driver: str, arguments: dict[str, Any]) -> None:
        self.label = sqlalchemy.URL.create(
            url.drivername, url.username, None, url.host, url.port, url.database
        ).render_as_string()
        hidden = (value for name, values in url.normalized_query.items() if "pass" in name for value in values)
        self._secrets = [str(secret) for secret in (url.password, *hidden) if secret]
        self._closed = False
        try:
            self._pool = sqlalchemy.create_engine(
                url.set(drivername=driver), connect_args=arguments, pool_pre_ping=True, max_overflow=-1
            )
        except (sqlalchemy.exc.SQLAlchemyError, ValueError, TypeError, OSError) as error:
            raise self._refused(error) from None

    def _reason(self, error: Exception) -> str:
        reason = " ".join(str(error.args[-1] if error.args else error).split("\n")[0].split()).rstrip(".")
        for secret in self._secrets:
            reason = reason.replace(secret, "***")
        return reason

    def _refused(self, error: Exception) -> SourceError:
        return SourceError(f"Cannot connect to {self.label}: {self._reason(getattr(error, 'orig', error))}.")

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        if self._closed:
            raise ExecutionError(f"{self.label} has been closed.")
        try:
            pooled = self._pool.raw_connection()
        except (self.driver.Error, sqlalchemy.exc.SQLAlchemyError, TypeError, ValueError, OSError) as error:
            raise self._refused(error) from None
        is_clean = False
        try:
            yield pooled.driver_connection
            with suppress(self.driver.Error):
                pooled.rollback()
                is_clean = True
        finally:
            if is_clean:
                pooled.close()
            else:
                pooled.invalidate()

    def data_version(self) -> Hashable:
        with suppress(SemQLError):
            return tuple(self._fetch(self.version_query))
        return None

    def close(self) -> None:
        self._closed = True
        self._pool.dispose()
