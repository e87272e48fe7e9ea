"""Of two keys to one table, the one that the question names: "billed to Cork" goes by `billing_address_id`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from neural.grounding.wording import Wording
from neural.linking import Match
from neural.linking.catalog import Catalog
from semql import tree as t
from semql.english import STOP_WORDS, stem
from semql.schema import name_words


def with_named_roles(query: t.Query, wording: Wording, catalog: Catalog) -> t.Query:
    def named(key: t.ColumnRef) -> t.ColumnRef:
        item = catalog.resolve(key)
        columns = catalog.columns_of(catalog.items[item].table)
        twins = [other for other in columns if catalog.target_of[other] == catalog.target_of[item] >= 0]
        said = [twin for twin in twins if _role_words([twin], wording, catalog)]
        is_free = len(said) == 1 and said[0] not in catalog.named_by(query.walk())
        return catalog.items[said[0]].column_ref if is_free else key

    def change(node: Any) -> Any:
        match node:
            case t.ViaKey(key):
                return t.ViaKey(named(key))
            case t.Path(t.ColumnRef() as key, name):
                return t.Path(named(key), name)
        return node

    return query.rewrite(change) if any(isinstance(node, t.ViaKey | t.Path) for node in query.walk()) else query


def join_support(query: t.Query, wording: Wording, catalog: Catalog) -> tuple[int, int, int]:
    """What speaks for the keys and tables in the query's `via`, the weightiest first.

    The words that name them, and not just the tables at their ends; the paths of the query that take the same keys; and
    the keys that are named after their own table, as `orders.order_date_key` is and `orders.ship_date_key` is not.
    """
    hints = [node for node in query.walk() if isinstance(node, t.ViaKey | t.ViaTable)]
    items = catalog.named_by(child for hint in hints for child in hint.children())
    followed = catalog.named_by(node.key for node in query.walk() if isinstance(node, t.Path))
    own = sum(_is_own_role(item, catalog) for item in items)
    return len(_role_words(items, wording, catalog)), len(items & followed), own


def _is_own_role(item: int, catalog: Catalog) -> bool:
    key = catalog.key_of.get(item)
    if key is None:
        return False
    child, parent = ({*map(_root, name_words(table.name))} for table in (key.child, key.parent))
    return bool({*map(_root, catalog.words[item])} & (child - parent))


def _role_words(items: Iterable[int], wording: Wording, catalog: Catalog) -> set[int]:
    items = set(items)
    keys = [catalog.key_of[item] for item in items if item in catalog.key_of]
    ends = {catalog.tables[table] for key in keys for table in (key.child, key.parent)} - items
    roots = {_root(word) for item in items for word in catalog.words[item] if word not in STOP_WORDS}
    roots -= {_root(word) for item in ends for word in name_words(catalog.items[item].table.name)}
    inflected = {place for place, word in enumerate(wording.lowered[: wording.asked]) if _root(word) in roots}
    places = (wording.naming(items).keys() | inflected) - wording.naming(ends).keys()
    cells = {place for mention in wording.mentions if mention.match is Match.VALUE for place in mention.span.places}
    return {place for place in places - cells if wording.lowered[place] not in ("id", "ids")}


def _root(word: str) -> str:
    """The same for "billed", "billing" and "bill"."""
    return re.sub(r"(.)\1$", r"\1", stem(re.sub(r"(?<=...)(ed|ing|er)$", "", word)))
