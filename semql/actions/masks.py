"""What may come next, given a schema, so that every finished sequence of actions compiles.

The masks cover the part of the language that names nothing of its own: no `with`, `as`, `outer.` or `on`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from semql import tree as t
from semql.actions.grammar import rules
from semql.actions.transitions import Action, ApplyRule, End, FollowKey, SelectColumn, SelectTable, State, WriteValue
from semql.compiler import to_sql
from semql.compiler.ir.functions import FUNCTIONS
from semql.compiler.planner.graphs import reachable
from semql.compiler.planner.routes import keys_of, router
from semql.errors import AmbiguousJoinError, SemQLError
from semql.parser.rules import AGGREGATES
from semql.schema import Column, Schema, Table

_UNCOVERED = frozenset(
    ["with", "named", "output", "inner_join", "right_join", "full_join", "cross_join", "call_format_date"]
    + [
        "holds",
        "over",
        "filtered",
        "per_keys",
        "per_all",
        "percent",
        "share",
        "share_within",
        "running",
        "previous",
        "previous_n",
        "change",
    ]
    + [
        "change_n",
        "growth",
        "growth_n",
        "within",
        "with_ties",
        "median",
        "percentile",
        "stddev",
        "call_year_quarter",
        "word_quarter",
    ]
)
_BLOCKS = ("select", "select_distinct")
_SET_OPERATIONS = ("union", "union_all", "intersect", "except")
_AGGREGATES = frozenset([*AGGREGATES, "count_rows", "count_joined"])
_TAKES_NUMBERS = frozenset(["sum", "avg", "add", "subtract", "multiply", "divide", "modulo", "negate"])
_MISFITS = {  # the literals, and the kinds of column, that a place does not take
    "any": (),
    "number": ("string", "true", "false", "blob", "date", "datetime", "time"),
    "datetime": ("number", "true", "false", "blob", "real", "boolean"),
}
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_LONGEST_LIST = 30


@cache
def _heights() -> dict[str, int]:
    """The fewest levels in which each rule can be finished."""
    heights: dict[str, int] = {}
    for level in range(1, 8):
        known = set(heights)
        for name, rule in rules().items():
            if name not in known and all(s.optional or s.terminal or s.rules & known for s in rule.slots):
                heights[name] = level
    return heights


class Masks:
    """`masks.after(state)` says what may follow. Rules nest at most `depth` deep.

    With `joins`, a block can end only once its joins are settled, at the cost of compiling it. Without, a finished
    query may still raise an `AmbiguousJoinError`, or an error in its `via`.
    """

    def __init__(self, schema: Schema, *, joins: bool = True, depth: int = 24) -> None:
        self.schema, self.joins, self.depth = schema, joins, depth
        self.connected: dict[Table | None, dict[Table, Any]] = {None: dict.fromkeys(schema.tables)}
        for table in schema.tables:
            if table not in self.connected:
                group = reachable(table, router(schema).edges.__getitem__)
                self.connected.update(dict.fromkeys(group, group))

    def after(self, state: State) -> Mask:
        return Mask(self, state)


class Mask:
    """`action in mask` tests one action. Iterating gives all of them, except the endless `WriteValue`s."""

    def __init__(self, masks: Masks, state: State) -> None:
        self.masks, self.schema, self.state = masks, masks.schema, state
        self.frames: list[State] = []  # from the innermost rule out to its block
        self.depth = 0
        frame: State | None = state
        while frame and frame.parent:
            if not self.frames or self.frames[-1].rule.name not in _BLOCKS:
                self.frames.append(frame)
            frame, self.depth = frame.parent, self.depth + 1

    def __iter__(self) -> Iterator[Action]:
        slot = self.state.slot
        actions: list[Action] = [End(), *map(ApplyRule, sorted(slot.rules))]
        if slot.terminal == "COLUMN":
            actions += (SelectColumn(_reference(table, c)) for table in self._tables for c in table.columns)
        elif slot.terminal in ("STAR", "TABLE"):
            actions += (SelectTable(t.TableRef(table.name, table.namespace)) for table in self._tables)
        elif slot.terminal == "STEP":
            actions += (FollowKey(column.name) for column in self._target(self.state.children[0]).columns)
        return (action for action in actions if action in self)

    def __contains__(self, action: Action) -> bool:
        state, slot = self.state, self.state.slot
        if state.rule.name == "left_join" and state.children:
            return type(action) is End
        match action:
            case ApplyRule(name):
                return name in slot.rules and self._may_apply(name)
            case End():
                if slot.symbol == "via":
                    return not self.masks.joins or self._endings(state) is None
                return state.may_end and (slot.symbol != "items" or not self._room)
            case SelectColumn(t.ColumnRef(name, column_name, namespace, 0)) if slot.terminal == "COLUMN":
                table = self.schema.find(name, namespace)
                column = table and table.find(column_name)
                return bool(table and column and table in self._tables and self._takes_column(table, column))
            case SelectTable(reference) if slot.terminal in ("STAR", "TABLE"):
                table = self.schema.find(reference.name, reference.namespace)
                return table is not None and table in self._tables and self._takes_table(table)
            case FollowKey(name) if slot.terminal == "STEP":
                table = self._target(state.children[0])
                column = table.find(name)
                return column is not None and self._leads_on(table, column, self._steps - 1)
            case WriteValue(value) if slot.terminal == "COUNT":
                return type(value) is int and 0 <= value < 10**18
            case WriteValue(str(text)):
                return "\0" not in text if slot.terminal == "STRING" else bool(_NUMBER.fullmatch(text))
        return False

    def _may_apply(self, name: str) -> bool:
        state, slot = self.state, self.state.slot
        if name in _UNCOVERED or self.depth + _heights()[name] > self.masks.depth:
            return False
        if name == state.rule.name and name in ("and", "or") and not state.children:
            return False  # a chain leans to the right
        if slot.symbol == "items" and self._room is not None:
            if not self._room:
                return False
        elif len(state.items) >= _LONGEST_LIST:
            return False
        if name in _AGGREGATES and any(f.rule.name in _AGGREGATES or f.rule.name == "per" for f in self.frames):
            return False
        if name in ("column", "path", "star") or slot.symbol == "via":
            return self._can_finish(state.apply(ApplyRule(name)), name)
        return name not in _MISFITS[self._wanted]

    def _can_finish(self, state: State, name: str) -> bool:
        mask = Mask(self.masks, state)
        if name == "path":
            return ApplyRule("column") in mask
        if state.slot.terminal == "COLUMN":
            return any(mask._takes_column(table, column) for table in self._tables for column in table.columns)
        return any(map(mask._takes_table, self._tables))

    @cached_property
    def _tables(self) -> dict[Table, Any]:
        """Those that keys connect to the tables that this block has named."""
        first = next(_references([[frame.children, frame.items] for frame in self.frames]), None)
        return self.masks.connected[self.schema.table(first.name, first.namespace) if first else None]

    @cached_property
    def _wanted(self) -> str:
        """What the value in this place must be."""
        frame = next((f for f in self.frames if f.rule.name not in ("column", "path", "distinct", "all")), self.state)
        if frame.rule.name.startswith("call_"):
            parameters = FUNCTIONS[frame.rule.name.removeprefix("call_")].parameters
            wanted = parameters[min(len(frame.children), len(parameters) - 1)]
            return {"number": "number", "integer": "number", "datetime": "datetime"}.get(wanted, "any")
        return "number" if frame.rule.name in _TAKES_NUMBERS else "any"

    @cached_property
    def _room(self) -> int | None:
        """How many more columns the block must select, where a set operation or a comparison fixes their number."""
        block = self.frames[-1]
        outer = block.parent
        while outer and outer.rule.name in _SET_OPERATIONS and not outer.children:
            outer = outer.parent
        if outer and outer.rule.name in _SET_OPERATIONS:
            left = outer.children[0]
            while isinstance(left, t.SetOperation):
                left = left.left
            return self._width(left.items) - self._width(block.items)
        return 1 - self._width(block.items) if outer and outer.rule.name in ("subquery", "in", "not_in") else None

    def _width(self, items: tuple[t.Item, ...]) -> int:
        stars = [item.table for item in items if isinstance(item, t.Star)]
        return len(items) + sum(len(self.schema.table(star.name, star.namespace).columns) - 1 for star in stars)

    @cached_property
    def _steps(self) -> int:
        return sum(frame.rule.name == "path" for frame in self.frames)

    def _target(self, key: t.ColumnRef | t.Path) -> Table:
        table = self._target(key.key) if isinstance(key, t.Path) else self.schema.table(key.table, key.namespace)
        return keys_of(self.schema, table, table.column(key.name).name)[0].parent

    def _leads_on(self, table: Table, column: Column, steps: int) -> bool:
        """Whether a path can take that many more steps from this column, and end in one that fits the place."""
        if not steps:
            is_text_for_number = self._wanted == "number" and column.kind == "text" and self.schema.dialect != "sqlite"
            return not is_text_for_number and (column.kind == "number" or column.kind not in _MISFITS[self._wanted])
        keys = keys_of(self.schema, table, column.name)
        return len(keys) == 1 and any(self._leads_on(keys[0].parent, c, steps - 1) for c in keys[0].parent.columns)

    def _takes_column(self, table: Table, column: Column) -> bool:
        if self.state.rule.name != "via_key":
            return self._leads_on(table, column, self._steps)
        return bool(keys_of(self.schema, table, column.name)) and self._helps(t.ViaKey(_reference(table, column)))

    def _takes_table(self, table: Table) -> bool:
        name, reference = self.state.rule.name, t.TableRef(table.name, table.namespace)
        if name in ("via_table", "left_join"):
            return self._helps(t.ViaTable(reference) if name == "via_table" else t.Join("left", reference))
        return name != "star" or self._room is None or len(table.columns) <= self._room

    def _helps(self, via: t.Via) -> bool:
        """An item must leave the joins settled, or be part of one of the ways to settle them."""
        block = self.frames[-1]
        if via in block.items or not self.masks.joins:
            return via not in block.items
        outcome = self._endings(block, via)
        return outcome is None or (bool(outcome) and any(via in ending for ending in self._endings(block) or ()))

    def _endings(self, block: State, *more: t.Via) -> list[tuple[t.Via, ...]] | None:
        """None if the block compiles as it is. Otherwise each `via` with which it would."""
        try:
            to_sql(block.rule.build(*block.children, [*block.items, *more]), self.schema)
        except AmbiguousJoinError as error:
            return [choice.via for choice in error.choices if isinstance(choice, t.Select)]
        except SemQLError:
            return []
        return None


def _reference(table: Table, column: Column) -> t.ColumnRef:
    return t.ColumnRef(table.name, column.name, table.namespace)


def _references(part: Any) -> Iterator[t.TableRef]:
    """The tables that the finished parts of a rule name, outside their subqueries."""
    if isinstance(part, list | tuple):
        for item in part:
            yield from _references(item)
    elif isinstance(part, t.Node) and not isinstance(part, t.Select | t.SetOperation):
        for node in part.walk(subqueries=False):
            if isinstance(node, t.TableRef | t.ColumnRef):
                yield node if isinstance(node, t.TableRef) else t.TableRef(node.table, node.namespace)
