"""The rules that a decoder applies, derived from `semql.lark`: one for each named alternative."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from semql.language import Production, children, is_list, productions
from semql.parser.rules import builder


@dataclass(frozen=True, slots=True)
class Slot:
    """A child of a rule. It is filled by one of `rules`, or else by a `terminal` such as COLUMN."""

    symbol: str
    rules: frozenset[str]
    terminal: str | None
    optional: bool
    many: bool


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    sort: str
    slots: tuple[Slot, ...]
    build: Callable[..., Any]


@cache
def rules() -> dict[str, Rule]:
    """Every rule by name, in the order of the grammar. `start` holds the whole query and is never applied."""
    found = {"start": Rule("start", "start", (_slot("query"),), lambda query: query)}
    for production in productions():
        name = production.name
        # `scope` is only a shorter way to write `filtered`, `per_keys` and `per_all`.
        if name is None or name == "scope":
            continue
        symbols = [symbol for symbol in children(production) if symbol != "scope"]
        if name == "holds":  # of all values, it takes only a bare name
            symbols = ["BARE_NAME"]
        found[name] = Rule(name, production.origin, tuple(map(_slot, symbols)), builder(name))
    return found


@cache
def _slot(symbol: str) -> Slot:
    """Follows the unnamed alternatives of a symbol to the named ones."""
    names = set()
    optional = False
    reached = [symbol]
    for current in reached:
        for production in _alternatives().get(current, ()):
            if production.name:
                names.add(production.name)
            elif children(production):
                reached += [child for child in children(production) if child not in reached]
            else:
                optional = True
    terminal = next(filter(str.isupper, reached), None)
    return Slot(symbol, frozenset(names), terminal, optional, many=any(map(is_list, reached)))


@cache
def _alternatives() -> dict[str, list[Production]]:
    by_origin: dict[str, list[Production]] = {}
    for production in productions():
        by_origin.setdefault(production.origin, []).append(production)
    return by_origin
