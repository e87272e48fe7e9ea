"""The grammar narrowed to one schema's names, in the Lark form that llguidance accepts.

The rules are those of `semql.lark`. llguidance has no priorities or look-ahead, and would let two words run together
where spaces are ignored, so the spaces are spelled out and the terminals for names are replaced.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from semql import tree as t
from semql.language import Production, grammar_text, is_literal, productions
from semql.printer import quote
from semql.schema import Schema, Table

_HEADER = """\
// SemQL for one database. Names that a query gives to tables (with, join ... as) are t1 to t9, and names that it
// gives to items and refers to again are c1 to c9.
"""
_FIXED = r"""
SPACE: /[ \t\r\n]{1,40}/
COUNT: /[0-9]{1,9}/
ITEM_NAME: /[A-Za-z_][A-Za-z0-9_]{0,62}/ | /"([^"\n]|""){1,63}"/
OWN_TABLE: /t[1-9]/
OWN_COLUMN: /c[1-9]/
OUTER: "outer."i
"""


def narrowed_grammar(schema: Schema) -> str:
    literals = [line for line in grammar_text().splitlines() if line.startswith(("NUMBER:", "STRING:"))]
    conditions = [name for name in schema.definitions if _is_condition(name, schema)]
    parts = [_HEADER, *_rules(bool(conditions)), _FIXED, *literals, *_names(schema), *_bare_names(schema, conditions)]
    return "\n".join(parts) + "\n"


def _rules(has_conditions: bool) -> Iterator[str]:
    optional = {origin for origin, _, symbols in productions() if not symbols}
    alternatives: dict[str, list[str]] = defaultdict(list)
    for production in productions():
        if production.origin in ("expression", "scope") or (production.name == "holds" and not has_conditions):
            continue
        for symbols in _narrowed(production):
            alternatives[production.origin].append(_spaced(symbols, optional))
    for origin, written in alternatives.items():
        yield f"{origin}: " + "\n    | ".join(written)


def _narrowed(production: Production) -> Iterator[list[str]]:
    """The ways to write a production. Each optional part of a window may be its first, which needs no space."""
    if production.name == "holds":
        yield ["DEFINED_CONDITION"]
    elif production.name == "over":
        opening, parts = production.symbols[:3], production.symbols[3:-1]
        for first in range(len(parts)):
            yield [*opening, f"({parts[first]})", *parts[first + 1 :], "')"]
        yield [*opening, "')"]
    elif production.symbols:
        replaced = {
            "scope": ["filter", "grouping"],  # so that an empty one takes no space
            "NAME": ["ITEM_NAME" if production.name == "named" else "OWN_TABLE"],  # only an item's own name is free
        }
        yield [part for symbol in production.symbols for part in replaced.get(symbol, [symbol])]


def _spaced(symbols: list[str], optional: set[str]) -> str:
    """An absent part takes its space along."""
    parts: list[str] = []
    previous = None
    for symbol in symbols:
        written = _literal(symbol[1:]) if is_literal(symbol) else symbol
        gap = _gap(previous, symbol, len(parts))
        if symbol in optional:
            parts.append(f"({gap}{written})?" if gap else f"({written} SPACE)?")
        else:
            parts.append(gap + written)
            previous = symbol
    return " ".join(parts)


def _gap(previous: str | None, symbol: str, place: int) -> str:
    """A space is needed between two symbols unless one of them is punctuation."""
    if previous is None:
        return ""
    if previous == "'-" and place > 1:  # two minus signs in a row would start a comment
        return "SPACE "
    return "SPACE? " if _is_mark(previous) or _is_mark(symbol) else "SPACE "


def _is_mark(symbol: str) -> bool:
    return symbol in ("STEP", "unequal") or (is_literal(symbol) and not symbol[1].isalpha())


def _literal(text: str) -> str:
    written = json.dumps(text, ensure_ascii=False)
    has_case = text.isascii() and text.lower() != text.upper()
    return f"{written}i" if has_case else written


def _any_of(names: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(_literal(quote(name)) for name in names))


def _table(table: Table) -> str:
    return _literal(str(t.Star(t.TableRef(table.name, table.namespace))).removesuffix(".*"))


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
    fields = [name for table in schema.tables for column in table.columns for name, _ in column.json_fields]
    if fields:
        reached.append(_any_of(fields))
    yield f'STEP: "->" ({" | ".join(reached or ["OWN_COLUMN"])})'


def _is_condition(name: str, schema: Schema) -> bool:
    meaning = schema.definition(name)
    if isinstance(meaning, t.Output):
        return _is_condition(meaning.name, schema)
    return isinstance(meaning, t.Condition)


def _bare_names(schema: Schema, conditions: list[str]) -> Iterator[str]:
    def written(names: Iterable[str]) -> list[str]:
        return [_literal(quote(name, bare=True)) for name in names]

    yield "BARE_NAME: " + " | ".join(["OWN_COLUMN", *written(n for n in schema.definitions if n not in conditions)])
    if conditions:
        yield "DEFINED_CONDITION: " + " | ".join(written(conditions))
