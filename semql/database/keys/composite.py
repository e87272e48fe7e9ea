"""Keys of several columns, which join whole.

    customers(tenant_id, id) and orders(tenant_id, id, customer_id)

give orders(tenant_id, customer_id) -> customers(tenant_id, id).
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from semql.database.keys.names import IDS, Fit, looks_like_key, subject
from semql.database.keys.single import CONTAINED, SingleKeys
from semql.schema import Column, ForeignKey, Table

MOST_ROLES = 4  # keys from one table to another


class CompositeKey(NamedTuple):
    key: ForeignKey
    replaces_parts: bool  # the keys that its columns would have on their own


def composite_keys(finder: SingleKeys, single: dict[Table, list[ForeignKey]]) -> dict[Table, list[CompositeKey]]:
    """For each table, its keys to the tables whose whole primary key it repeats."""
    found: dict[Table, list[CompositeKey]] = {table: [] for table in finder.tables}
    parents = [table for table in finder.tables if len(table.primary_key) > 1]
    by_ending = _columns_by_ending(finder) if parents else {}
    for parent in parents:
        linking = {name for key in (*single[parent], *finder.schema.keys_from(parent)) for name in key.columns}
        has_own_part = any(looks_like_key(name) and name not in linking for name in parent.primary_key)
        only_links = linking.issuperset(parent.primary_key) and len(parent.columns) > len(parent.primary_key)
        for key in _keys_by_name(parent, finder, by_ending) if has_own_part or only_links else ():
            share = finder.rows.joined_share(key)
            if has_own_part and (share is None or share >= CONTAINED[Fit.PARTIAL]):
                found[key.child].append(CompositeKey(replace(key, doubtful=share is None), replaces_parts=True))
            elif share == 1:  # two tables may link the same two others, and have nothing to do with each other
                found[key.child].append(CompositeKey(key, replaces_parts=False))
    return found


def _columns_by_ending(finder: SingleKeys) -> dict[str, dict[Table, list[Column]]]:
    """`bill_customer_id` is under billcustomerid and customerid, and `line_no` under lineno."""
    found: dict[str, dict[Table, list[Column]]] = defaultdict(lambda: defaultdict(list))
    for table in finder.tables:
        for column in table.columns:
            said = finder.names.of_column(table, column)
            for first in range(len(said) if looks_like_key(column.name) else 1):
                if subject(said[first:]):
                    found["".join(said[first:])][table].append(column)
    return found


def _keys_by_name(
    parent: Table, finder: SingleKeys, by_ending: dict[str, dict[Table, list[Column]]]
) -> Iterator[ForeignKey]:
    holders = [_holders(parent, parent.column(name), finder, by_ending) for name in parent.primary_key]
    for child in min(holders, key=len):
        for columns in islice(product(*(holder.get(child, []) for holder in holders)), MOST_ROLES):
            names = tuple(column.name for column in columns)
            is_own_key = set(names) == set(child.primary_key) or len(set(names)) < len(names)
            pairs = zip(columns, map(parent.column, parent.primary_key), strict=True)
            are_comparable = all(finder.comparable(column, key) for column, key in pairs)
            if (
                child is not parent
                and not is_own_key
                and are_comparable
                and finder.connections.may_connect(child, parent)
            ):
                yield ForeignKey(child, names, parent, parent.primary_key, inferred=True)


def _holders(
    parent: Table, key: Column, finder: SingleKeys, by_ending: dict[str, dict[Table, list[Column]]]
) -> dict[Table, list[Column]]:
    """The columns that may stand for one part of the parent's key. Only the part that names the parent has roles."""
    said, own = finder.names.of_column(parent, key), "".join(finder.names.of_table(parent))
    if IDS.issuperset(said):
        return by_ending.get(own + "".join(said), {})
    holders = by_ending.get("".join(said), {})
    if finder.names.names_itself(parent, key):
        return holders
    return {
        table: [column for column in columns if "".join(finder.names.of_column(table, column)) == "".join(said)][:1]
        for table, columns in holders.items()
    }
