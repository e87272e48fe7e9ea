"""A question and its label as the steps that the decoder is to take."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from neural.datasets import Pair
from neural.linking.catalog import Catalog, Choice
from neural.linking.question import Question, following, read_question
from neural.search.vocabulary import CONSTANTS, END, NUMBER, PATTERNS, REFUSE, TEXT, Vocabulary
from neural.text.words import Span
from neural.training.data.alignment import Aligner
from semql import actions as a
from semql import tree as t
from semql.database.cell_index import ValueIndex
from semql.errors import UnsupportedError

LONGEST_LABEL = 90  # actions


class UnsaidValueError(UnsupportedError):
    """`symbol` is the one that would let a model write the value all the same."""

    def __init__(self, value: str, symbol: str) -> None:
        super().__init__(f"The question does not say the value {value}.")
        self.symbol = symbol


class Target(Enum):
    """Which units a step may point at."""

    NONE = 0
    WORD = 1
    TEXT = 2  # a word or a choice
    TABLE = 3
    COLUMN = 4


class Step(NamedTuple):
    context: tuple[int, int]
    allowed: list[int]
    target: Target
    answer: int | Span | Choice  # a symbol, an item (for a TABLE or COLUMN), the words of a value, or a choice

    @property
    def points_at_item(self) -> bool:
        return self.target in (Target.TABLE, Target.COLUMN)


@dataclass(frozen=True)
class Example:
    """`query` is the label as the network writes it, and None for a refusal. `follows` says that the question needs
    the earlier query that stands after it."""

    question: Question
    catalog: Catalog
    steps: list[Step]
    query: t.Query | None = None
    follows: bool = False
    weight: float = 1.0

    @property
    def items(self) -> set[int]:
        return {step.answer for step in self.steps if step.points_at_item and isinstance(step.answer, int)}

    @property
    def choices(self) -> list[Choice]:
        return [step.answer for step in self.steps if isinstance(step.answer, Choice)]


def refusal(vocabulary: Vocabulary) -> list[Step]:
    state = a.State.start()
    return [Step(vocabulary.context(state), vocabulary.allowed(state), Target.NONE, vocabulary.index[REFUSE])]


class Teacher:
    """Makes the examples of one database. Without `cell_index`, the cells are those that each label implies."""

    def __init__(
        self, catalog: Catalog, cell_index: ValueIndex | None, vocabulary: Vocabulary, reads_context: bool = True
    ) -> None:
        self.catalog, self.cell_index, self.vocabulary = catalog, cell_index, vocabulary
        self.reads_context = reads_context
        self.written: dict[Pair, t.Query] = {}

    def example(self, pair: Pair, label: t.Query | None) -> Example:
        """A label of None is a refusal. The turns of a dialogue must come in their order."""
        if label:
            self.written[pair] = label  # what the next turn follows, should this one fail
        if pair.earlier and not self.reads_context:
            raise UnsupportedError("This model reads no follow-ups.")
        if pair.earlier and pair.earlier not in self.written:
            raise UnsupportedError("The turn before it has no label.")
        question = read_question(pair.question, self.catalog, self.cell_index)
        example = self.teach(question, label, self.written[pair.earlier] if pair.earlier else None)
        if example.query:
            self.written[pair] = example.query
        return example

    def teach(self, question: Question, label: t.Query | None, earlier: t.Query | None = None) -> Example:
        if earlier:
            question = following(question, earlier, self.catalog, self.cell_index)
        if label is None:
            return Example(question, self.catalog, refusal(self.vocabulary), follows=bool(earlier))
        if any(isinstance(node, t.Join) and node.alias for node in label.walk()):
            raise UnsupportedError("The model does not join a table a second time, under an alias.")
        aligner = Aligner(question, self.catalog, self.reads_context)
        query = aligner.align(label)
        steps = self._steps(a.to_actions(query), aligner)
        if self.cell_index is None:
            question = aligner.with_implied_cells()
        return Example(question, self.catalog, steps, query, bool(earlier))

    def _steps(self, actions: list[a.Action], aligner: Aligner) -> list[Step]:
        if len(actions) > LONGEST_LABEL:
            raise UnsupportedError(f"The query takes more than {LONGEST_LABEL} actions.")
        state, steps = a.State.start(), list[Step]()
        for action, following_action in zip(actions, [*actions[1:], None], strict=True):
            target, answer = self._answer(state, action, following_action, aligner, steps)
            steps.append(Step(self.vocabulary.context(state), self.vocabulary.allowed(state), target, answer))
            state = state.apply(action)
        return steps

    def _answer(
        self, state: a.State, action: a.Action, after: a.Action | None, aligner: Aligner, steps: Sequence[Step]
    ) -> tuple[Target, int | Span | Choice]:
        match action:
            case a.ApplyRule("string") if "like" in state.rule.name and isinstance(after, a.WriteValue):
                text = str(after.value)
                shapes = (name for name, shape in PATTERNS.items() if shape.format(text.strip("%")) == text)
                return Target.NONE, self._symbol(next(shapes, "string"))
            case a.ApplyRule(name):
                return Target.NONE, self._symbol(name)
            case a.SelectColumn(column):
                if column.outer:
                    raise UnsupportedError("The model does not write correlated subqueries.")
                return Target.COLUMN, self.catalog.resolve(column)
            case a.FollowKey(name):
                return Target.COLUMN, self.catalog.resolve(t.Path(state.children[0], name))
            case a.SelectTable(table):
                return Target.TABLE, self.catalog.resolve(table)
            case a.SelectDefinition(name):
                said = [found.span for found in aligner.question.defined if found.name == name]
                if not said:
                    raise UnsupportedError("The model does not write aliases.")
                return Target.WORD, _least_used(said, steps)
            case a.WriteValue(value) if state.slot.terminal == "STRING":
                return Target.TEXT, self._text(str(value), aligner, steps)
            case a.WriteValue(value) if state.slot.terminal in ("NUMBER", "COUNT"):
                answer = self._number(Decimal(value), aligner, steps)
                if isinstance(answer, int) and answer not in self.vocabulary.allowed(state):
                    raise UnsupportedError(f"The question does not say how many rows it wants, {value}.")
                return Target.WORD, answer
            case a.WriteValue():
                raise UnsupportedError("The model does not write aliases.")
        return Target.NONE, self._symbol(END)

    def _symbol(self, name: str) -> int:
        if name not in self.vocabulary.index or name == "null":
            raise UnsupportedError(f"The model does not write the rule `{name}`.")
        return self.vocabulary.index[name]

    def _text(self, value: str, aligner: Aligner, steps: Sequence[Step]) -> Span | Choice | int:
        opening = steps[-1].answer
        pattern = PATTERNS.get(self.vocabulary.symbols[opening], "{}") if isinstance(opening, int) else "{}"
        said = [span for span, text in aligner.texts.items() if pattern.format(text) == value]
        if said:
            return _least_used(said, steps)
        columns = [step.answer for step in steps if step.target is Target.COLUMN and isinstance(step.answer, int)]
        for choice in self.catalog.choices[columns[-1]] if columns and self.reads_context else ():
            if choice.text == value:
                return choice
        return self._taught(repr(value), TEXT + (value if pattern == "{}" else value.strip("%")))

    def _number(self, number: Decimal, aligner: Aligner, steps: Sequence[Step]) -> Span | int:
        if said := aligner.saying(number):
            return _least_used(said, steps)
        for constant in CONSTANTS:
            if Decimal(constant) == number and constant in self.vocabulary.index:
                return self.vocabulary.index[constant]
        return self._taught(str(number), f"{NUMBER}{number}")

    def _taught(self, value: str, symbol: str) -> int:
        if symbol not in self.vocabulary.index:
            raise UnsaidValueError(value, symbol)
        return self.vocabulary.index[symbol]


def _least_used(spans: Sequence[Span], steps: Sequence[Step]) -> Span:
    return min(spans, key=lambda span: any(step.answer == span for step in steps))
