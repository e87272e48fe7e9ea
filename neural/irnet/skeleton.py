"""Coarse to fine. A skeleton is a query with `null` for each value, 1 for each count of rows, and no `via`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from neural.runtime.onnx import Floats
from neural.search.beam import Hypothesis, Search, action_of
from neural.search.vocabulary import END, REFUSE, SLOTS, Vocabulary
from neural.training.data.examples import Example, Step, Target
from semql import actions as a

PLACEHOLDER = "null"
_COARSE = {"start", "compound", "block", "ranking", "key", "per", "disjunction", "conjunction", "test"}
_COARSE |= {"superlative", "partitioned"}


def _is_coarse(rule: a.Rule) -> bool:
    return rule.sort in _COARSE or rule.name == "subquery"


def _action(symbol: str) -> a.Action:
    return action_of(symbol, "COUNT" if symbol.isdigit() else None)


def outline(state: a.State, action: a.Action) -> str | None:
    """The symbol that stands for an action in the skeleton, or None for a detail."""
    frame: a.State | None = state
    while frame and _is_coarse(frame.rule):
        frame = frame.parent
    if frame or (state.slot.symbol == "via" and action != a.End()):
        return None
    if isinstance(action, a.ApplyRule):
        return action.name if _is_coarse(a.rules()[action.name]) else PLACEHOLDER
    return END if action == a.End() else "1"


def coarse_symbols(state: a.State, vocabulary: Vocabulary) -> list[int]:
    names = {i: vocabulary.symbols[i] for i in vocabulary.allowed(state)}
    return [i for i, name in names.items() if name == REFUSE or outline(state, _action(name)) == name]


def fine_symbols(state: a.State, wanted: str, vocabulary: Vocabulary) -> list[int]:
    """Those that agree with the skeleton, whose next symbol is `wanted`."""
    names = {i: vocabulary.symbols[i] for i in vocabulary.allowed(state)}
    return [
        i for i, n in names.items() if n not in (REFUSE, PLACEHOLDER) and outline(state, _action(n)) in (None, wanted)
    ]


def _fine_context(context: tuple[int, int], vocabulary: Vocabulary) -> tuple[int, int]:
    return context[0] + len(vocabulary) * SLOTS, context[1]


def in_two_stages(example: Example, vocabulary: Vocabulary) -> Example:
    """The example with its skeleton's steps before its own."""
    coarse, fine = list[Step](), list[Step]()
    state = skeleton = a.State.start()
    for action, step in zip(a.to_actions(example.query) if example.query else (), example.steps, strict=False):
        symbol = outline(state, action)
        allowed = fine_symbols(state, symbol or END, vocabulary)
        fine.append(step._replace(context=_fine_context(step.context, vocabulary), allowed=allowed))
        if symbol:
            choices = coarse_symbols(skeleton, vocabulary)
            coarse.append(Step(vocabulary.context(skeleton), choices, Target.NONE, vocabulary.index[symbol]))
            skeleton = skeleton.apply(_action(symbol))
        state = state.apply(action)
    return replace(example, steps=coarse + fine) if fine else example


class TwoStageSearch(Search):
    """A hypothesis first gathers its skeleton's symbols in `sketch`, and then uses them up."""

    def context(self, hypothesis: Hypothesis) -> tuple[int, int]:
        context = super().context(hypothesis)
        return _fine_context(context, self.vocabulary) if hypothesis.is_fine else context

    def bias(self, hypothesis: Hypothesis) -> Floats:
        state, sketch, bias = hypothesis.state, hypothesis.sketch, super().bias(hypothesis).copy()
        allowed: Sequence[int]
        if hypothesis.is_fine:
            allowed = fine_symbols(state, sketch[0], self.vocabulary)
            bias[: len(self.vocabulary)] = -np.inf
            if outline(state, a.WriteValue(1)) not in (None, sketch[0]):
                bias[:] = -np.inf
        else:
            allowed, bias[:] = coarse_symbols(state, self.vocabulary), -np.inf
        bias[allowed] = 0
        return bias

    def advance(self, hypothesis: Hypothesis, action: a.Action) -> Hypothesis:
        symbol, after = outline(hypothesis.state, action), super().advance(hypothesis, action)
        if symbol is None:
            return after
        if hypothesis.is_fine:
            return after._replace(sketch=after.sketch[1:])
        after = after._replace(sketch=(*after.sketch, symbol))
        return after._replace(state=a.State.start(), is_fine=True) if after.state.done else after
