"""Finding the spans of a question that spell a cell, or a part of one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from semql.database.cell_index.scan import Scanned
from semql.database.cell_index.spelling import WORD, is_slip, key_of, plain, words_of
from semql.database.lineage import Place, place_of
from semql.english import QUESTION_WORDS, other_numbers
from semql.schema import Column, Table, name_words

LONGEST_SPAN = 16  # words
CELLS_PER_WORD = 12  # in one column, for partial matches
COLUMNS_PER_SPAN = 40
PARTIAL_COLUMNS_PER_SPAN = 8
MOST_MATCHES = 400

Likeness = Literal["exact", "typo", "partial"]

_name_words = lru_cache(maxsize=1024)(name_words)


class ValueMatch(NamedTuple):
    """The characters of the question from `start` up to `end` spell `value`, a cell of `column`."""

    start: int
    end: int
    table: Table
    column: Column
    value: str
    match: Likeness


class Cell(NamedTuple):
    source: Scanned
    value: str
    words: str  # folded, each between two spaces


class Question:
    def __init__(self, text: str) -> None:
        self.text = text
        self.found = list(WORD.finditer(text))
        self.words = [plain(word[0]) for word in self.found]
        self.forms = [[] if word in QUESTION_WORDS else other_numbers(word) for word in self.words]
        self._vocabulary = set(self.words).union(*self.forms)

    def typed(self, first: int, last: int) -> str:
        return self.text[self.found[first].start() : self.found[last].end()]

    def matches(self, first: int, last: int, cells: Iterable[Cell], kind: Likeness) -> Iterator[ValueMatch]:
        start, end = self.found[first].start(), self.found[last].end()
        return (ValueMatch(start, end, c.source.table, c.source.column, c.value, kind) for c in cells)

    def names(self, table: Table) -> bool:
        return self._vocabulary.issuperset(_name_words(table.name))

    def means(self, first: int, last: int, cell: Cell) -> bool:
        """Stop words are a value only where their capitals say so: US, The Who, grade A."""
        if not QUESTION_WORDS.issuperset(self.words[first : last + 1]):
            return True
        typed = self.typed(first, last)
        return typed == cell.value and not typed.islower() and (first > 0 or last == len(self.words) - 1)


def closest(cells: Iterable[Cell], typed: str) -> list[Cell]:
    """One cell for each column: the spelling nearest to what was typed, or else the commonest."""
    best: dict[Scanned, tuple[tuple[bool, bool], Cell]] = {}
    for cell in cells:
        distance = (cell.value.casefold() != typed.casefold(), cell.value != typed)
        if cell.source not in best or distance < best[cell.source][0]:
            best[cell.source] = distance, cell
    return [cell for _, cell in best.values()]


def _forms(names: Iterable[str]) -> set[str]:
    """The words of the names, singular and plural."""
    return {form for name in names for word in name_words(name) for form in (word, *other_numbers(word))}


class Matcher:
    """The texts of scanned columns, by their whole spelling and by each of their words."""

    def __init__(self, columns: list[Scanned], bypassing: Container[Place]) -> None:
        self._bypassing = bypassing
        self.by_key: dict[str, list[Cell]] = {}
        self._by_word: dict[str, list[Cell]] = {}
        self._by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)  # first letter and length, give or take 1
        for column in columns:
            for text in column.texts:
                self._add(column, text)
        for word in self._by_word:
            if len(word) > 3 and word.isalpha():
                for length in range(len(word) - 1, len(word) + 2):
                    self._by_shape[word[0], length].append(word)
        self._known = QUESTION_WORDS | _forms({named.name for c in columns for named in (c.table, c.column)})
        self._table_words = _forms({column.table.name for column in columns if not column.table.is_view})

    def _add(self, column: Scanned, text: str) -> None:
        words = words_of(text)
        cell = Cell(column, text, f" {' '.join(words)} ")
        self.by_key.setdefault(key_of(words), []).append(cell)
        for word in words:
            cells = self._by_word.setdefault(word, [])
            if len(cells) < CELLS_PER_WORD or cells[-CELLS_PER_WORD].source is not column:
                cells.append(cell)

    def search(self, text: str, typos: bool, is_word: Callable[[str], bool] | None) -> list[ValueMatch]:
        question = Question(text)
        exact = [match for first in range(len(question.words)) for match in self._exact(question, first)]
        found = list(exact)
        for at, word in enumerate(question.words if typos else ()):
            if self._may_be_misspelt(word) and not any(m.start <= question.found[at].start() < m.end for m in exact):
                found += self._typos(question, at, is_word)
        whole = {(match.start, match.end, match.column) for match in found}
        found += (match for match in self._partial(question) if (match.start, match.end, match.column) not in whole)
        return list(self._without_echoes(question, found))[:MOST_MATCHES]

    def _without_echoes(self, question: Question, found: list[ValueMatch]) -> Iterator[ValueMatch]:
        """A view repeats the cells of tables, even of rows that a filter excludes, and may label rows with their names.

        All that counts only if the view is named.
        """
        in_tables = {(match.start, match.end) for match in found if not match.table.is_view}
        for match in found:
            typed = question.text[match.start : match.end].lower()
            is_echo = match.table.is_view and ((match.start, match.end) in in_tables or typed in self._table_words)
            is_echo = is_echo or place_of(match.table, match.column) in self._bypassing
            if not is_echo or question.names(match.table):
                yield match

    def _exact(self, question: Question, first: int) -> Iterator[ValueMatch]:
        before = ""
        for last, word in enumerate(question.words[first : first + LONGEST_SPAN], first):
            key = key_of([before, word])
            cells = self.by_key.get(key, [])
            for form in question.forms[last]:
                if before + form in self.by_key:
                    # Williams is a name of its own, while Managers are people whose title is Manager.
                    is_name = first == last and not question.typed(first, last).islower()
                    cells = cells + [c for c in self.by_key[before + form] if c.source.profile.repeats or not is_name]
            if cells:
                meant = (cell for cell in cells if question.means(first, last, cell))
                best = closest(meant, question.typed(first, last))
                yield from question.matches(first, last, best[:COLUMNS_PER_SPAN], "exact")
            before = key

    def _may_be_misspelt(self, word: str) -> bool:
        return len(word) > 3 and word.isalpha() and word not in self._known and word not in self._by_word

    def _typos(self, question: Question, at: int, is_word: Callable[[str], bool] | None) -> list[ValueMatch]:
        """Only in columns that were read to the end, since another might hold the word as it was typed."""
        word, words = question.words[at], list(question.words)
        near = process.extract(word, self._by_shape.get((word[0], len(word)), ()), scorer=OSA.distance, score_cutoff=1)
        found: list[ValueMatch] = []
        for meant in (meant for meant, *_ in near if is_slip(word, meant) and not (is_word and is_word(word))):
            words[at] = meant
            for first in range(max(0, at - 5), at + 1):
                needs_company = first == at and len(word) <= 4  # a short word alone is near too many others
                for last in range(at + 1 if needs_company else at, min(at + 6, len(words))):
                    cells = [c for c in self.by_key.get(key_of(words[first : last + 1]), ()) if c.source.covered]
                    found += question.matches(first, last, closest(cells, "")[:COLUMNS_PER_SPAN], "typo")
        places = [(match.start, match.end, match.column) for match in found]
        return [match for match, place in zip(found, places, strict=True) if places.count(place) == 1]

    def _partial(self, question: Question) -> Iterator[ValueMatch]:
        """For each column, the longest runs of words that lie inside one of its cells."""
        words = question.words
        reached: dict[Scanned, int] = {}
        for first, word in enumerate(words):
            if word in QUESTION_WORDS or word not in self._by_word:
                continue
            runs: dict[Scanned, tuple[int, Cell]] = {}
            cells = self._by_word[word]
            for last in range(first, min(first + LONGEST_SPAN, len(words))):
                phrase = f" {' '.join(words[first : last + 1])} "
                if words[last] not in QUESTION_WORDS:
                    cells = min(cells, self._by_word.get(words[last], []), key=len)
                    inside = [cell for cell in cells[:200] if phrase in cell.words]
                    if not inside:
                        break
                    if len(phrase) > 4:
                        runs |= {cell.source: (last, cell) for cell in reversed(inside) if cell.words != phrase}
            new = [(last, cell) for last, cell in reversed(runs.values()) if last > reached.get(cell.source, -1)]
            for last, cell in sorted(new, key=lambda run: -run[0])[:PARTIAL_COLUMNS_PER_SPAN]:
                reached[cell.source] = last
                yield from question.matches(first, last, [cell], "partial")
