"""Names and strings as one dialect writes them. sqlglot does the quoting."""

from __future__ import annotations

import re
from functools import lru_cache

import sqlglot
from sqlglot import exp

from semql.errors import UnsupportedError

_PLAIN = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")

# sqlglot lists no reserved words for SQLite or PostgreSQL. These are theirs, and those that its own parser reserves.
_RESERVED_EVERYWHERE = """
    add all alter analyse analyze and any array as asc asymmetric authorization autoincrement between binary both by
    case cast check collate collation column commit concurrently constraint create cross cube current_catalog
    current_date current_role current_schema current_time current_timestamp current_user default deferrable delete desc
    distinct do drop else end escape except exists false fetch for foreign freeze from full glob grant group having if
    ilike in index indexed initially inner insert intersect interval into is isnull join lateral leading left like
    limit localtime localtimestamp natural not nothing notnull null offset on only or order outer over overlaps
    partition placing primary qualify raise recursive references regexp returning revoke right rlike rollback rollup
    select session_user set similar some symmetric system_user table tablesample then to trailing transaction true
    union unique update user using values variadic verbose when where window with xor
"""


class Quoting:
    """`folds` says that the engine lowers the case of a name without quotes. `reserved` adds to the reserved words."""

    def __init__(self, dialect: str, folds: bool, reserved: str) -> None:
        self._generator = sqlglot.Dialect.get_or_raise(dialect).generator()
        self._folds = folds
        self._reserved = {*_RESERVED_EVERYWHERE.split(), *reserved.split(), *self._generator.RESERVED_KEYWORDS}
        self.name = lru_cache(maxsize=1 << 16)(self._name)
        self.string = lru_cache(maxsize=1 << 10)(self._string)

    def _name(self, name: str) -> str:
        if not name:
            raise UnsupportedError("A name cannot be empty.")
        lower = name.lower()
        if _PLAIN.fullmatch(name) and lower not in self._reserved and (name == lower or not self._folds):
            return name
        return self._generator.sql(exp.Identifier(this=_checked(name), quoted=True))

    def _string(self, value: str) -> str:
        return self._generator.sql(exp.Literal.string(_checked(value)))


def _checked(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise UnsupportedError(f"SQL cannot hold a NUL character or half of a surrogate pair: {ascii(text[:60])}.")
    return text
