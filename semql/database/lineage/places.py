"""A column by name, which stays the same while settings replace its `Table` and its `Column`."""

from __future__ import annotations

from typing import NamedTuple

from semql.schema import Column, Table


class Place(NamedTuple):
    table: str  # its full name
    column: str


def place_of(table: Table, column: Column) -> Place:
    return Place(table.full_name, column.name)
