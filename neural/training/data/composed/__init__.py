"""Pairs that are composed from a corpus database's phrases.

Written pairs teach wording. These teach that every part of a question counts, in any combination, and they are most
of what the model sees of definitions.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import semql
from neural.linking import spans
from neural.linking.definitions import LONGEST_NAME, defined
from neural.linking.question import Question, read_question
from neural.text.words import text_of
from neural.training.data.composed.follow_ups import FollowUps
from neural.training.data.composed.one_step import OneStep
from neural.training.data.composed.phrasebook import Dice, Part, read_things
from neural.training.data.composed.scope import Scope, draw_scope
from neural.training.data.composed.several_steps import SeveralSteps
from neural.training.data.examples import Example, Teacher
from neural.training.data.synthetic.subjects import NoFit
from semql import tree as t
from semql.parser import parse_expression

FOLLOW_UPS = 0.16
DEFINED = 0.15  # the share of questions in which one phrase is treated as the user's own definition
_MOST_MISSES = 300


def compose(things: Mapping[str, Any], teacher: Teacher, chance: random.Random) -> Iterator[Example]:
    """Endless, unless the phrases fit no form."""
    known, dice = read_things(things), Dice(teacher, chance)
    misses = 0
    while known and misses < _MOST_MISSES:
        misses += 1
        with suppress(NoFit, semql.SemQLError):
            scope = draw_scope(dice.pick(known), dice)
            is_follow_up = teacher.reads_context and dice.happens(FOLLOW_UPS)
            yield _follow_up(scope, dice, teacher) if is_follow_up else _question(scope, dice, teacher)
            misses = 0


def _question(scope: Scope, dice: Dice, teacher: Teacher) -> Example:
    forms = OneStep(scope, dice).forms() | SeveralSteps(scope, dice).forms()
    text, words = dice.random.choices(list(forms), list(forms.values()))[0]()
    question, label = _checked(words[0].upper() + words[1:] if dice.happens(0.3) else words, text, teacher)
    if teacher.reads_context and not question.defined and dice.happens(DEFINED):
        named = [Part(c.semql, c.words.replace("*", scope.noun.many)) for c in scope.conditions if c.words[-1] == "*"]
        question, label = _with_definition(question, label, [*named, *scope.thing.totals], teacher)
    return teacher.teach(question, label)


def _follow_up(scope: Scope, dice: Dice, teacher: Teacher) -> Example:
    turns = FollowUps(scope, dice)
    words, after = turns.any()
    question, label = _checked(words, after.label, teacher)
    return teacher.teach(question, label, semql.parse(turns.before.label))


def _checked(words: str, text: str, teacher: Teacher) -> tuple[Question, t.Query]:
    """The label must compile, and use each definition that the question happens to name."""
    label = semql.parse(text)
    semql.to_sql(label, teacher.catalog.schema)
    question = read_question(" ".join(words.split()), teacher.catalog, teacher.cell_index)
    used = {node.name.casefold() for node in label.walk() if isinstance(node, t.Output)}
    if any(found.name.casefold() not in used for found in question.defined):
        raise NoFit
    return question, label


def _with_definition(
    question: Question, label: t.Query, parts: list[Part], teacher: Teacher
) -> tuple[Question, t.Query]:
    """As if the user had defined the first of these phrases that the question says."""
    said = {text_of(question.text, question.words, s).lower(): s for s in spans(question.words, LONGEST_NAME)}
    for part in parts:
        if part.words.lower() in said and (meaning := parse_expression(part.semql)) in label.walk():
            found = defined(said[part.words.lower()], part.words, meaning, teacher.catalog)
            return replace(question, defined=[found]), _named(label, meaning, part.words)
    return question, label


def _named(label: t.Query, meaning: t.Node, name: str) -> t.Query:
    return label.rewrite(lambda node: t.Output(name) if node == meaning else node)
