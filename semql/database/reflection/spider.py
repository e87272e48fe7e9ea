"""The schema in one entry of Spider's `tables.json`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from semql.database.reflection.declared import DeclaredKey, assemble
from semql.database.secrets.names import is_secret_name
from semql.errors import SourceError
from semql.schema import Column, Schema, Table, kind_of


def read_spider(entry: Mapping[str, Any]) -> Schema:
    try:
        tables = [_table(entry, index) for index in range(len(entry["table_names_original"]))]
        keys = list(_keys(entry, tables))
    except (LookupError, TypeError, ValueError) as error:
        raise SourceError(f"This is no entry of a Spider tables.json ({type(error).__name__}: {error}).") from None
    return assemble((table for table in tables if not table.name.startswith("sqlite_")), keys, "sqlite")


def _listed(numbers: int | list[int]) -> list[int]:
    return numbers if isinstance(numbers, list) else [numbers]


def _table(entry: Mapping[str, Any], index: int) -> Table:
    names, types = entry["column_names_original"], entry["column_types"]
    natural = entry.get("column_names", ())
    # A few entries list their natural names in another order than their real ones.
    aligned = [owner for owner, _ in natural] == [owner for owner, _ in names]
    columns = {
        number: Column(
            name,
            "datetime" if types[number] == "time" else kind_of(types[number]),  # Spider's `time` is any date
            declared_type=types[number],
            readable=natural[number][1] if aligned else "",
            secret=is_secret_name(name, kind_of(types[number]), entry["table_names_original"][index]),
        )
        for number, (owner, name) in enumerate(names)
        if owner == index
    }
    in_key = dict.fromkeys(number for key in entry.get("primary_keys", ()) for number in _listed(key))
    primary_key = tuple(columns[number].name for number in in_key if number in columns)
    readable = entry["table_names"][index] if aligned and "table_names" in entry else ""
    return Table(entry["table_names_original"][index], tuple(columns.values()), primary_key, readable=readable)


def _keys(entry: Mapping[str, Any], tables: list[Table]) -> Iterator[DeclaredKey]:
    """The format lists a composite key as one pair a column, so pairs that cover a primary key are put together."""
    names = {
        number: (tables[owner], name)
        for number, (owner, name) in enumerate(entry["column_names_original"])
        if owner >= 0
    }
    between: dict[tuple[Table, Table], dict[tuple[str, str], None]] = {}
    for sources, targets in entry.get("foreign_keys", ()):
        for source, target in zip(_listed(sources), _listed(targets), strict=False):
            if source in names and target in names:
                (child, column), (parent, reference) = names[source], names[target]
                between.setdefault((child, parent), {})[column, reference] = None
    for (child, parent), pairs in between.items():
        columns, references = zip(*pairs, strict=True)
        if sorted(references) == sorted(parent.primary_key):
            yield DeclaredKey(child, columns, parent.name, references)
        else:
            yield from (DeclaredKey(child, [column], parent.name, [reference]) for column, reference in pairs)
