"""What the compiler's rules made of each block. The compiler does not report this yet, so nothing is known."""

from __future__ import annotations

from typing import NamedTuple

from semql import tree as t
from semql.schema import ForeignKey, Schema, Table


class Decisions(NamedTuple):
    keys: tuple[ForeignKey, ...]
    rows: tuple[Table, ...]
    subject: Table | None
    kept: tuple[Table, ...]


def decisions(query: t.Query, schema: Schema) -> dict[t.Select, Decisions]:
    return {}
