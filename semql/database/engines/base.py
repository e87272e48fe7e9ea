"""What every database engine offers: its schema, and rows read under a time limit."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from semql.errors import ExecutionError
from semql.schema import Schema

Row = tuple[Any, ...]
Cursor = tuple[list[str], Iterator[Row]]
BATCH = 1000  # rows fetched at a time


class Deadline:
    """How long a query may take. For a stream the limit holds for each batch, so a long export is not cut off.

    Setting `cancel`, from any thread, makes the deadline pass at once.
    """

    def __init__(self, seconds: float | None, per_batch: bool = False, cancel: Event | None = None) -> None:
        self._cancel = cancel
        self.seconds = seconds
        self.per_batch = per_batch
        self._end = time.monotonic() + (seconds or float("inf"))

    def next_batch(self) -> None:
        if self.per_batch and self.seconds:
            self._end = time.monotonic() + self.seconds

    def left(self) -> float:
        return 0 if self._is_cancelled() else self._end - time.monotonic()

    def _is_cancelled(self) -> bool:
        return self._cancel is not None and self._cancel.is_set()

    def passed(self) -> bool:
        return self.left() <= 0

    def error(self) -> ExecutionError:
        if self._is_cancelled():
            return ExecutionError("The query was cancelled.")
        return ExecutionError(f"The query timed out after {self.seconds:g} s. Narrow it, or raise the timeout.")


class FileState(NamedTuple):
    """`stamps` differ after the file has been written to."""

    path: str
    size: int
    stamps: tuple[int, ...]


def file_stamp(path: Path) -> tuple[int, ...] | None:
    """Differs after the file has been written to or replaced. None if there is no file."""
    try:
        file = path.stat()
    except OSError:
        return None
    return file.st_dev, file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns


class Engine(ABC):
    """A read-only source that threads may share. `label` names it in messages and holds no password."""

    dialect: str
    label: str
    has_rows = True
    poll_seconds = 0.0  # how often it is worth asking for `data_version`
    notes: Sequence[str] = ()  # on how files were read

    @property
    def files(self) -> list[Path]:
        """The data files that it reads."""
        return []

    @abstractmethod
    def read_schema(self, namespaces: Sequence[str]) -> Schema:
        """The declared schema: all of it, or only the named schemas."""

    @abstractmethod
    def cursor(self, sql: str, deadline: Deadline) -> AbstractContextManager[Cursor]:
        """The column names and rows of one query. Leaving the context ends the query."""

    def data_version(self) -> Hashable:
        """A value that differs after the data has changed."""
        return None

    def schema_version(self) -> Hashable:
        """A value that differs after the tables have changed. A server needs none: it refuses an outdated query."""
        return None

    def file_state(self) -> FileState | None:
        """What tells another process whether the data has changed. None where nothing can."""
        return None

    @abstractmethod
    def close(self) -> None: ...
