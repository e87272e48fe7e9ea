"""What the decoder can say, besides pointing at a unit. A model stores these names, so the grammar can grow."""

from __future__ import annotations

from collections.abc import Sequence

from semql.actions import State, model_rules

END, REFUSE, UNKNOWN = "<end>", "<refuse>", "<unknown>"
PATTERNS = {"string:contains": "%{}%", "string:starts": "{}%", "string:ends": "%{}"}  # the `string` of a `like`
# Numbers that a question may need without saying them. The fractions are percentiles'.
CONSTANTS: tuple[str, ...] = ("0", "1", "2", "3", "4", "5", "7", "10", "12", "24", "60", "100", "1000", "3600")
CONSTANTS += ("0.1", "0.25", "0.75", "0.8", "0.9", "0.95", "0.99")
TEXT, NUMBER = "text:", "number:"  # these open the symbol for a value that fine-tuning has taught
LONGEST_VALUE = 24  # words and marks
SLOTS = 5  # the most children of a rule that the decoder tells apart


def current_symbols() -> list[str]:
    return [END, REFUSE, UNKNOWN, *PATTERNS, *CONSTANTS, *model_rules()]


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
            if state.rule.name in ("like", "not_like") and state.children:
                names += PATTERNS
            if state.slot.terminal == "NUMBER":
                names += [*CONSTANTS, *self._starting(NUMBER)]
            if state.slot.terminal == "STRING":
                names += self._starting(TEXT)
            if state.slot.terminal == "COUNT":
                names += filter(str.isdigit, CONSTANTS)
            self._allowed[key] = sorted(self.index[name] for name in names if name in self.index)
        return self._allowed[key]

    def _starting(self, opening: str) -> list[str]:
        return [symbol for symbol in self.symbols if symbol.startswith(opening)]
