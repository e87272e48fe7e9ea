"""What to call each table and column: the shortest words that no other in the schema has.

product.price     price                    the only price in the schema
product.name      product name             other tables have a name too
orders.shop_id    order's shop ID          `shop ID` is shop.id
"""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

from semql.display.wording import column_words, possessive, table_noun
from semql.english import abbreviates, stem
from semql.schema import TEMPORAL, Column, ForeignKey, Schema, Table, name_words

_EVENT = re.compile(r"([a-z]{2,}[a-df-z]ed|paid|sent|sold|born|built|held|made|taken)(?: (?:at|on|date|time))?")
_KEY_WORDS = ("id", "key", "code", "no", "number", "num", "fk", "ref", "uuid", "sk")
NEED_THEIR_TABLE = ("ID", "name", "total")  # they say too little alone


@lru_cache(maxsize=64)
def vocabulary(schema: Schema) -> Vocabulary:
    return Vocabulary(schema)


class Vocabulary:
    def __init__(self, schema: Schema) -> None:
        self._nouns = {table: table_noun(table) for table in schema.tables}
        self._noun_counts = Counter(self._nouns.values())
        self._bare: Counter[str] = Counter(name.casefold() for name in schema.definitions)
        self._qualified: Counter[str] = Counter()
        self._events = Counter(_verb(column) for table in schema.tables for column in table.columns)
        for table in schema.tables:
            for words in _own_words(table).values():
                if not table.is_view:  # of a column and a view's copy of it, only the copy needs its table's name
                    self._bare[words] += 1
                self._qualified[self._with_noun(table, words)] += 1

    def noun(self, table: Table) -> str:
        noun = self._nouns.get(table)
        return noun if noun and self._noun_counts[noun] == 1 else f'"{table.full_name}" row'

    def own(self, table: Table, column: Column) -> str:
        """Where the sentence has already said which table is meant."""
        return _own_words(table).get(column) or column_words(column)

    def anywhere(self, table: Table, column: Column) -> str:
        words = self.own(table, column)
        if table not in self._nouns:
            return f'{words} in "{table.full_name}"'
        qualified = self._with_noun(table, words)
        if qualified == words:
            is_free = self._qualified[words] <= 1
        else:
            is_only = self._bare[words] == 1 and not table.is_view
            is_taken = words in self._qualified or words in self._noun_counts
            if is_only and not is_taken and words not in NEED_THEIR_TABLE:
                return words
            is_free = self._qualified[qualified] <= 1 and not words.endswith(" ID")
        return qualified if is_free else f"{possessive(self.noun(table))} {words}"

    def is_only_event(self, verb: str) -> bool:
        return self._events[verb] == 1

    def _with_noun(self, table: Table, words: str) -> str:
        noun = self.noun(table)
        return words if f"{words} ".startswith(f"{noun} ") else f"{noun} {words}"


@lru_cache(maxsize=4096)
def _own_words(table: Table) -> dict[Column, str]:
    words = {column: column_words(column) for column in table.columns}
    for column, text in words.items():
        if column.kind in TEMPORAL and " " not in text and _EVENT.fullmatch(text):
            words[column] = f"date {text}"
    counts = Counter(words.values())
    return {column: text if counts[text] == 1 else f'"{column.name}"' for column, text in words.items()}


def event_of(table: Table, column: Column) -> str | None:
    """The verb that a date column is named after: `shipped`, for `shipped_at`."""
    verb = _verb(column)
    return verb if verb and sum(_verb(other) == verb for other in table.columns) == 1 else None


def _verb(column: Column) -> str | None:
    found = _EVENT.fullmatch(column_words(column).removeprefix("date "))
    return found[1] if found else None


def role_of(table: Table, column: Column) -> str:
    """What a key column points at: `manager`, for `manager_id`."""
    role = _without_key_word(column)
    is_shared = sum(_without_key_word(other) == role for other in table.columns) > 1
    return column_words(column) if is_shared else role


def _without_key_word(column: Column) -> str:
    words = column_words(column)
    start, _, last = words.rpartition(" ")
    return start if start and last.lower() in _KEY_WORDS else words


def has_role(key: ForeignKey) -> bool:
    """Whether the key's name says more than which table it points at, as `birth_city_id` does."""
    if key.columns == key.references:
        return False
    names = (key.parent.name, key.child.name, *key.references)
    known = [stem(word) for name in names for word in name_words(name)]
    said = [stem(word) for name in key.columns for word in name_words(name) if word not in _KEY_WORDS]
    return not all(any(abbreviates(word, whole) for whole in known) for word in said)
