"""A way of writing values, and the SQL that reads it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from semql.database.engines.duckdb_access import literal

CELL = "<cell>"  # stands for the cell in a form's SQL
SPACES = " \t\r\n\u00a0\u202f\u3000"

# In a column of text, "NA" may be Namibia and "None" a choice, so only what programs write stands for nothing.
TEXT_NULLS = ("NULL", "\\N", "#N/A")
_ERRORS = ("#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#n/a", "#nv")
_WORDS = ("null", "(null)", "\\n", "n/a", "na", "n.a.", "<na>", "nan", "nat", "none", "nil", "(blank)")
_SIGNS = ("-", "--", "\u2013", "\u2014", "?", ".", "..", "0000-00-00", "0000-00-00 00:00:00")
NULLS = (*_ERRORS, *_WORDS, *_SIGNS)


@dataclass(frozen=True)
class Form:
    """Both Python and DuckDB read `pattern`. `conversion` is for a cell that matches it, and gives NULL if it fails.

    `style` is the value of the `decimal` or `dates` setting that selects this form among its rivals. `shortcut` reads
    the commonest cells with no regular expression, and gives NULL for the others. `remark` is told to the user.
    """

    type: str
    pattern: str
    conversion: str
    style: str = ""
    shortcut: str = "NULL"
    unit: str = ""
    remark: str = ""

    def matches(self, cell: str) -> bool:
        return re.fullmatch(self.pattern, cell, re.ASCII) is not None

    def sql(self, cell: str) -> str:
        """The value of a trimmed cell, or NULL if it is not of this form."""
        return f"coalesce({self.shortcut_sql(cell)}, {self.full_sql(cell)})"

    def shortcut_sql(self, cell: str) -> str:
        return self.shortcut.replace(CELL, cell)

    def full_sql(self, cell: str) -> str:
        return f"CASE WHEN {matching(self.pattern)} THEN {self.conversion} END".replace(CELL, cell)


def matching(pattern: str, cell: str = CELL) -> str:
    return f"regexp_full_match({cell}, {literal(pattern)})"


def replacing(pattern: str, replacement: str, cell: str = CELL) -> str:
    return f"regexp_replace({cell}, {literal(pattern)}, {literal(replacement)}, 'g')"


def is_among(cell: str, texts: tuple[str, ...]) -> str:
    return f"{cell} IN ({', '.join(map(literal, texts))})"


def trimmed(cell: str) -> str:
    """Without the spaces around it, NULL if it is empty, and with each accent and space spelled one way."""
    tidied = f"nullif(nfc_normalize(trim(replace({cell}, chr(160), ' '), {literal(SPACES)})), '')"
    return f"CASE WHEN {' OR '.join(untidy_conditions(cell))} THEN {tidied} ELSE {cell} END"


def untidy_conditions(cell: str) -> tuple[str, ...]:
    """Cheap tests for the cells that `trimmed` may change."""
    return f"{cell} < '!'", f"suffix({cell}, ' ')", f"strlen({cell}) != length({cell})"


TEXT = Form("VARCHAR", "(?s:.*)", CELL)
JSON = Form("JSON", "(?s:.*)", f"CAST({CELL} AS JSON)")
BOOLEAN = Form("BOOLEAN", "(?i:true|false)", f"TRY_CAST({CELL} AS BOOLEAN)")
