"""The spellings of SQL. Five engines are written directly, and sqlglot translates for its other dialects."""

from __future__ import annotations

from functools import lru_cache
from importlib import import_module

from semql.compiler.dialects.base import Dialect

_SYNONYMS = {"postgresql": "postgres", "mariadb": "mysql", "sqlite3": "sqlite", "mssql": "tsql", "databricks": "spark"}
_CLASSES = {"sqlite": "SQLite", "postgres": "Postgres", "mysql": "MySQL", "duckdb": "DuckDB", "spark": "Spark"}


@lru_cache(maxsize=64)
def find_dialect(name: str) -> Dialect:
    name = _SYNONYMS.get(name.lower(), name.lower())
    module, class_name = (name, _CLASSES[name]) if name in _CLASSES else ("translated", "Translated")
    dialect: Dialect = getattr(import_module(f"{__name__}.{module}"), class_name)(name)
    return dialect
