"""Keeping DuckDB from all files but the Parquet files that it reads in place, and writing names for it."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "temp_directory": "",  # nothing spills to disk
}
_QUOTED = r"'(?:[^']|'')*'"
_PARQUET_CALL = re.compile(rf"(?:read_parquet|parquet_scan)\((?:[\w.]*\(|\[|ARRAY\[|\()*((?:{_QUOTED}(?:, )?)+)", re.I)
_PARQUET_NAME = re.compile(r"""(?:FROM|JOIN|,) (["'])([^"']+\.parquet)\1""", re.I)


def literal(text: str) -> str:
    return "'" + text.replace("'", "''").replace("\0", "' || chr(0) || '") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""').replace("\0", "") + '"'


def file_literal(path: Path) -> str:
    """DuckDB takes every path for a pattern, so that `sales[1].csv` would read `sales1.csv`."""
    return literal(glob.escape(str(path)))


def confine(database: Any, files: Iterable[Path], patterns: Iterable[str] = ()) -> None:
    """From here on, the database opens only these files, and no query can change that."""
    allowed = {*patterns, *(spelling for path in files for spelling in (str(path), glob.escape(str(path))))}
    database.execute(f"SET allowed_paths = [{', '.join(map(literal, sorted(allowed)))}]")
    database.execute("SET GLOBAL enable_external_file_cache = false")  # it would fill the memory with a large file
    database.execute("SET enable_external_access = false")
    database.execute("SET lock_configuration = true")


def parquet_behind_views(database: Any, folder: Path) -> dict[str, list[Path]]:
    """The paths and patterns that views name, each with its local Parquet files. A relative one may be in `folder`."""
    named = []
    for (sql,) in database.execute("SELECT sql FROM duckdb_views() WHERE NOT internal").fetchall():
        named += [name for _, name in _PARQUET_NAME.findall(sql)]
        for arguments in _PARQUET_CALL.findall(sql):
            named += [text[1:-1].replace("''", "'") for text in re.findall(_QUOTED, arguments)]
    found = {}
    for name in named:
        for pattern in (os.path.expanduser(name), os.path.join(folder, name)):
            files = [Path(match).absolute() for match in glob.glob(pattern, recursive=True)]
            if files and all(map(_is_parquet, files)):
                found[pattern] = found[name] = files
                break
    return found


def _is_parquet(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) == b"PAR1"
    return False
