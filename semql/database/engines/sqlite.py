"""A SQLite file, opened read-only with the standard library."""

from __future__ import annotations

import re
import sqlite3
import threading
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from semql.database.engines.base import BATCH, Cursor, Deadline, Engine, FileState, Row, file_stamp
from semql.database.reflection.sqlite import read_sqlite
from semql.errors import ExecutionError, SourceError
from semql.schema import Schema

LOCK_WAIT = 3.0  # seconds
_READING_PRAGMAS = {
    "data_version",
    "foreign_key_list",
    "index_info",
    "index_list",
    "table_info",
    "table_list",
    "table_xinfo",
}
_UNREACHABLE = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_NOTADB}
_CHANGES_CONNECTION = {sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_TRANSACTION, sqlite3.SQLITE_SAVEPOINT}


def _authorize(action: int, name: str | None, *_: object) -> int:
    """A read-only connection could still create other files (ATTACH, VACUUM INTO), keep a lock or change a setting."""
    is_setting = action == sqlite3.SQLITE_PRAGMA and str(name).lower() not in _READING_PRAGMAS
    return sqlite3.SQLITE_DENY if is_setting or action in _CHANGES_CONNECTION else sqlite3.SQLITE_OK


def read_only_uri(file_uri: str) -> str:
    """SQLite takes no host in a URI, so Windows' `file://server/share` must be `file:////server/share`."""
    return re.sub("^file://(?!/)", "file:////", file_uri) + "?mode=ro"


class SQLiteEngine(Engine):
    dialect = "sqlite"

    def __init__(self, path: Path) -> None:
        self.label = str(path)
        self._path = path.absolute()
        self._stamp = file_stamp(self._path)
        self._idle: list[sqlite3.Connection] = []
        self._watcher: sqlite3.Connection | None = None
        self._data_version: Hashable = None
        self._schema_version: Hashable = None
        self._closed = False
        self._lock = threading.Lock()

    def _connect(self, lock_wait: float) -> sqlite3.Connection:
        if self._closed:
            raise ExecutionError(f"{self.label} has been closed.")
        uri = read_only_uri(self._path.resolve().as_uri())
        connection = sqlite3.connect(uri, timeout=lock_wait, isolation_level=None, check_same_thread=False, uri=True)
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        connection.execute("pragma query_only = on")
        connection.set_authorizer(_authorize)
        return connection

    def _follow_file(self) -> None:
        """A connection goes on reading a file that has been replaced, so none is kept once the file has changed."""
        stamp = file_stamp(self._path)
        if stamp not in (None, self._stamp):
            self._stamp = stamp
            self._disconnect()

    def _disconnect(self) -> None:
        for connection in filter(None, (*self._idle, self._watcher)):
            connection.close()
        self._idle, self._watcher = [], None

    @contextmanager
    def _connection(self, deadline: Deadline) -> Iterator[sqlite3.Connection]:
        with self._lock:
            self._follow_file()
            stamp, connection = self._stamp, self._idle.pop() if self._idle else self._connect(LOCK_WAIT)
        try:
            connection.set_progress_handler(deadline.passed, 50_000)
            yield connection
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            # Ctrl-C lands in the progress handler, where sqlite3 swallows it and interrupts the query.
            raise deadline.error() if deadline.passed() else KeyboardInterrupt from None
        finally:
            with self._lock:
                if self._closed or stamp != self._stamp:
                    connection.close()
                else:
                    self._idle.append(connection)

    def is_foreign(self) -> bool:
        """Whether the file is in another format than SQLite's."""
        try:
            with closing(self._connect(0)) as connection:
                connection.execute("pragma data_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_NOTADB
        return False

    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        if set(namespaces) - {"main"}:
            raise SourceError(f"{self.label} is a SQLite file, which has no named schemas to pick from.")
        try:
            with self._connection(Deadline(None)) as connection:
                return read_sqlite(connection)
        except sqlite3.Error as error:
            raise self._unreadable(error) from None

    def _unreadable(self, error: Exception) -> SourceError:
        return SourceError(f"Cannot read {self.label}: {_reason(error)}.")

    @contextmanager
    def cursor(self, sql: str, deadline: Deadline) -> Iterator[Cursor]:
        try:
            with self._connection(deadline) as connection, closing(connection.execute(sql)) as cursor:
                yield [column[0] for column in cursor.description or ()], _rows(cursor, deadline)
        except (sqlite3.Error, UnicodeError) as error:
            if getattr(error, "sqlite_errorcode", None) in _UNREACHABLE:
                raise self._unreadable(error) from None
            raise ExecutionError(f"The query failed on {self.label}: {_reason(error)}.") from None

    def data_version(self) -> Hashable:
        self._watch()
        return self._data_version

    def schema_version(self) -> Hashable:
        self._watch()
        return self._schema_version

    def _watch(self) -> None:
        with self._lock, suppress(sqlite3.Error):  # a writer that holds the lock has not committed yet
            if self._closed:
                return
            self._follow_file()
            self._watcher = self._watcher or self._connect(0)
            version = self._stamp, self._watcher.execute("pragma data_version").fetchall()[0]
            if version != self._data_version:
                # Not `pragma schema_version`, which is a count, and may be the same in a file that replaces this one.
                self._schema_version = hash(tuple(self._watcher.execute("select sql from sqlite_master")))
                self._data_version = version

    def file_state(self) -> FileState | None:
        state = None
        with suppress(OSError):
            path = self._path.resolve()
            file = path.stat()
            state = FileState(str(path), file.st_size, (file.st_ino, file.st_mtime_ns, file.st_ctime_ns))
            log = Path(f"{path}-wal").stat()
            if log.st_size:  # a reader alone leaves an empty one
                state = state._replace(stamps=(*state.stamps, log.st_size, log.st_mtime_ns))
        return state

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._disconnect()


def _rows(cursor: sqlite3.Cursor, deadline: Deadline) -> Iterator[Row]:
    while batch := cursor.fetchmany(BATCH):
        yield from batch
        deadline.next_batch()


def _reason(error: Exception) -> str:
    reasons = {
        "SQLITE_BUSY": "the database is locked by another program; try again when it has finished writing",
        "SQLITE_NOTADB": "it is not a database (expected a SQLite or DuckDB file, a .sql file of DDL, or a URL)",
        "SQLITE_AUTH": "the database is open read-only",
        "SQLITE_READONLY": "the database is open read-only",
        "SQLITE_READONLY_DIRECTORY": "it is in WAL mode, and SQLite cannot read that in a folder it may not write to",
    }
    return reasons.get(getattr(error, "sqlite_errorname", ""), str(error).rstrip("."))
