"""The scan of a large file, kept in the user's own cache folder so that the next process need not repeat it."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from semql.database.cell_index.scan import ColumnProfile, Scanned, Track, scan
from semql.database.engines.base import Engine
from semql.schema import Table

FORMAT = 2
SMALLEST = 20_000_000  # bytes; a smaller database is read again about as fast
KEPT = 20  # files


def cached_scan(engine: Engine, tables: Sequence[Table], track: Track) -> list[Scanned]:
    """What `scan` gives. A cache that is out of date, damaged or unwritable only costs the time of a scan."""
    file = engine.file_state()
    if file is None or file.size < SMALLEST:
        return scan(engine, tables, track)
    import platformdirs

    path = platformdirs.user_cache_path("semql") / "values" / _digest(file.path)
    key = _digest((FORMAT, file, [(table.name, [column.name for column in table.columns]) for table in tables]))
    with suppress(OSError, ValueError, zlib.error):
        stored_key, columns = json.loads(zlib.decompress(path.read_bytes()))  # which checks a checksum
        if stored_key == key:
            return [
                Scanned(
                    tables[at], tables[at].column(name), ColumnProfile(nulls, tuple(samples), complete, repeats), *rest
                )
                for at, name, (nulls, samples, complete, repeats), *rest in columns
            ]
    scanned, place = scan(engine, tables, track), {table: at for at, table in enumerate(tables)}
    columns = [(place[c.table], c.column.name, c.profile, c.texts, c.covered) for c in scanned]
    with suppress(OSError):
        _write(path, zlib.compress(json.dumps([key, columns]).encode(), 1))
    return scanned


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, and for the user's eyes only."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    os.replace(file.name, path)
    for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-KEPT]:
        old.unlink()
