"""The fields of a column that holds JSON objects, and the kind of each."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from semql.schema import Column, Kind

MOST_FIELDS = 50  # the commonest are kept
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?P<time>[T ]\d\d:\d\d.*)?")
_KINDS: dict[type, Kind] = {bool: "boolean", int: "integer", float: "real", str: "text"}
_MIXTURES: dict[Kind, set[Kind]] = {
    "real": {"integer", "real"},
    "datetime": {"date", "datetime"},
    "text": {"text", "date", "datetime", "integer", "real", "boolean"},
}


def is_declared_json(column: Column) -> bool:
    return column.declared_type.lower() in ("json", "jsonb")


def are_objects(cells: Iterable[Any]) -> bool:
    """Whether text cells, which may be cut short, start as JSON objects do."""
    texts = [text for cell in cells if (text := str(cell).strip()) not in ("", "null")]
    return bool(texts) and all(re.match(r'\{\s*["}]', text) for text in texts)


def fields_of(cells: Iterable[Any]) -> tuple[tuple[str, Kind], ...]:
    """The top-level fields. One that holds objects or lists, or only nulls, is of kind `other`."""
    counts: Counter[str] = Counter()
    kinds: dict[str, set[Kind]] = defaultdict(set)
    for cell in cells:
        for name, value in _as_object(cell).items():
            counts[name] += 1
            if value is not None:
                kinds[name].add(_kind(value))
    return tuple((name, _common_kind(kinds[name])) for name, _ in counts.most_common(MOST_FIELDS))


def _as_object(cell: Any) -> dict[str, Any]:
    with suppress(ValueError, TypeError, RecursionError):
        if isinstance(found := json.loads(cell), dict):
            return found
    return {}


def _kind(value: Any) -> Kind:
    if isinstance(value, str) and (date := _DATE.fullmatch(value)):
        return "datetime" if date["time"] else "date"
    return _KINDS.get(type(value), "other")


def _common_kind(kinds: set[Kind]) -> Kind:
    if len(kinds) == 1:
        return next(iter(kinds))
    return next((kind for kind, parts in _MIXTURES.items() if kinds and kinds <= parts), "other")
