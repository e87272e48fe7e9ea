"""Data files as a database: CSV, Parquet, JSON lines and workbooks, or a folder of them.

This module only finds the files. `engine` reads them, and is imported, with DuckDB, when one is opened.
"""

from __future__ import annotations

import os
from pathlib import Path

DELIMITED = (".csv", ".tsv", ".tab", ".psv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
JSON = (".jsonl", ".ndjson", ".json")
PARQUET = (".parquet", ".pq")
_SUFFIXES = (*DELIMITED, *WORKBOOKS, *JSON, *PARQUET)
_SELDOM_TABLES = (".txt", ".json")  # read when they are named, but not as a part of a folder


def is_data_source(path: Path) -> bool:
    return os.path.isdir(path) or (path.suffix.lower() in _SUFFIXES and os.path.isfile(path))


def data_files(source: Path) -> list[Path]:
    """The file itself, or those of a folder. A folder named like a Parquet file is one table in parts."""
    if not source.is_dir() or source.suffix.lower() in PARQUET:
        return [source]
    return [path for path in sorted(source.iterdir()) if _is_table(path)]


def parts_of(path: Path) -> list[Path]:
    """The files that hold one table."""
    if not path.is_dir():
        return [path]
    return sorted(part for part in path.rglob("*") if part.suffix.lower() in PARQUET and _is_shown(part))


def _is_table(path: Path) -> bool:
    suffix = path.suffix.lower()
    if path.is_dir():
        return suffix in PARQUET
    return suffix in _SUFFIXES and suffix not in _SELDOM_TABLES and _is_shown(path)


def _is_shown(path: Path) -> bool:
    """Not a hidden file, nor the lock that Excel puts beside an open workbook."""
    return not path.name.startswith((".", "~$")) and path.is_file()
