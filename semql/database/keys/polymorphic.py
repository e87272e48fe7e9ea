"""A column that points to one of several tables, while another column says which.

    comments(commentable_type, commentable_id) with the rows ('Article', 1) and ('Video', 1)

gives a key to articles where the type is 'Article', and one to videos where it is 'Video'.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from semql.database.keys.names import Target, looks_like_key, stems, subject, words
from semql.database.keys.rows import KeyRows
from semql.schema import Column, Table

_TYPES = stems("type kind table model class")
_ANY_THING = stems("item object entity resource record target owner subject parent source model actor related")


def typed_parents(
    table: Table, column: Column, targets: Mapping[str, Target], rows: KeyRows
) -> dict[tuple[str, str], Target] | None:
    """The target for each (type column, text), which may be none at all. None where the column is of no such pair."""
    thing = subject(words(column.name))
    type_column = _type_column(table, thing) if thing and looks_like_key(column.name) else None
    if type_column is None or type_column is column:
        return None
    texts = type_column.choices or rows.texts(table, type_column)
    named = {text: target for text in texts if (target := targets.get(_table_named(text)))}
    own = targets.get("".join(thing))
    if own and own not in named.values():
        # `account_id` beside an `account_type` of 'savings' is an ordinary key, and so is `item_id` beside 'tool'.
        if thing[-1] not in _ANY_THING or (texts and not named):
            return None
    elif not named and thing[-1] not in _ANY_THING and any(word in targets for word in thing):
        return None  # `ship_address_id` beside `ship_address_type`
    is_one_each = len(set(named.values())) == len(named)  # with two spellings of one type, a key would miss rows
    return {(type_column.name, text): target for text, target in named.items() if is_one_each}


def _type_column(table: Table, thing: tuple[str, ...]) -> Column | None:
    """Django pairs `object_id` with `content_type_id`."""
    starts = [thing, ("content",)] if thing == ("object",) else [thing]
    for column in table.columns:
        said = subject(words(column.name))
        if said[:-1] in starts and said[-1] in _TYPES:
            return column
    return None


def _table_named(text: str) -> str:
    r"""`Blog::Post`, `App\Models\Post` and `posts` are all post."""
    return "".join(words(re.split(r"::|[\\.]", text)[-1]))
