"""What `semql.lark` defines, in the form that the parser and the actions read.

Lark takes longer to build its LALR tables than a command may take to run, so they ship beside the grammar as
`tables.json`. `python -m semql.parser.language` writes that file, and a test keeps it in step with the grammar.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[1]
FOLDER = _PACKAGE / "grammar" if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent / "grammar"  # wheel or clone


def grammar_text() -> str:
    return (FOLDER / "semql.lark").read_text(encoding="utf-8")


@cache
def tables() -> dict[str, Any]:
    """The tables as JSON data.

    - `patterns`: the regular expression of each named terminal. Any other terminal is called by its text.
    - `productions`: (nonterminal, name or None, symbols, positions of the symbols that carry a value).
    - `states`: for each state, {move: symbols}. A move n >= 0 goes to state n, and ~n reduces by production n.
    - `accept`: the state that ends a parse, which starts in state 0.
    """
    loaded: dict[str, Any] = json.loads((FOLDER / "tables.json").read_bytes())
    return loaded


def build_tables() -> dict[str, Any]:
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    lark = Lark(grammar_text(), parser="lalr")
    texts = {t.name: f"'{t.pattern.value}" for t in lark.terminals if t.pattern.type == "str"}
    valued = {t.name for t in lark.terminals if t.name not in texts}
    valued |= {rule.origin.name for rule in lark.rules if rule.alias}
    for _ in lark.rules:
        valued |= {rule.origin.name for rule in lark.rules if any(s.name in valued for s in rule.expansion)}
    productions = [
        [
            str(rule.origin.name),
            rule.alias and str(rule.alias),
            [texts.get(s.name, str(s.name)) for s in rule.expansion],
            [i for i, s in enumerate(rule.expansion) if s.name in valued],
        ]
        for rule in lark.rules
    ]
    table = lark.parse_interactive("").parser_state.parse_conf.parse_table
    order = [table.start_states["start"]]  # Lark numbers its states differently in each run
    states = []
    for state in order:
        moves: dict[str, list[str]] = {}
        for symbol, (action, target) in sorted(table.states[state].items()):
            if action is Shift and target not in order:
                order.append(target)
            move = order.index(target) if action is Shift else ~lark.rules.index(target)
            moves.setdefault(str(move), []).append(texts.get(symbol, str(symbol)))
        states.append({move: " ".join(symbols) for move, symbols in moves.items()})
    return {
        "patterns": {t.name: t.pattern.to_regexp() for t in lark.terminals if t.name not in texts},
        "productions": productions,
        "states": states,
        "accept": order.index(table.end_states["start"]),
    }


if __name__ == "__main__":
    (FOLDER / "tables.json").write_text(json.dumps(build_tables(), separators=(",", ":")) + "\n", encoding="utf-8")
