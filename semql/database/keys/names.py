"""What the name of a column says about the table that it may point to."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from semql.schema import NUMERIC, Column, Table, name_words

Words = tuple[str, ...]

IDS = frozenset(
    {"id", "key", "code", "no", "num", "number", "nbr", "nr", "uuid", "guid", "fk", "pk", "sk", "ref", "cd"}
)
_GENERIC = IDS | {"name", "titl", "typ", "dat", "year", "index", "row", "uid", "rank", "valu", "ordr"}
_DECORATIONS = frozenset({"tbl", "tb", "t", "ref", "dim", "fact", "fct", "lkp", "lu", "stg", "list", "info", "data"})
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "statuses": "status"}
_PEOPLE = {  # how a column's name may end, and the tables of people who have such a role
    r"report to|manager|mgr|supervisor|boss|head|rep|representativ|salesperson": ("employe", "emp", "staff"),
    r"\w+ed (by|to)|owner|author|creator|assigne|sender|recipient": ("user", "employe", "staff", "person"),
}


class Fit(IntEnum):
    NONE = 0
    FAINT = 1  # a word that starts like one of the table's: bandmate
    LOOSE = 2  # a part of the table's name, an abbreviation, or a person's role: dept_id, approved_by
    SHARED = 3  # the key's own name, which does not mention its table: isbn
    ROLE = 4  # a clear name with more words: ship_address_id; or the table's name alone: campus
    CLEAR = 5  # the table and its key: customer_id


class Target(NamedTuple):
    """A column that names one row of its table."""

    table: Table
    column: Column


@lru_cache(maxsize=65536)
def words(name: str) -> Words:
    """The words of a name, in one form for singular and plural, and without numbers."""
    return tuple(_singular(word) for word in name_words(name) if word.isalpha())


def _singular(word: str) -> str:
    word = re.sub(r"(?<=..[^su])s$", "", _IRREGULAR.get(word, word))
    return word if word in IDS or word == "name" else re.sub(r"(?<=...)e$", "", re.sub(r"(?<=..)ie$", "y", word))


def stem(name: str) -> Words:
    """The words of a name without those that only say "identifier": `fk_customer_id` is customer."""
    return tuple(word for word in words(name) if word not in IDS)


def looks_like_key(name: str) -> bool:
    said = words(name)
    return bool(said) and (said[-1] in IDS or said[0] in ("id", "fk") or bool(re.fullmatch(r"\w{1,12}id", said[-1])))


def _is_count(column: Column) -> bool:
    """A number named in the plural, such as `home_games` or `num_students`, counts rows and points to none."""
    return column.kind in NUMERIC and bool(re.search(r"[^su]s$", column.name, re.IGNORECASE))


class Names:
    """The tables of a schema by the names that a column may call them."""

    def __init__(self, tables: Sequence[Table]) -> None:
        firsts = Counter(words(table.name)[:1] for table in tables)
        self._shared = {first[0] for first, count in firsts.items() if first and count == len(tables) > 2}
        self._exact: dict[str, list[tuple[Target, Fit]]] = defaultdict(list)
        self._by_word: dict[str, list[Target]] = defaultdict(list)
        self._main: dict[Table, Target] = {}
        self._by_initial: dict[str, set[str]] = defaultdict(set)

    def of_table(self, table: Table) -> Words:
        said = words(table.name)
        return tuple(word for word in said if word not in _DECORATIONS and word not in self._shared) or said

    def names_itself(self, table: Table, column: Column) -> bool:
        """Whether the column is called `id`, or by its own table: `customer_id` in customers."""
        said, own = words(column.name), "".join(self.of_table(table))
        return said == ("id",) or "".join(said) in {form for word in IDS for form in (own + word, word + own)}

    def owns_name(self, target: Target) -> int:
        """2 where a key is named after its table, 1 where after its last word or an abbreviation (`StuID`), else 0."""
        own, key = self.of_table(target.table), "".join(stem(target.column.name))
        if not key or not own:
            return 0
        short = key.removesuffix("id")
        return 2 if "".join(own) in key else int(key == own[-1] or (len(short) < 5 and any(_longer(short, own[-1:]))))

    def add(self, target: Target, is_main: bool) -> None:
        table, key = self.of_table(target.table), words(target.column.name)
        own = "".join(table)
        spellings = {own + "".join(key): Fit.CLEAR}
        if is_main:
            self._main[target.table] = target
            spellings |= {own: Fit.ROLE} | {own + word: Fit.ROLE for word in IDS}
            spellings |= {own + "id": Fit.CLEAR, "id" + own: Fit.CLEAR, own + "".join(key): Fit.CLEAR}
            for word in table:
                self._by_word[word].append(target)
                self._by_initial[word[0]].add(word)
        if not _GENERIC.issuperset(key):
            spellings["".join(key)] = Fit.CLEAR if self.owns_name(target) else Fit.SHARED
        for spelling, fit in spellings.items():
            self._exact[spelling].append((target, fit))

    def fits(self, table: Table, column: Column) -> dict[Target, tuple[Fit, int]]:
        """Each target that the column's name suggests: how well, and with how many of the name's letters."""
        said = words(column.name)
        found: dict[Target, tuple[Fit, int]] = {}
        if _is_count(column):
            return found
        for target, fit, letters in (*self._spelled(said), *self._hinted(table, column.name)):
            if target.column is not column:
                found[target] = max(found.get(target, (Fit.NONE, 0)), (fit, letters))
        return found

    def _spelled(self, said: Words) -> Iterator[tuple[Target, Fit, int]]:
        for first in range(len(said)):
            for end in range(first + 1, len(said) + 1):
                spelling, is_whole = "".join(said[first:end]), end - first == len(said)
                if end == len(said) or said[end - 1] in IDS:
                    for target, fit in self._exact.get(spelling, ()):
                        yield target, fit if is_whole else Fit.ROLE if fit is Fit.CLEAR else Fit.LOOSE, len(spelling)

    def _hinted(self, table: Table, name: str) -> Iterator[tuple[Target, Fit, int]]:
        said = stem(name)
        for roles, people in _PEOPLE.items():
            if re.search(rf"\b({roles})$", " ".join(said)):
                targets = (target for word in people for target in self._by_word.get(word, ()))
                yield from ((target, Fit.LOOSE, 0) for target in targets if len(self.of_table(target.table)) == 1)
        own = self._main.get(table)
        if own and said[:1] == ("parent",) and {*words(table.name), *words(own.column.name)}.issuperset(said[1:]):
            yield own, Fit.ROLE, len("".join(said))
        for word in said:
            alike = {known for known in self._by_initial.get(word[0], ()) if len(word) > 3 and known[:4] == word[:4]}
            if word in alike and not looks_like_key(name):  # product_quantity is about a product, and is none
                continue
            yield from ((target, Fit.FAINT, 0) for known in alike for target in self._by_word[known][:20])
        if not said or not looks_like_key(name):
            return
        head = said[-1] if said[-1] in self._by_word else said[-1].removesuffix("id")
        for word in _longer(head, self._by_initial.get(head[:1], ())):
            for target in self._by_word[word][:20]:
                known = self.of_table(target.table)
                yield target, Fit.LOOSE, len(head) + 3 * len(set(said[:-1]) & set(known)) - len(known)


def _longer(short: str, known: Iterable[str]) -> Iterator[str]:
    """The known words that are `short`, or that it abbreviates as cust does customer and dept department."""
    for word in known:
        letters = iter(word)
        if word.startswith(short) and len(short) > 2 or (2 < len(short) < 5 and all(c in letters for c in short)):
            yield word
