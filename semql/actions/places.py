"""The place that the next action fills, as its block sees it: which values can stand there, whatever the schema.

In `select shop.city, share(sum(line.qty) within shop.region)`, the two items stand at the level of the block, the sum
is the subject of `share`, and `line.qty` and `shop.region` are values of a row.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any

from semql import tree as t
from semql.actions.traits import Traits
from semql.actions.transitions import State
from semql.compiler.ir.functions import FUNCTIONS
from semql.parser.rules import AGGREGATES, LOOKS_BACK

BLOCKS = ("select", "select_distinct")
SERIES = frozenset({"running", *LOOKS_BACK, *(f"{name}_n" for name in LOOKS_BACK)})
_AGGREGATES = frozenset({*AGGREGATES, "count_rows", "count_joined"})
_PER = frozenset({"per_keys", "per_all"})
_AFTER_GROUPING = SERIES | {"share", "share_within"}
_HAVE_SUBJECTS = _PER | _AFTER_GROUPING | {"filtered", "percent"}
_LITERALS = frozenset({"number", "string", "null", "true", "false", "call_today", "call_now"})
_ARITHMETIC = frozenset({"add", "subtract", "multiply", "divide", "modulo"})
_TAKES_NUMBERS = _ARITHMETIC | {"negate", "sum", "avg", "median", "percentile", "stddev"}
_WRAPPERS = frozenset({"column", "path", "output", "distinct", "all"})  # which leave the kind to the rule around them
_DEEPEST_PER = 2


class Level(Enum):
    BLOCK = auto()  # an item, the filter or the ranking, where any value can stand
    ROW = auto()  # an aggregate's argument, its own filter or a key, which is a value of each row
    SUBJECT = auto()  # what `filter`, `per`, `share` or a series applies to, which is made of aggregates


_REFUSED = {
    Level.BLOCK: frozenset[str](),
    Level.ROW: _AGGREGATES | _AFTER_GROUPING | {"filtered", "percent"},
    Level.SUBJECT: _PER | _AFTER_GROUPING | {"column", "path", "subquery", "case"},
}


class Place:
    """`frames` are the unfinished rules from the innermost out to its block. `depth` counts those beyond it too."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.frames: list[State] = []
        self.depth = 0
        frame = state
        while frame.parent:
            if not self.frames or self.frames[-1].rule.name not in BLOCKS:
                self.frames.append(frame)
            frame = frame.parent
            self.depth += 1
        self.level = next(filter(None, map(_level_inside, self.frames)), Level.BLOCK)

    @property
    def block(self) -> State:
        return self.frames[-1]

    def takes(self, rule: str) -> bool:
        if rule in _REFUSED[self.level]:
            return False
        if self.state.rule.name == "percent":
            return rule == "filtered"
        if rule in _PER:
            return self._per_depth() < _DEEPEST_PER
        if rule in _LITERALS and self.level is Level.SUBJECT:
            return self._has_aggregate_elsewhere()
        return True

    def takes_definition(self, traits: Traits) -> bool:
        if self.level is Level.BLOCK:
            return True
        if self._per_depth() + traits.per_depth > _DEEPEST_PER:
            return False
        if self.level is Level.ROW:
            return traits.is_plain
        return traits.has_aggregate and not traits.is_after_grouping

    def _per_depth(self) -> int:
        return sum(frame.rule.name in _PER for frame in self.frames)

    def _has_aggregate_elsewhere(self) -> bool:
        """Whether the subject has an aggregate already, or a right operand that will have to hold one."""
        if self.state.rule.name in _ARITHMETIC and not self.state.children:
            return True
        for frame in self.frames:
            if frame.rule.name in _HAVE_SUBJECTS:
                break
            if any(isinstance(node, t.Aggregate | t.CountRows | t.Output) for node in finished_nodes(frame)):
                return True
        return False

    def wanted_kind(self) -> str:
        """`number`, `datetime` or `any`."""
        frame = next((frame for frame in self.frames if frame.rule.name not in _WRAPPERS), self.state)
        if frame.rule.name.startswith("call_"):
            parameters = FUNCTIONS[frame.rule.name.removeprefix("call_")].parameters
            wanted = parameters[min(len(frame.children), len(parameters) - 1)]
            return {"number": "number", "integer": "number", "datetime": "datetime"}.get(wanted, "any")
        return "number" if frame.rule.name in _TAKES_NUMBERS else "any"

    def series_along(self) -> State | None:
        """The series whose keys are being written."""
        return next((frame for frame in self.frames if frame.rule.name in SERIES and frame.slot.many), None)

    def selected(self) -> tuple[t.Item, ...]:
        """The block's finished items."""
        return tuple(self.block.children[0]) if self.block.children else self.block.items


def _level_inside(frame: State) -> Level | None:
    """The level of the slot that a frame is filling, or None where it is that of the frame's own place."""
    name = frame.rule.name
    if name in _HAVE_SUBJECTS:
        return Level.ROW if frame.children else Level.SUBJECT
    if name in _AGGREGATES or name == "per" or (name == "within" and frame.children):
        return Level.ROW
    return None


def finished_nodes(frame: State) -> Iterator[t.Node]:
    """The nodes of a rule's finished parts, outside their subqueries."""
    return _nodes([frame.children, frame.items])


def _nodes(part: Any) -> Iterator[t.Node]:
    if isinstance(part, list | tuple):
        for item in part:
            yield from _nodes(item)
    elif isinstance(part, t.Node) and not isinstance(part, t.Query):
        yield from part.walk(subqueries=False)
