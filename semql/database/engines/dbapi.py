"""What the engines behind a DB-API driver share: the time limit, cancelling, and clean errors."""

from __future__ import annotations

import threading
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib import import_module
from typing import Any, TypeVar

from semql.database.engines.base import BATCH, Cursor, Deadline, Engine, Row
from semql.database.reflection.catalogs import Catalog, read_catalog
from semql.errors import ExecutionError, SemQLError, SourceError
from semql.schema import Schema

T = TypeVar("T")
CATALOG_SECONDS = 60.0


def import_driver(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise SourceError(f"This database needs the {module} driver, which SemQL's `{extra}` extra installs.") from None


class DriverEngine(Engine):
    catalog: Catalog
    driver: Any

    @abstractmethod
    def _connection(self) -> AbstractContextManager[Any]:
        """A driver's connection that no other thread uses."""

    @abstractmethod
    def _cursor(self, connection: Any) -> Any:
        """A driver's cursor that fetches rows as they are asked for."""

    @abstractmethod
    def _execute(self, cursor: Any, sql: str, deadline: Deadline) -> None:
        """Starts the query so that it cannot write."""

    @abstractmethod
    def _cancel(self, connection: Any) -> None:
        """Stops the connection's query, from any thread."""

    def _reason(self, error: Exception) -> str:
        return str(error).strip().split("\n")[0].rstrip(".")

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        return read_catalog(self.catalog, self._fetch, self.dialect, namespaces)

    def _fetch(self, sql: str) -> list[Row]:
        with self.cursor(sql, Deadline(CATALOG_SECONDS)) as (_, rows):
            return list(rows)

    @contextmanager
    def cursor(self, sql: str, deadline: Deadline) -> Iterator[Cursor]:
        with self._connection() as connection:
            cursor = self._cursor(connection)
            try:
                self._watched(connection, deadline, lambda: self._execute(cursor, sql, deadline))
                yield [column[0] for column in cursor.description or ()], self._rows(connection, cursor, deadline)
            finally:
                self._finish(connection, cursor)

    def _finish(self, connection: Any, cursor: Any) -> None:
        with suppress(self.driver.Error):
            cursor.close()

    def _rows(self, connection: Any, cursor: Any, deadline: Deadline) -> Iterator[Row]:
        while True:
            deadline.next_batch()
            batch = self._watched(connection, deadline, lambda: cursor.fetchmany(BATCH))
            yield from batch
            if len(batch) < BATCH:
                return

    def _watched(self, connection: Any, deadline: Deadline, step: Callable[[], T]) -> T:
        """One wait for the database. It runs in a thread, so that Ctrl-C arrives here whatever the driver does."""
        outcome = _in_thread(step)
        try:
            while not outcome.done() and not deadline.passed():
                wait([outcome], min(deadline.left(), 0.1))
        finally:
            while not outcome.done():  # again and again, since the query may not have begun
                with suppress(self.driver.Error, SemQLError):
                    self._cancel(connection)
                wait([outcome], 0.2)
        if deadline.passed():  # a cancelled query may also end without an error, and with a part of its rows
            raise deadline.error()
        try:
            return outcome.result()
        except (self.driver.Error, UnicodeError) as error:
            raise ExecutionError(f"The query failed on {self.label}: {self._reason(error)}.") from None


def _in_thread(step: Callable[[], T]) -> Future[T]:
    """A daemon thread, unlike an executor's, lets a second Ctrl-C end the process while a server is silent."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(step())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome
