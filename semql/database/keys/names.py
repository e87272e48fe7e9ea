"""What the name of a column says about the table that it may point to. Words are compared as stems."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from semql.english import abbreviates, singular, stem
from semql.schema import NUMERIC, Column, Table, name_words

Words = tuple[str, ...]


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


_NUMBERS = stems("no num number nbr nr")
IDS = _NUMBERS | stems("id key code uuid guid fk pk sk ref cd")
_SURROGATES = stems("id key sk pk")
_GENERIC = IDS | stems("name title type date year index row uid rank value token")
_DECORATIONS = stems("tbl tb t ref dim fact fct lkp lu stg list info data")
_COUNTING = stems("count cnt total sum qty quantity amount max min avg")
_POSITIONS_AND_MEASURES = stems(
    """order position pos rank ranking sequence seq index idx level depth step version revision priority page line
    round attempt rating score point price cost fee tax discount stock balance weight size age"""
)
_PEOPLE = {  # how a column's name may end, and the tables of people who have such a role
    r"report to|manager|mgr|supervisor|boss|head|rep|representative|salesperson": stems("employee emp staff"),
    r"\w+ed (by|to)|owner|author|creator|assignee|sender|recipient": stems("user employee staff person"),
}
_ENDS_IN_KEY = re.compile(r"(?!(?:mon|don|tur|hoc|joc|whis|hot|turn)key)(\w{3,})(key)")


class Fit(IntEnum):
    NONE = 0
    FAINT = 1  # a word that starts like one of the table's: bandmate
    PARTIAL = 2  # a part of the table's name, an abbreviation, or a person's role: dept_id, approved_by
    SHARED = 3  # the key's own name, which does not mention its table: isbn
    ROLE = 4  # a clear name with more words: ship_address_id; or the table's name alone: campus
    CLEAR = 5  # the table and its key: customer_id


class Suggestion(NamedTuple):
    fit: Fit
    letters: int = 0  # of the name, that make the fit


class Target(NamedTuple):
    """A column that names one row of its table."""

    table: Table
    column: Column


@lru_cache(maxsize=65536)
def words(name: str) -> Words:
    """The stems of a name, without numbers. `orderkey` is two words."""
    parts: list[str] = []
    for word in filter(str.isalpha, name_words(name)):
        joined = _ENDS_IN_KEY.fullmatch(word)
        parts += joined.groups() if joined else [word]
    return tuple(map(stem, parts))


def subject(said: Words) -> Words:
    """Without the words that only say "identifier": `fk_customer_id` is customer."""
    return tuple(word for word in said if word not in IDS)


def looks_like_key(name: str) -> bool:
    said = words(name)
    return bool(said) and (said[-1] in IDS or said[0] in ("id", "fk") or bool(re.fullmatch(r"\w{1,12}id", said[-1])))


def is_quantity(column: Column) -> bool:
    """A count (`home_games`, `order_count`), a position (`sort_order`) or a measure (`rating`) points to no row."""
    said = words(column.name)
    if column.kind == "text" or not said:
        return False
    if column.kind in NUMERIC and re.search(r"[^su]s$", column.name, re.IGNORECASE):
        return True
    counts = said[0] in _COUNTING | _NUMBERS and len(said) > 1 and said[-1] not in IDS
    return counts or said[-1] in _COUNTING or said[-1] in _POSITIONS_AND_MEASURES


def is_numbered(column: Column) -> bool:
    """`track_number` counts tracks, and is not the `id` of one. It can only point to another such number."""
    return not _NUMBERS.isdisjoint(words(column.name)[-1:])


class Names:
    """The tables of a schema by the names that a column may call them."""

    def __init__(self, tables: Sequence[Table]) -> None:
        firsts = Counter(words(table.name)[:1] for table in tables)
        self._shared = {first[0] for first, count in firsts.items() if first and count == len(tables) > 2}
        self._prefixed = {table for table in tables if _has_prefix(table)}
        self._exact: dict[str, list[tuple[Target, Fit]]] = defaultdict(list)
        self._by_word: dict[str, list[Target]] = defaultdict(list)
        self._main: dict[Table, Target] = {}
        self._by_initial: dict[str, set[str]] = defaultdict(set)
        self._shortened: dict[str, set[str]] = {}

    def of_table(self, table: Table) -> Words:
        said = words(table.name)
        return tuple(word for word in said if word not in _DECORATIONS and word not in self._shared) or said

    def of_column(self, table: Table, column: Column) -> Words:
        """Without a prefix that all the table's columns have, as in TPC-H: `l_orderkey` is order, key."""
        said = words(column.name)
        return said[1:] if table in self._prefixed and subject(said[1:]) else said

    def _readings(self, table: Table, column: Column) -> list[Words]:
        return list(dict.fromkeys([words(column.name), self.of_column(table, column)]))

    def names_itself(self, table: Table, column: Column) -> bool:
        """Whether the column is called `id`, or by its own table: `customer_id` in customers."""
        own = "".join(self.of_table(table))
        names = map("".join, self._readings(table, column))
        return any(name == "id" or (own in name and name.replace(own, "", 1) in IDS) for name in names)

    def owns_name(self, target: Target) -> int:
        """2 where a key is named after its table, 1 where after its last word or an abbreviation (`StuID`), else 0."""
        own, key = self.of_table(target.table), "".join(subject(self.of_column(*target)))
        if not key or not own:
            return 0
        if "".join(own) in key:
            return 2
        short = key.removesuffix("id")
        return int(key == own[-1] or (len(short) < 5 and any(_longer(short, own[-1:]))))

    def add(self, target: Target, is_main: bool) -> None:
        table = self.of_table(target.table)
        own = "".join(table)
        spellings = {}
        if is_main:
            self._main[target.table] = target
            spellings = {own + word: Fit.ROLE for word in ("", *IDS)} | {own + "id": Fit.CLEAR, "id" + own: Fit.CLEAR}
            for word in table:
                self._by_word[word].append(target)
                self._by_initial[word[0]].add(word)
        for key in self._readings(*target):
            spellings[own + "".join(key)] = Fit.CLEAR
            is_calendar_key = len(key) == 2 and key[0] == stem("date") and key[1] in _SURROGATES
            if not _GENERIC.issuperset(key) or is_calendar_key or self.owns_name(target) == 2:
                spellings["".join(key)] = Fit.CLEAR if self.owns_name(target) else Fit.SHARED
        for spelling, fit in spellings.items():
            self._exact[spelling].append((target, fit))

    def suggestions(self, table: Table, column: Column) -> dict[Target, Suggestion]:
        """Each target that the column's name suggests."""
        found: dict[Target, Suggestion] = {}
        for said in self._readings(table, column):
            for target, suggestion in (*self._spelled(said), *self._hinted(table, column, said)):
                if target.column is not column and self._is_same_sort(column, target):
                    found[target] = max(found.get(target, suggestion), suggestion)
        return found

    def _is_same_sort(self, column: Column, target: Target) -> bool:
        if is_quantity(column):
            return words(column.name) == words(target.column.name) and self.owns_name(target) == 2
        return not is_numbered(column) or column.kind == "text" or _SURROGATES.isdisjoint(words(target.column.name))

    def _spelled(self, said: Words) -> Iterator[tuple[Target, Suggestion]]:
        for first in range(len(said)):
            for end in range(first + 1, len(said) + 1):
                if end < len(said) and said[end - 1] not in IDS:
                    continue
                spelling = "".join(said[first:end])
                for target, fit in self._exact.get(spelling, ()):
                    if end - first < len(said):
                        fit = Fit.ROLE if fit is Fit.CLEAR else Fit.PARTIAL
                    yield target, Suggestion(fit, len(spelling))

    def _hinted(self, table: Table, column: Column, reading: Words) -> Iterator[tuple[Target, Suggestion]]:
        said, is_key = subject(reading), looks_like_key(column.name)
        yield from ((target, Suggestion(Fit.PARTIAL)) for target in self._people_called(column.name))
        own = self._main.get(table)
        if own and said[:1] == ("parent",) and {*words(table.name), *words(own.column.name)}.issuperset(said[1:]):
            yield own, Suggestion(Fit.ROLE, len("".join(said)))
        for word in said:
            alike = {known for known in self._by_initial.get(word[0], ()) if len(word) > 3 and known[:4] == word[:4]}
            if word not in alike or is_key:  # product_quantity is about a product, and is none
                yield from ((target, Suggestion(Fit.FAINT)) for known in alike for target in self._by_word[known][:20])
        if not said or not is_key:
            return
        head = said[-1] if said[-1] in self._by_word else said[-1].removesuffix("id")
        for word in self._words_shortened_to(head):
            for target in self._by_word[word][:20]:
                known = self.of_table(target.table)
                yield target, Suggestion(Fit.PARTIAL, len(head) + 3 * len(set(said[:-1]) & set(known)) - len(known))

    def _words_shortened_to(self, short: str) -> set[str]:
        """The words of tables' names. Many columns share one name, so each is looked for once."""
        if short in _GENERIC:  # `date` is a word of its own, and not short for daypart
            return {short} & self._by_word.keys()
        if short not in self._shortened:
            known = self._by_initial.get(short[:1], ())
            self._shortened[short] = {word for form in {short, stem(short)} for word in _longer(form, known)}
        return self._shortened[short]

    def _people_called(self, name: str) -> Iterator[Target]:
        role = " ".join(singular(word) for word in name_words(name) if word.isalpha() and stem(word) not in IDS)
        for roles, people in _PEOPLE.items():
            if re.search(rf"\b({roles})$", role):
                targets = (target for word in people for target in self._by_word.get(word, ()))
                yield from (target for target in targets if len(self.of_table(target.table)) == 1)


def _has_prefix(table: Table) -> bool:
    firsts = {words(column.name)[:1] for column in table.columns}
    return len(table.columns) > 1 and len(firsts) == 1 and 0 < len("".join(*firsts)) < 5


def _longer(short: str, known: Iterable[str]) -> Iterator[str]:
    """The known words that are `short`, or that it abbreviates as cust does customer and dept department."""
    return (word for word in known if len(short) > 2 and abbreviates(short, word))
