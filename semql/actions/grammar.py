"""The rules that a decoder applies, derived from `semql.lark`: one for each named alternative."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from semql.parser.language import tables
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
    for origin, name, symbols, kept in tables()["productions"]:
        if name:
            found[name] = Rule(name, origin, tuple(_slot(symbols[i]) for i in kept), builder(name))
    return found


@cache
def _slot(symbol: str) -> Slot:
    """Follows the unnamed alternatives of a symbol to the named ones."""
    names, optional, many = set(), False, False
    reached = [symbol]
    for current in reached:
        for origin, name, symbols, kept in tables()["productions"]:
            if origin == current and name:
                names.add(name)
            elif origin == current:
                optional |= not kept
                many |= len(kept) == 2
                reached += [symbols[i] for i in kept if symbols[i] not in reached]
    return Slot(symbol, frozenset(names), next((s for s in reached if s.isupper()), None), optional, many)
