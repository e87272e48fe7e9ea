"""A saved pair answers its own question, and the same question with other values or periods."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import semql
from neural.grounding.columns import Columns
from neural.grounding.phrasing import in_full
from neural.grounding.saved.file import SavedPair
from neural.grounding.saved.slots import Changes, Slot, SlotFinder
from neural.grounding.wording import Wording
from neural.linking.question import read_question
from neural.text.quantities import read_quantities
from neural.text.words import Span, split
from semql import tree as t
from semql.english import stem
from semql.errors import ParseError, SemQLError
from semql.schema import Schema

MOST_TRIED = 20  # of the pairs whose words are nearest the question's
_FILLERS = frozenset({"the", "a", "an", "in", "on", "during", "for", "please", *"?.!,:;'\"“”‘’"})
_LONGEST_CELL = 8  # words and marks


class Recalled(NamedTuple):
    query: t.Query
    sql: str
    pair: SavedPair


def recall(pairs: Sequence[SavedPair], wording: Wording, columns: Columns, schema: Schema) -> Recalled | None:
    """From the nearest pair that fits, and the latest among equals. `schema` is the one to compile for."""
    asked = _keys(wording.text[: wording.words[wording.asked - 1].end])
    near = [pair for pair in pairs if _keys(pair.question) & asked]
    for pair in sorted(near, key=lambda pair: len(_keys(pair.question) ^ asked))[:MOST_TRIED]:
        query = _tree(pair.query, schema)
        changes = _changes(pair, query, wording, columns) if query else None
        if query and changes is not None:
            filled: t.Query = _changed(query, changes)
            return Recalled(filled, semql.to_sql(filled, schema), pair)
    return None


@lru_cache(maxsize=65536)
def _keys(question: str) -> frozenset[str]:
    return frozenset(stem(word.text) for word in split(question) if word.text.lower() not in _FILLERS)


def is_same_question(pair: SavedPair, question: str) -> bool:
    return _keys(pair.question) == _keys(question)


@lru_cache(maxsize=1024)
def _tree(text: str, schema: Schema) -> t.Query | None:
    """None for a query of some other database."""
    try:
        try:
            query = semql.parse(text)
        except ParseError:
            query = semql.from_sql(text, schema)
        semql.to_sql(query, schema)
    except SemQLError:
        return None
    return query


def _changes(pair: SavedPair, query: t.Query, wording: Wording, columns: Columns) -> Changes | None:
    question = read_question(pair.question, columns.catalog, columns.cell_index)
    saved = Wording(question.text, question.words, question.asked, question.cells, columns.catalog, (), wording.today)
    slots = SlotFinder(query, saved, columns).slots()
    if slots is None:
        return None
    starts = {slot.span.first: slot for slot in slots}
    inside = {place for slot in slots for place in slot.span.places}
    pattern: list[Slot | str] = []
    for place, word in enumerate(saved.lowered):
        if place in starts:
            pattern.append(starts[place])
        elif place not in inside and word not in _FILLERS:
            pattern.append(stem(word))
    return next(_Matcher(saved, wording).match(pattern, 0), None)


class _Matcher:
    """Lays a saved question's words and slots over the new question."""

    def __init__(self, saved: Wording, asked: Wording) -> None:
        self.saved, self.asked = saved, asked

    def match(self, pattern: list[Slot | str], place: int) -> Iterator[Changes]:
        words = self.asked.lowered[: self.asked.asked]
        if pattern and place < len(words):
            first, *rest = pattern
            if isinstance(first, Slot):
                for span, changes in self._fillings(first, place):
                    for later in self.match(rest, span.last + 1):
                        yield _merged(changes, later)
            elif first == stem(words[place]):
                yield from self.match(rest, place + 1)
        if place < len(words) and words[place] in _FILLERS:
            yield from self.match(pattern, place + 1)
        elif not pattern and place == len(words):
            yield {}

    def _fillings(self, slot: Slot, place: int) -> Iterator[tuple[Span, Changes]]:
        asked = self.asked
        if slot.kind == "cell":
            spans = [Span(place, last) for last in range(place, min(place + _LONGEST_CELL, asked.asked))]
            options = [(span, asked.text_of(span)) for span in spans]
        else:
            phrases = [phrase for phrase in asked.asked_phrases if phrase.span.first == place]
            fitting = [p for p in phrases if (p.kind == "period" if slot.kind == "period" else read_quantities(p.text))]
            options = [(phrase.span, in_full(phrase, asked)) for phrase in fitting]
        for span, text in options:
            is_unchanged = text.lower() == self.saved.text_of(slot.span).lower() and not slot.moves
            changes = {} if is_unchanged else slot.fill(text, asked)
            if changes is not None:
                yield span, changes


def _merged(one: Changes, other: Changes) -> Changes:
    """Two slots may change one node, as the ends of a `between` do."""
    merged = one | other
    for node in one.keys() & other.keys():
        first, second = one[node], other[node]
        if type(first) is type(second) is type(node):
            fields = [(getattr(first, f), getattr(second, f), getattr(node, f)) for f in node.__match_args__]
            merged[node] = type(node)(*(a if a != old else b for a, b, old in fields))
    return merged


def _changed(node: t.N, changes: Changes) -> t.N:
    """Parents first, unlike `rewrite`, so that what one slot writes is never taken for another's old value."""
    if node in changes:
        return changes[node]  # type: ignore[return-value]
    fields = []
    for name in node.__match_args__:
        field = getattr(node, name)
        if isinstance(field, tuple):
            field = tuple(_changed(child, changes) for child in field)
        fields.append(_changed(field, changes) if isinstance(field, t.Node) else field)
    return type(node)(*fields)
