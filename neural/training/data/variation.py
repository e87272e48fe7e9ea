"""The same example as another person might have typed it, or on a database with worse names."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from dataclasses import replace

from neural.linking.catalog import Catalog, usual_words
from neural.text.words import Span
from neural.training.data.examples import Example
from semql.schema import Column, Table

_OPENINGS = frozenset({"what", "is", "are", "the", "show", "find", "list", "give", "me", "return", "tell", "please"})


def reworded(example: Example, chance: random.Random) -> Example:
    """With a slip, in lower case, or without its opening or its closing mark. Values keep their words."""
    question = example.question
    words = list(question.words)
    kept = [step.answer for step in example.steps if isinstance(step.answer, Span)]
    kept += [found.span for found in question.defined]
    free = [i for i in range(question.asked) if not any(span.first <= i <= span.last for span in kept)]
    if chance.random() < 0.06 and (long := [i for i in free if len(words[i].text) > 4]):
        i = chance.choice(long)
        words[i] = words[i]._replace(text=_with_slip(words[i].text, chance))
    if chance.random() < 0.25:
        words[: question.asked] = [word._replace(text=word.text.lower()) for word in words[: question.asked]]
    example = replace(example, question=replace(question, words=words))
    last = question.asked - 1
    if chance.random() < 0.5 and last > 1 and words[last].text in "?." and last in free:
        example = _without(example, last, 1)
    if chance.random() < 0.15:
        cut = 0
        while cut in free and cut < last - 2 and words[cut].text.lower() in _OPENINGS:
            cut += 1
        example = _without(example, 0, cut)
    return example


def _with_slip(text: str, chance: random.Random) -> str:
    """A letter is lost, or changes places with the next."""
    at = chance.randrange(1, len(text) - 1)
    return text[:at] + text[at + 1] + chance.choice([text[at], ""]) + text[at + 2 :]


def _without(example: Example, first: int, count: int) -> Example:
    """The example with some words of its question taken out."""

    def moved(span: Span) -> Span:
        return Span(span.first - count, span.last - count) if span.first >= first else span

    question = example.question
    cells = [mention for mention in question.cells if not mention.span.overlaps(Span(first, first + count - 1))]
    question = replace(
        question,
        words=[*question.words[:first], *question.words[first + count :]],
        asked=question.asked - count,
        cells=[mention._replace(span=moved(mention.span)) for mention in cells],
        defined=[found._replace(span=moved(found.span)) for found in question.defined],
        references=[reference._replace(span=moved(reference.span)) for reference in question.references],
    )
    steps = [
        step._replace(answer=moved(step.answer)) if isinstance(step.answer, Span) else step for step in example.steps
    ]
    return replace(example, question=question, steps=steps)


def cryptic(catalog: Catalog, chance: random.Random) -> Catalog:
    """The same items under names that are run together, cut short, or without their vowels."""
    shortened: dict[str, str] = {}

    def short(word: str) -> str:
        if len(word) < 5:
            return word
        consonants = word[0] + re.sub("[aeiou]", "", word[1:])
        return shortened.setdefault(word, chance.choice([word[:4], word[:3], consonants[:4], word]))

    def naming(named: Table | Column) -> list[str]:
        words, style = usual_words(named), chance.random()
        if style < 0.25:
            return ["".join(words)]
        return list(map(short, words)) if style < 0.7 else words

    return _with_cells_of(catalog, Catalog(catalog.schema, naming=naming))


def spelled(catalog: Catalog, is_word: Callable[[str], bool]) -> Catalog:
    """The same items with their abbreviations spelled out, as the network reads them when it answers."""
    renamed = Catalog(catalog.schema, is_word=is_word)
    return catalog if renamed.words == catalog.words else _with_cells_of(catalog, renamed)


def _with_cells_of(catalog: Catalog, renamed: Catalog) -> Catalog:
    renamed.kinds, renamed.choices, renamed.spreads = catalog.kinds, catalog.choices, catalog.spreads
    return renamed
