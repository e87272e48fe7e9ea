"""Read-only access to each kind of database."""

from __future__ import annotations

import os
from pathlib import Path

from semql.engines.base import Engine
from semql.errors import SourceError


def open_engine(source: str | os.PathLike[str]) -> Engine:
    return _open_file(Path(source))


def _open_file(path: Path) -> Engine:
    if not os.path.isfile(path):
        raise SourceError(
            f"{path} is a folder, not a database." if os.path.isdir(path) else f"There is no file {path}."
        )
    if path.suffix.lower() == ".sql":
        from semql.engines.script import ScriptEngine

        return ScriptEngine(path)
    from semql.engines.sqlite import SQLiteEngine

    return SQLiteEngine(path)
