"""The alternatives and keywords of `semql.lark`, for those who need the grammar and no parser.

The printer and the actions serve every question, and Lark takes longer to load than a question takes to answer. The
file's rules are plain lists of symbols, so they are read here, and a test checks that Lark reads the same.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parent
_FOLDER = _PACKAGE / "grammar" if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent / "grammar"  # wheel or clone
_RULE = re.compile(r"^([a-z_]+):(.*(?:\n +\|.*)*)", re.MULTILINE)
_ALTERNATIVE_BAR = re.compile(r"\s\|\s")
_KEYWORD = re.compile(r"/(\w+)\\b/i")
_KEYWORD_TERMINAL = re.compile(rf"^([A-Z_]+)(?:\.\d)?: {_KEYWORD.pattern}", re.MULTILINE)


class Production(NamedTuple):
    """`origin: symbols -> name`. A keyword or mark is its text after an apostrophe: `'select`, `'(`."""

    origin: str
    name: str | None
    symbols: tuple[str, ...]


@cache
def grammar_text() -> str:
    return (_FOLDER / "semql.lark").read_text(encoding="utf-8")


@cache
def productions() -> tuple[Production, ...]:
    """Every alternative, in the order of the file."""
    keyword_terminals = dict(_KEYWORD_TERMINAL.findall(grammar_text()))

    def symbol(written: str) -> str:
        if written in keyword_terminals:
            return f"'{keyword_terminals[written]}"
        if keyword := _KEYWORD.fullmatch(written):
            return f"'{keyword[1]}"
        return f"'{written[1:-1]}" if written.startswith('"') else written

    found = []
    for origin, alternatives in _RULE.findall(grammar_text()):
        for alternative in _ALTERNATIVE_BAR.split(alternatives):
            body, _, name = alternative.partition(" -> ")
            found.append(Production(origin, name.strip() or None, tuple(map(symbol, body.split()))))
    return tuple(found)


@cache
def keywords() -> frozenset[str]:
    texts = {symbol[1:] for production in productions() for symbol in production.symbols if is_literal(symbol)}
    return frozenset(text for text in texts if text.isidentifier())


def is_literal(symbol: str) -> bool:
    return symbol.startswith("'")


def is_list(origin: str) -> bool:
    return origin in _lists()


@cache
def _lists() -> frozenset[str]:
    return frozenset(origin for origin, name, symbols in productions() if not name and symbols[:1] == (origin,))


def children(production: Production) -> tuple[str, ...]:
    """The symbols that carry a value. Keywords and marks carry none, nor does a rule that holds nothing else."""
    return tuple(symbol for symbol in production.symbols if not is_literal(symbol) and symbol not in wordings())


@cache
def wordings() -> frozenset[str]:
    """The rules that only offer ways to say one thing, such as `!=` and `<>`."""
    meaningful = {origin for origin, name, symbols in productions() if name or not all(map(is_literal, symbols))}
    return frozenset(production.origin for production in productions()) - meaningful
