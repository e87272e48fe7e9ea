"""The grammar narrowed to one schema's names, in the Lark form that llguidance accepts.

The rules are those of `semql.lark`. llguidance has no priorities or look-ahead, and would let two words run together
where spaces are ignored, so the spaces are spelled out and the terminals for names are replaced.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from semql.parser.language import tables
from semql.printer import quote
from semql.schema import Schema, Table
from semql.tree import Star, TableRef

_HEADER = """\
// SemQL for one database. Names that a query gives to tables (with, join ... as) are t1 to t9, and names that it
// gives to items and refers to again are c1 to c9.
"""
# What the one NAME terminal stands for, by production: only an item's own name is free.
_NAMES = {"named": "ITEM_NAME", "output": "OWN_COLUMN"}
_FIXED = r"""
SPACE: /[ \t\r\n]{1,40}/
COUNT: /[0-9]{1,9}/
ITEM_NAME: /[A-Za-z_][A-Za-z0-9_]{0,62}/ | /"([^"\n]|""){1,63}"/
OWN_TABLE: /t[1-9]/
OWN_COLUMN: /c[1-9]/
OUTER: "outer."i
"""


def narrowed_grammar(schema: Schema) -> str:
    patterns = tables()["patterns"]
    literals = [f"{name}: /{patterns[name]}/" for name in ("NUMBER", "STRING")]
    return "\n".join([_HEADER, *_rules(), _FIXED, *literals, *_names(schema)]) + "\n"


def _rules() -> Iterator[str]:
    productions = tables()["productions"]
    optional = {rule for rule, _, symbols, _ in productions if not symbols}
    alternatives: dict[str, list[str]] = defaultdict(list)
    for rule, name, symbols, _ in productions:
        if symbols:
            named = [_NAMES.get(name, "OWN_TABLE") if symbol == "NAME" else symbol for symbol in symbols]
            alternatives[rule].append(_spaced(named, optional))
    for rule, written in alternatives.items():
        yield f"{rule}: " + "\n    | ".join(written)


def _spaced(symbols: list[str], optional: set[str]) -> str:
    """A space is needed between two symbols unless one of them is punctuation. An absent part takes its space along."""
    parts: list[str] = []
    previous = None
    for symbol in symbols:
        written = _literal(symbol[1:]) if symbol[0] == "'" else symbol
        gap = "" if previous is None else "SPACE? " if _is_mark(previous) or _is_mark(symbol) else "SPACE "
        if previous == "'-":  # two minus signs in a row would start a comment
            gap = "SPACE " if len(parts) > 1 else gap
        if symbol in optional:
            parts.append(f"({gap}{written})?" if gap else f"({written} SPACE)?")
        else:
            parts.append(gap + written)
            previous = symbol
    return " ".join(parts)


def _is_mark(symbol: str) -> bool:
    return symbol in ("STEP", "unequal") or (symbol[0] == "'" and not symbol[1].isalpha())


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False) + "i" * (text.isascii() and text.lower() != text.upper())


def _any_of(names: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(_literal(quote(name)) for name in names))


def _table(table: Table) -> str:
    return _literal(str(Star(TableRef(table.name, table.namespace))).removesuffix(".*"))


def _names(schema: Schema) -> Iterator[str]:
    numbered = dict(enumerate(schema.tables))
    parents = {key.parent for key in schema.foreign_keys}
    for number, table in numbered.items():
        yield f"COLUMNS_{number}: {_any_of(column.name for column in table.columns)}"
    yield "ANY_COLUMN: " + " | ".join(["OWN_COLUMN", *(f"COLUMNS_{number}" for number in numbered)])
    yield "TABLE: " + " | ".join(["OWN_TABLE", *map(_table, schema.tables)])
    yield 'STAR: TABLE ".*"'
    columns = [f'{_table(table)} "." COLUMNS_{number}' for number, table in numbered.items()]
    yield "OWNED_COLUMN: " + "\n    | ".join(['OWN_TABLE "." ANY_COLUMN', *columns])
    yield "COLUMN: OUTER* OWNED_COLUMN"
    reached = [f"COLUMNS_{number}" for number, table in numbered.items() if table in parents]
    yield f'STEP: "->" ({" | ".join(reached or ["OWN_COLUMN"])})'
