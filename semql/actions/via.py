"""Whether a block's joins are settled, which only the compiler can say."""

from __future__ import annotations

from semql import tree as t
from semql.actions.transitions import State
from semql.compiler import to_sql
from semql.errors import AmbiguousJoinError, SemQLError
from semql.schema import Schema


def is_settled(block: State, schema: Schema) -> bool:
    """Whether the block, which lacks only the rest of its `via`, compiles as it is."""
    return _endings(block, schema) is None


def helps(via: t.Via, block: State, schema: Schema) -> bool:
    """An item must leave the joins settled, or be part of one of the ways to settle them."""
    endings = _endings(block, schema, via)
    if endings is None:
        return True
    return bool(endings) and any(via in ending for ending in _endings(block, schema) or ())


def _endings(block: State, schema: Schema, *more: t.Via) -> list[tuple[t.Via, ...]] | None:
    """None if the block compiles. Otherwise each `via` with which it would."""
    try:
        to_sql(block.rule.build(*block.children, [*block.items, *more]), schema)
    except AmbiguousJoinError as error:
        return [choice.via for choice in error.choices if isinstance(choice, t.Select)]
    except SemQLError:
        return []
    return None
