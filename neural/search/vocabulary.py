"""What the decoder can say, besides pointing at a unit. A model stores these names, so the grammar can grow."""

from __future__ import annotations

from collections.abc import Sequence

from semql.actions import State, rules

END, REFUSE, UNKNOWN = "<end>", "<refuse>", "<unknown>"
PATTERNS = {"string:contains": "%{}%", "string:starts": "{}%", "string:ends": "%{}"}  # the `string` of a `like`
CONSTANTS = ("0", "1", "2", "3", "5", "10", "100")  # numbers that a question may need without saying them
LONGEST_VALUE = 24  # words and marks
SLOTS = 5  # the most children of a rule that the decoder tells apart

# The model writes no names of its own, no SQL accidents and no rare functions, so it never applies these.
_UNLEARNED = frozenset(
    ["with", "define", "named", "output", "exists", "count_joined", "all", "any", "per_nothing", "null"]
    + ["inner_join", "right_join", "full_join", "cross_join", "call_format_date"]
    + [f"call_{name}" for name in ("like_exact", "typed_div", "sign", "ln", "exp", "sin", "cos", "acos", "radians")]
    + [f"call_{name}" for name in ("datetime", "epoch", "from_epoch", "julian_day", "add_months")]
)


def current_symbols() -> list[str]:
    return [END, REFUSE, UNKNOWN, *PATTERNS, *CONSTANTS, *(name for name in rules() if name not in _UNLEARNED)]


class Vocabulary:
    def __init__(self, symbols: Sequence[str]) -> None:
        self.symbols = list(symbols)
        self.index = {symbol: i for i, symbol in enumerate(symbols)}
        self._allowed: dict[tuple[str, int, bool], list[int]] = {}

    def __len__(self) -> int:
        return len(self.symbols)

    def context(self, state: State) -> tuple[int, int]:
        """The slot being filled, and the slot that its rule fills."""
        return self._slot(state), self._slot(state.parent or state)

    def _slot(self, state: State) -> int:
        return self.index[state.rule.name] * SLOTS + min(len(state.children), SLOTS - 1)

    def allowed(self, state: State) -> list[int]:
        """The symbols that the grammar allows next, of those that this model has."""
        key = (state.rule.name, len(state.children), state.may_end)
        if key not in self._allowed:
            names = [*state.slot.rules, *[END] * state.may_end, *[REFUSE] * (state.parent is None)]
            names += PATTERNS if state.rule.name in ("like", "not_like") and state.children else ()
            names += CONSTANTS if state.slot.terminal in ("NUMBER", "COUNT") else ()
            self._allowed[key] = sorted(self.index[name] for name in names if name in self.index)
        return self._allowed[key]
