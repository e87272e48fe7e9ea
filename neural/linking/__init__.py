"""Which words of a question name which tables, columns and cell values."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from neural.linking.catalog import Catalog
from neural.text.aliases import aliases
from neural.text.units import UNITS
from neural.text.words import Span, Word, text_of
from semql.english import QUESTION_WORDS, STOP_WORDS, abbreviates, singular, stem

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex

LONGEST_NAME = 6  # words


class Match(IntEnum):
    """How a span fits an item. Where a word fits one item in several ways, the largest counts."""

    SIMILAR = 1  # an abbreviation, another form, a misspelling, or a word of the comment
    PARTIAL = 2
    PARTIAL_VALUE = 3
    VALUE = 4
    EXACT = 5


class Mention(NamedTuple):
    span: Span
    item: int
    match: Match
    value: str | None = None  # the cell, as it is stored


def link_names(words: Sequence[Word], catalog: Catalog) -> list[Mention]:
    mentions = []
    stems = [stem(word.text) for word in words]
    for first, word in enumerate(words):
        if not word.text.isalnum():
            continue
        whole = ""
        for last in range(first, min(first + LONGEST_NAME, len(words))):
            if words[last].text == "-":
                continue
            forms = {whole + stems[last], stem("".join(w.text for w in words[first : last + 1]))}
            whole += stems[last]
            if words[last].text.isalnum() and (last > first or word.text.lower() not in STOP_WORDS):
                items = {item for form in forms for item in catalog.by_name.get(form, ())}
                mentions += [Mention(Span(first, last), item, Match.EXACT) for item in sorted(items)]
        if word.text.lower() not in STOP_WORDS:
            span = Span(first, first)
            mentions += [Mention(span, item, Match.PARTIAL) for item in catalog.by_word.get(stems[first], ())]
            mentions += [Mention(span, item, Match.SIMILAR) for item in _similar(stems[first], catalog)]
    return mentions


def _similar(word: str, catalog: Catalog) -> Iterator[int]:
    yield from catalog.by_comment.get(word, ())
    if len(word) < 3 or not word.isalpha():
        return
    forms = [
        known
        for known in catalog.vocabulary
        if known != word
        and (
            (len(word) > 3 and word in known)  # language in countrylanguage
            or (len(known) > 2 and word.startswith(known))  # qual for quality
            or (known[0] == word[0] and (word[:5] == known[:5] or _abbreviates(known, word)))
        )
    ]
    forms += [known for known in _like_units(word) if known != word and known in catalog.by_word]
    if len(word) > 4 and word not in catalog.by_word:
        forms += [m[0] for m in process.extract(word, catalog.vocabulary, scorer=OSA.distance, score_cutoff=1)]
    for form in forms:
        yield from catalog.by_word[form]


def _abbreviates(short: str, word: str) -> bool:
    """As amt does amount and prdcr producer. A form with more vowels is a word of its own."""
    return 2 < len(short) < 8 and sum(c in "aeiou" for c in short) < 2 and abbreviates(short, word)


def _like_units(word: str) -> list[str]:
    """kg for "kilos" and for "tonnes". Nearly every column of money or time would match, so those are left out."""
    dimensions = {unit.dimension for unit in UNITS.get(word, UNITS.get(f"{word}s", []))} - {"money", "time", "ratio"}
    return (
        [short for short in UNITS if len(short) < 4 and UNITS[short][-1].dimension in dimensions] if dimensions else []
    )


def link_values(
    question: str,
    words: Sequence[Word],
    catalog: Catalog,
    values: ValueIndex,
    is_word: Callable[[str], bool] | None = None,
) -> list[Mention]:
    """What `is_word` accepts is not taken for a misspelling."""
    mentions = []
    for found in values.search(question, is_word):
        inside = [i for i, word in enumerate(words) if word.start < found.end and found.start < word.end]
        if inside:
            match = Match.PARTIAL_VALUE if found.match == "partial" else Match.VALUE
            item = catalog.index[found.table, found.column.name]
            mentions.append(Mention(Span(inside[0], inside[-1]), item, match, found.value))
    for span in spans(words, 4):
        for alias in aliases(text_of(question, words, span)):
            mentions += [
                Mention(span, catalog.index[found.table, found.column.name], Match.VALUE, found.value)
                for found in values.search(alias)
                if found.match == "exact" and found.end - found.start == len(alias)
            ]
    return list(_longest(mentions))


def link_declared(words: Sequence[Word], catalog: Catalog) -> list[Mention]:
    """The labels of stored codes, and the values that an enum or a CHECK declares. These need no rows."""
    if not catalog.by_declared:
        return []
    stems = [stem(word.text) if word.text != "-" else "" for word in words]
    return [
        Mention(span, item, Match.VALUE, stored)
        for span in spans(words, LONGEST_NAME)
        if stems[span.first] and stems[span.last] and words[span.first].text.lower() not in STOP_WORDS
        for item, stored in catalog.by_declared.get("".join(stems[span.first : span.last + 1]), ())
    ]


def link_codes(words: Sequence[Word], catalog: Catalog) -> list[Mention]:
    """Stored codes that are a word without its vowels: 'CLK' for "clerks", 'MGR' for "manager"."""
    mentions = []
    for place, word in enumerate(words):
        said = singular(word.text.lower())
        for choice in catalog.by_code.get((said[0], said[-1]), ()) if len(said) > 4 and said.isalpha() else ():
            lacks_one_at_most = len(re.findall("[^aeiou]", said[1:])) <= len(choice.stored)
            if said not in QUESTION_WORDS and lacks_one_at_most and abbreviates(choice.stored.lower(), said):
                mentions.append(Mention(Span(place, place), choice.item, Match.VALUE, choice.stored))
    return mentions


def _longest(mentions: list[Mention]) -> Iterable[Mention]:
    """Without matches that lie inside a longer span that is a whole cell: York inside New York."""
    whole = {m.span for m in mentions if m.match is Match.VALUE}
    for mention in dict.fromkeys(mentions):
        first, last = mention.span
        inside = any(span != mention.span and span.first <= first and last <= span.last for span in whole)
        if not inside or mention.match is Match.VALUE:
            yield mention


def spans(words: Sequence[Word], longest: int) -> Iterator[Span]:
    for first in range(len(words)):
        for last in range(first, min(first + longest, len(words))):
            yield Span(first, last)
