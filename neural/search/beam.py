"""Beam search over actions. The network scores them under the grammar alone, and the schema's masks then veto."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from neural.linking.catalog import Catalog, Choice
from neural.linking.question import Question
from neural.runtime.onnx import Encoding, Floats, Runtime
from neural.search.vocabulary import CONSTANTS, END, LONGEST_VALUE, NUMBER, PATTERNS, REFUSE, TEXT, UNKNOWN, Vocabulary
from neural.text.numerals import read_number
from neural.text.words import Span, text_of
from semql import actions as a

BEAM = 5
MARGIN = 6.0  # a hypothesis this much less likely than the best, in log units, is dropped
MOST_STEPS = 120


class Hypothesis(NamedTuple):
    score: float  # the log of its probability
    state: a.State
    previous: tuple[int, int]  # the symbol, and the unit or -1, that the last action chose
    row: int = 0  # of the decoder's state
    spans: tuple[Span, ...] = ()  # the words that its values were copied from
    sketch: tuple[str, ...] = ()  # these two are for coarse-to-fine search
    is_fine: bool = False


class Search:
    """One question's search. The units are its words, then the catalog's `items`, and then the `choices`."""

    def __init__(
        self,
        question: Question,
        items: Sequence[int],
        choices: Sequence[Choice],
        catalog: Catalog,
        vocabulary: Vocabulary,
    ) -> None:
        words = self.words = question.words
        self.question, self.items, self.choices, self.catalog = question, items, choices, catalog
        self.vocabulary = vocabulary
        self.refusal = 0.0  # the probability of refusing, once the search has run
        is_table = catalog.is_table[list(items)]
        tables, columns = (len(vocabulary) + len(words) + np.flatnonzero(kind) for kind in (is_table, ~is_table))
        values = len(vocabulary) + np.arange(len(words))
        self._pointable = {"STAR": tables, "TABLE": tables, "COLUMN": columns, "STEP": columns}
        self._width = len(vocabulary) + len(words) + len(items) + len(choices)
        texts = np.concatenate([values, np.arange(self._width - len(choices), self._width)])
        self._pointable |= {"STRING": texts, "NUMBER": values, "COUNT": values, "BARE_NAME": values}
        self._biases: dict[tuple[str, int, bool], Floats] = {}

    def run(self, runtime: Runtime, encoding: Encoding, masks: a.Masks, margin: float = MARGIN) -> list[Hypothesis]:
        """The finished hypotheses, best first."""
        beam = [Hypothesis(0.0, a.State.start(), (self.vocabulary.index[UNKNOWN], -1))]
        finished: list[Hypothesis] = []
        memory = encoding.state
        for step in range(MOST_STEPS):
            inputs = np.array([(*h.previous, *self.context(h)) for h in beam], dtype=np.int64)
            rows = [h.row for h in beam]
            scores, lasts, *memory = runtime.step(encoding, inputs, [part[:, rows] for part in memory])
            scores = _log_softmax(scores + np.array([self.bias(h) for h in beam]))
            if step == 0:
                refuse = self.vocabulary.index[REFUSE]
                self.refusal, scores[0, refuse] = float(np.exp(scores[0, refuse])), -np.inf
                scores = _log_softmax(scores)
            scores += np.array([h.score for h in beam], dtype=np.float32)[:, None]
            best = max((h.score for h in finished), default=-np.inf)
            grown = self._grow(beam, scores, lasts, masks, best, margin)
            finished += [h for h in grown if h.state.done]
            beam = [h for h in grown if not h.state.done]
            if not beam or (len(finished) >= BEAM and beam[0].score < sorted(h.score for h in finished)[-BEAM]):
                break
        return sorted(finished, key=lambda h: -h.score)

    def context(self, hypothesis: Hypothesis) -> tuple[int, int]:
        return self.vocabulary.context(hypothesis.state)

    def advance(self, hypothesis: Hypothesis, action: a.Action) -> Hypothesis:
        return hypothesis._replace(state=hypothesis.state.apply(action))

    def bias(self, hypothesis: Hypothesis) -> Floats:
        """Zero for the symbols and units that the grammar allows next."""
        state = hypothesis.state
        key = (state.rule.name, len(state.children), state.may_end)
        if key not in self._biases:
            bias = self._biases[key] = np.full(self._width, -np.inf, "f")
            bias[self.vocabulary.allowed(state)] = 0
            bias[self._pointable.get(state.slot.terminal or "", [])] = 0
        return self._biases[key]

    def _grow(
        self, beam: list[Hypothesis], scores: Floats, lasts: Floats, masks: a.Masks, best: float, margin: float
    ) -> list[Hypothesis]:
        grown: list[Hypothesis] = []
        known: dict[int, a.Mask] = {}
        floor = best - margin
        while True:
            row, choice = divmod(int(scores.argmax()), scores.shape[1])
            score, scores[row, choice] = float(scores[row, choice]), -np.inf
            if score <= floor:
                return [h for h in grown if h.score >= best - margin]
            parent = beam[row]
            mask = known[row] = known[row] if row in known else masks.after(parent.state)
            for action, child in self._options(parent._replace(score=score, row=row), choice, lasts[row]):
                if child.score > floor and action in mask:
                    grown.append(self.advance(child, action))
                    grown = sorted(grown, key=lambda h: -h.score)[:BEAM]
                    best = max(best, child.score)
                    floor = max(best - margin, grown[-1].score if len(grown) == BEAM else -np.inf)

    def _options(self, child: Hypothesis, choice: int, lasts: Floats) -> Iterator[tuple[a.Action, Hypothesis]]:
        """The actions that a choice can stand for, each with the hypothesis that it gives, all but its state."""
        terminal, unit = child.state.slot.terminal, choice - len(self.vocabulary)
        pattern = PATTERNS.get(self.vocabulary.symbols[child.previous[0]], "{}")
        if unit < 0:
            yield action_of(self.vocabulary.symbols[choice], terminal, pattern), child._replace(previous=(choice, -1))
            return
        child = child._replace(previous=(self.vocabulary.index[UNKNOWN], unit))
        if terminal == "BARE_NAME":
            for found in self.question.defined:
                if unit in found.span.places:
                    yield a.SelectDefinition(found.name), child._replace(spans=(*child.spans, found.span))
            return
        if unit < len(self.words):
            yield from self._values(child, unit, lasts, pattern)
            return
        if unit >= len(self.words) + len(self.items):
            yield from self._choice(child, self.choices[unit - len(self.words) - len(self.items)], pattern)
            return
        item = self.catalog.items[self.items[unit - len(self.words)]]
        if terminal == "STEP":
            key = self.catalog.key_of.get(self.catalog.resolve(child.state.children[0]))
            if key and key.parent is item.table:
                yield a.FollowKey(item.column_ref.name), child
        else:
            yield a.SelectColumn(item.column_ref) if item.column else a.SelectTable(item.table_ref), child

    def _choice(self, child: Hypothesis, choice: Choice, pattern: str) -> Iterator[tuple[a.Action, Hypothesis]]:
        """A choice is a value only of its own column."""
        tested = child.state.parent.children[:1] if child.state.parent else ()
        if choice.item in self.catalog.named_by(tested):
            said = (m.span for m in self.question.cells if (m.item, m.value) == (choice.item, choice.stored))
            yield a.WriteValue(pattern.format(choice.text)), child._replace(spans=(*child.spans, *said))

    def _values(
        self, child: Hypothesis, first: int, lasts: Floats, pattern: str
    ) -> Iterator[tuple[a.Action, Hypothesis]]:
        terminal = child.state.slot.terminal
        ends = _log_softmax(lasts[first : min(first + LONGEST_VALUE, len(self.words))])
        for offset in np.argsort(-ends)[:3].tolist():
            span = Span(first, first + offset)
            text = text_of(self.question.text, self.words, span)
            value = pattern.format(text) if terminal == "STRING" else read_number(text)
            if value and (terminal != "COUNT" or value.isdigit() and len(value) < 19):
                copied = child._replace(score=child.score + float(ends[offset]), spans=(*child.spans, span))
                yield a.WriteValue(int(value) if terminal == "COUNT" else value), copied


def action_of(symbol: str, terminal: str | None = None, pattern: str = "{}") -> a.Action:
    if symbol in CONSTANTS:
        return a.WriteValue(int(symbol) if terminal == "COUNT" else symbol)
    if symbol.startswith((TEXT, NUMBER)):
        return a.WriteValue(pattern.format(symbol.partition(":")[2]))
    if symbol == END:
        return a.End()
    return a.ApplyRule("string" if symbol in PATTERNS else symbol)


def _log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return logs
