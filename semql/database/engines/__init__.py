"""Read-only access to each kind of database. An engine's module, and its driver, are imported when first needed."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from semql.database.engines.base import Engine
from semql.database.engines.sqlite import SQLiteEngine
from semql.errors import SourceError

if TYPE_CHECKING:
    from sqlalchemy import URL

_URL_FORM = "Write scheme://user:password@host:port/database, with any @, / or : in the password percent-encoded."


def locate(source: str | os.PathLike[str]) -> Path | URL:
    """The path of a database in a file, however it is given, or the URL of a server."""
    text = os.fspath(source)
    if not text:  # as a shell variable that is not set gives
        raise SourceError("The database's name is empty.")
    # Anything that may hold a password is treated as a URL, even a mistyped one, and so is never shown.
    if os.path.exists(text) or not re.search(r"://|:.*@|password\s*=", text, re.IGNORECASE | re.DOTALL):
        return Path(os.path.expanduser(text))
    import sqlalchemy

    try:
        url = sqlalchemy.make_url(text)
    except (sqlalchemy.exc.ArgumentError, ValueError):
        raise SourceError(f"The database is neither a file nor a valid URL. {_URL_FORM}") from None
    return Path(url.database or ":memory:") if url.get_backend_name().lower() in ("sqlite", "duckdb") else url


def open_engine(location: Path | URL, timeout: float | None = None) -> Engine:
    return _open_file(location) if isinstance(location, Path) else _open_server(location, timeout)


def _open_server(url: URL, timeout: float | None) -> Engine:
    backend = url.get_backend_name().lower()
    if "@" in f"{url.host}{url.database}":  # a part of the password, read as the host
        raise SourceError(f"The database URL has more than one @. {_URL_FORM}")
    if backend in ("postgresql", "postgres"):
        from semql.database.engines.postgres import PostgresEngine

        return PostgresEngine(url)
    if backend in ("mysql", "mariadb"):
        from semql.database.engines.mysql import MySQLEngine

        return MySQLEngine(url, timeout)
    raise SourceError(f"SemQL opens sqlite, postgresql, mysql, mariadb and duckdb URLs, but not {backend}.")


def _open_file(path: Path) -> Engine:
    if not os.path.isfile(path):
        raise SourceError(f"There is no file {path}.")
    if path.suffix.lower() in (".sql", ".ddl"):
        from semql.database.engines.script import ScriptEngine

        return ScriptEngine(path)
    engine = SQLiteEngine(path)
    # SQLite is asked first: to open and close its file here would drop the locks that this process holds on it.
    if engine.is_foreign() and _starts_like_duckdb(path):
        from semql.database.engines.duckdb import DuckDBEngine

        return DuckDBEngine(path)
    return engine


def _starts_like_duckdb(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"
