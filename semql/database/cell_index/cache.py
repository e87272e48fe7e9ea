"""The scan of a large file, kept in the user's own cache folder so that the next process need not repeat it.

A cache file is one line with the path of its database, and then the compressed columns.
"""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
import zlib
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from semql.database.cache_folder import cache_folder
from semql.database.cell_index.quirks import Quirks
from semql.database.cell_index.scan import ColumnProfile, Scanned, Track, scan
from semql.database.cell_index.source import CellSource
from semql.database.engines.base import FileState

FORMAT = 4
SMALLEST = 20_000_000  # bytes; a smaller database is read again about as fast
KEPT = 20  # files


def cached_scan(source: CellSource, track: Track) -> list[Scanned]:
    """What `scan` gives. A cache that is out of date, damaged or unwritable only costs the time of a scan."""
    with suppress(OSError):
        _tidy()
    file = source.engine.file_state()
    if file is None or file.size < SMALLEST:
        return scan(source, track)
    path, key = cache_folder() / _digest(file.path), _key(source, file)
    with suppress(OSError, ValueError, zlib.error):
        return _read(path, key, source)
    with suppress(OSError):
        path.unlink()  # at once, since it may hold what has been hidden or made secret since
    scanned = scan(source, track)
    with suppress(OSError):
        _write(path, json.dumps(file.path).encode() + b"\n" + _packed(scanned, key, source))
    return scanned


def _key(source: CellSource, file: FileState) -> str:
    columns = [(table.name, [(column.name, column.secret) for column in table.columns]) for table in source.tables]
    filters = (list(source.filtered.values()), date.today()) if source.filtered else None  # one may use today()
    return _digest((FORMAT, file, columns, sorted(source.secrets.cleared), filters))


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def _packed(scanned: list[Scanned], key: str, source: CellSource) -> bytes:
    position = {table: at for at, table in enumerate(source.tables)}
    columns = [
        (position[c.table], c.column.name, c.profile, c.texts, c.covered, c.quirks, c.has_more_rows) for c in scanned
    ]
    return zlib.compress(json.dumps([key, columns]).encode(), 1)


def _read(path: Path, key: str, source: CellSource) -> list[Scanned]:
    _, packed = path.read_bytes().split(b"\n", 1)
    stored_key, columns = json.loads(zlib.decompress(packed))  # which checks a checksum
    if stored_key != key:
        raise ValueError("out of date")
    scanned = []
    for at, name, profile, texts, covered, quirks, has_more_rows in columns:
        table, profile, quirks = source.tables[at], ColumnProfile(*_tuples(profile)), Quirks(*_tuples(quirks))
        scanned.append(Scanned(table, table.column(name), profile, texts, covered, quirks, has_more_rows))
    return scanned


def _tuples(fields: list[Any]) -> list[Any]:
    """JSON has made lists of them."""
    return [tuple(field) if isinstance(field, list) else field for field in fields]


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, and for the user's eyes only."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    os.replace(file.name, path)
    _tidy()


def _tidy() -> None:
    """Keeps the newest files, and none whose database is gone or has become small."""
    for age, path in enumerate(sorted(cache_folder().iterdir(), key=os.path.getmtime, reverse=True)):
        if age >= KEPT or not _has_database(path):
            path.unlink()


def _has_database(path: Path) -> bool:
    with suppress(OSError, ValueError, TypeError), path.open("rb") as file:
        return os.path.getsize(json.loads(file.readline())) >= SMALLEST
    return False
