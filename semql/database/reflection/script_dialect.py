"""Which database a SQL script is written for."""

from __future__ import annotations

import re

_SIGNS = re.compile(  # the first of these in a script gives its dialect
    r"(?P<sqlite>^pragma\b|\bautoincrement\b|\bsqlite_sequence\b|\bwithout\s+rowid\b)"
    r"|(?P<mysql>^-- (?:mysql|mariadb)\b|^/\*M?!\d|\)\s*engine\s*=|\bauto_increment\b|^use\s+\S+\s*;)"
    r"|(?P<postgres>^-- postgresql\b|^\\[a-z]|^(?:alter table only|comment on|create (?:extension|type|domain))\b"
    r"|[\w\"][ \t]+(?:(?:big|small)?serial|timestamptz|jsonb|bytea)\s*(?:[,)]|primary|not|default|unique)|'::[a-z]"
    r"|\bgenerated (?:always|by default) as identity\b|^create schema (?:if not exists )?[\w\"]+\s*;(?!\s*use\b))",
    re.IGNORECASE | re.MULTILINE,
)
_SQL_SERVER = re.compile(r"^[ \t]*go[ \t]*$|\[dbo\]\.", re.IGNORECASE | re.MULTILINE)
_DUMP = re.compile(r"^(?:pragma\b|-- (?:mysql|mariadb|postgresql)\b|copy\b.*\bstdin)", re.IGNORECASE | re.MULTILINE)


def dialect_of(script: str) -> str:
    """SQLite's, where nothing marks another. SQL Server shares the others' signs, but their rows may hold a GO."""
    if not _DUMP.search(script) and _SQL_SERVER.search(script):
        return "tsql"
    sign = _SIGNS.search(script)
    return sign.lastgroup if sign and sign.lastgroup else "sqlite"
