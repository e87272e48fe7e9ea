"""A question and its label as the steps that the decoder is to take."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from neural.linking import Mention, link_values
from neural.linking.catalog import Catalog
from neural.search.vocabulary import CONSTANTS, END, PATTERNS, REFUSE, Vocabulary
from neural.text.numerals import read_number
from neural.text.words import Span, Word
from neural.training.data.alignment import Aligner
from semql import actions as a
from semql import tree as t
from semql.database.cell_index import ValueIndex
from semql.errors import UnsupportedError

LONGEST_LABEL = 90  # actions


class Target(IntEnum):
    """Which units a step may point at."""

    NONE = 0
    WORD = 1
    TABLE = 2
    COLUMN = 3


class Step(NamedTuple):
    context: tuple[int, int]
    allowed: list[int]
    target: Target
    answer: int | Span  # a symbol, an item (for a TABLE or COLUMN), or the words of a value


@dataclass(frozen=True)
class Example:
    words: list[Word]
    catalog: Catalog
    cells: list[Mention]
    steps: list[Step]
    weight: float = 1.0
    actions: Sequence[a.Action] = ()  # those of the steps; a refusal has none

    @property
    def items(self) -> set[int]:
        return {s.answer for s in self.steps if s.target >= Target.TABLE and isinstance(s.answer, int)}


def refusal(vocabulary: Vocabulary) -> list[Step]:
    state = a.State.start()
    return [Step(vocabulary.context(state), vocabulary.allowed(state), Target.NONE, vocabulary.index[REFUSE])]


def make_example(
    question: str, query: t.Query | None, catalog: Catalog, values: ValueIndex | None, vocabulary: Vocabulary
) -> Example:
    """A label of None is a refusal. Without `values`, the cells are those that the label implies."""
    if query and any(isinstance(node, t.Join) and node.alias for node in query.walk()):
        raise UnsupportedError("The model does not join a table a second time, under an alias.")
    aligner = Aligner(question, catalog)
    actions = a.to_actions(aligner.align(query)) if query else []
    steps = _steps(actions, aligner, vocabulary) if query else refusal(vocabulary)
    cells = aligner.cells if values is None else link_values(question, aligner.words, catalog, values)
    return Example(aligner.words, catalog, cells, steps, actions=actions)


def _steps(actions: list[a.Action], aligner: Aligner, vocabulary: Vocabulary) -> list[Step]:
    if len(actions) > LONGEST_LABEL:
        raise UnsupportedError(f"The query takes more than {LONGEST_LABEL} actions.")
    state, steps, pattern = a.State.start(), list[Step](), "{}"
    for action, following in zip(actions, [*actions[1:], None], strict=True):
        target, symbol = Target.NONE, END
        answer: int | Span | None = None
        match action:
            case a.ApplyRule(symbol) if symbol == "string" and isinstance(following, a.WriteValue):
                text = str(following.value)
                shapes = (name for name, shape in PATTERNS.items() if shape.format(text.strip("%")) == text)
                symbol = next(shapes, symbol) if "like" in state.rule.name else symbol
                pattern = PATTERNS.get(symbol, "{}")
            case a.ApplyRule(symbol):
                pass
            case a.SelectColumn(column):
                if column.outer:
                    raise UnsupportedError("The model does not write correlated subqueries.")
                target, answer = Target.COLUMN, aligner.catalog.resolve(column)
            case a.FollowKey(name):
                target, answer = Target.COLUMN, aligner.catalog.resolve(t.Path(state.children[0], name))
            case a.SelectTable(table):
                target, answer = Target.TABLE, aligner.catalog.resolve(table)
            case a.WriteValue(value):
                if state.slot.terminal == "NAME":
                    raise UnsupportedError("The model does not write aliases.")
                target = Target.WORD
                if state.slot.terminal == "STRING":
                    said = [span for span, text in aligner.texts.items() if pattern.format(text) == value]
                else:
                    said = _saying(Decimal(value), aligner)
                answer = min(said, key=lambda span: any(s.answer == span for s in steps), default=None)
                if answer is None and state.slot.terminal != "STRING":
                    answer = next((vocabulary.index[c] for c in CONSTANTS if Decimal(c) == Decimal(value)), None)
        if target is Target.NONE:
            if symbol not in vocabulary.index or symbol == "null":
                raise UnsupportedError(f"The model does not write the rule `{symbol}`.")
            answer = vocabulary.index[symbol]
        if answer is None:
            raise UnsupportedError(f"The question does not say the value {value!r}.")
        steps.append(Step(vocabulary.context(state), vocabulary.allowed(state), target, answer))
        state = state.apply(action)
    return steps


def _saying(number: Decimal, aligner: Aligner) -> list[Span]:
    """The spans that spell a number and are no part of a longer one, digits first."""
    read = {s: n for s, text in aligner.texts.items() if s.last - s.first < 7 and (n := read_number(text))}
    found = [span for span in read if Decimal(read[span]) == number]
    return sorted(found, key=lambda s: (sum(map(s.overlaps, read)) > 1, not aligner.texts[s][0].isdigit(), s[0] - s[1]))
