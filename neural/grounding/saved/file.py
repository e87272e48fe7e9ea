"""The file of saved pairs: a JSON object a line, with a `question` and its `query` in SQL.

`semql` is the same query as SemQL, and `database` the name of the database. Either may be missing.
"""

from __future__ import annotations

import json
import os
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

import semql
from semql import tree as t
from semql.errors import SemQLError, SourceError

if TYPE_CHECKING:
    from semql.database import Database


class SavedPair(NamedTuple):
    question: str
    query: str
    database: str
    place: str  # the file and the line


def database_name(database: Database) -> str:
    """A file's name without its suffix, or a server's database."""
    return PurePosixPath(database.label.replace("\\", "/")).stem


def save_pair(path: str | os.PathLike[str], question: str, query: t.Query, database: Database) -> None:
    """Adds a pair to the file, which only the user may read if it is new."""
    path = Path(path)
    if path.suffix.lower() != ".jsonl":  # a slip here must not append to the database or to other work
        raise SemQLError(f"Pairs are saved as JSON lines, so the file's name must end in .jsonl, unlike {path}.")
    sql = semql.to_sql(query, database.schema)
    line = json.dumps({"question": question, "query": sql, "semql": str(query), "database": database_name(database)})
    try:
        with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.seek(max(0, file.tell() - 1))
            if file.read(1) not in (b"", b"\n"):
                file.write(b"\n")
            file.write(line.encode() + b"\n")
    except OSError as error:
        raise SemQLError(f"Cannot write to {path}: {error.strerror}.") from None


def read_saved(path: Path) -> tuple[SavedPair, ...]:
    """The latest first. The file need not exist, and is read again whenever it changes."""
    try:
        status = path.stat()
        return _read(path, status.st_mtime_ns, status.st_size)
    except FileNotFoundError:
        return ()
    except (OSError, UnicodeDecodeError) as error:
        raise SourceError(f"Cannot read the saved pairs in {path}: {error}.") from None


@lru_cache(maxsize=8)
def _read(path: Path, *_version: int) -> tuple[SavedPair, ...]:
    pairs = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            question, query = record["question"].strip(), (record.get("semql") or record["query"]).strip()
        except (ValueError, KeyError, TypeError, AttributeError):
            raise SourceError(f"{path}, line {number}: expected a JSON object with a question and a query.") from None
        database = str(record.get("database") or record.get("db_id") or "")
        pairs.append(SavedPair(" ".join(question.split()), query, database, f"{path.name}, line {number}"))
    return tuple(reversed(pairs))
