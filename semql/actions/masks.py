"""What may come next, given a schema, so that every finished sequence of actions compiles.

The masks cover the part of the language that names nothing of its own: no `with`, `as`, `outer.`, `on` or `over`.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property

from semql import tree as t
from semql.actions.grammar import rules
from semql.actions.paths import Stop, next_stop, next_stops, stop_at
from semql.actions.places import SERIES, Place, finished_nodes
from semql.actions.repertoire import UNMASKED
from semql.actions.traits import Traits, table_named, traits_of
from semql.actions.transitions import (
    Action,
    ApplyRule,
    End,
    FollowKey,
    SelectColumn,
    SelectDefinition,
    SelectTable,
    State,
    WriteValue,
    actions_filling,
)
from semql.actions.via import helps, is_settled
from semql.compiler.routing.routes import keys_of, router
from semql.schema import Column, Kind, Schema, Table

_SET_OPERATIONS = ("union", "union_all", "intersect", "except")
_NAME_DEFINITIONS = ("output", "holds")
# By the kind that a place wants: the literals, and the kinds of column, that it does not take.
_WRONG_LITERALS = {"any": (), "number": ("string", "true", "false"), "datetime": ("number", "true", "false")}
_WRONG_KINDS = {"any": (), "number": ("blob", "date", "datetime", "time"), "datetime": ("blob", "real", "boolean")}
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_LONGEST_LIST = 30


@cache
def _heights() -> dict[str, int]:
    """The fewest levels in which each rule can be finished, on a schema that has no definitions."""
    heights: dict[str, int] = {}
    for level in range(1, 8):
        known = set(heights).difference(_NAME_DEFINITIONS)
        for name, rule in rules().items():
            if name not in heights and all(s.optional or s.terminal or s.rules & known for s in rule.slots):
                heights[name] = level
    return heights | {"percent": heights["filtered"] + 1}


class Masks:
    """`masks.after(state)` says what may follow. Rules nest at most `depth` deep.

    With `joins`, a block can end only once its joins are settled, at the cost of compiling it. Without, a finished
    query may still raise an `AmbiguousJoinError`, or an error in its `via`. Either way it may be refused for a
    condition or a group that one fact table reaches only through another.
    """

    def __init__(self, schema: Schema, *, joins: bool = True, depth: int = 24) -> None:
        self.schema = schema
        self.joins = joins
        self.depth = depth
        self.tables = dict.fromkeys(schema.tables)
        self.definitions = {name.casefold(): traits_of(t.Output(name), schema) for name in schema.definitions}

    def after(self, state: State) -> Mask:
        return Mask(self, state)


class Mask:
    """`action in mask` tests one action. Iterating gives all of them, except the endless `WriteValue`s."""

    def __init__(self, masks: Masks, state: State) -> None:
        self.masks = masks
        self.schema = masks.schema
        self.state = state
        self.place = Place(state)
        series = self.place.series_along()
        self._dictated = None if series is None else self._next_of_selected_keys(series)

    def __iter__(self) -> Iterator[Action]:
        if self._dictated is not None:
            return iter(self._dictated)
        slot = self.state.slot
        actions: list[Action] = [End(), *map(ApplyRule, sorted(slot.rules))]
        if slot.terminal == "COLUMN":
            actions += (SelectColumn(_reference(table, c)) for table in self._tables for c in table.columns)
        elif slot.terminal in ("STAR", "TABLE"):
            actions += (SelectTable(t.TableRef(table.name, table.namespace)) for table in self._tables)
        elif slot.terminal == "STEP":
            actions += (FollowKey(stop.column.name) for stop in next_stops(self._path_so_far(), self.schema))
        elif slot.terminal == "BARE_NAME":
            actions += map(SelectDefinition, self.schema.definitions)
        return (action for action in actions if action in self)

    def __contains__(self, action: Action) -> bool:
        state, slot = self.state, self.state.slot
        if self._dictated is not None:
            return action in self._dictated
        if state.rule.name == "left_join" and state.children:
            return type(action) is End
        match action:
            case ApplyRule(name):
                return name in slot.rules and self._may_apply(name)
            case End():
                if slot.symbol == "via":
                    return not self.masks.joins or is_settled(state, self.schema)
                return state.may_end and (slot.symbol != "items" or not self._room)
            case SelectColumn(t.ColumnRef(name, column_name, namespace, 0)) if slot.terminal == "COLUMN":
                table = self.schema.find(name, namespace)
                column = table and table.find(column_name)
                return bool(table and column and table in self._tables and self._takes_column(table, column))
            case SelectTable(reference) if slot.terminal in ("STAR", "TABLE"):
                table = self.schema.find(reference.name, reference.namespace)
                return table is not None and table in self._tables and self._takes_table(table)
            case FollowKey(name) if slot.terminal == "STEP":
                stop = next_stop(self._path_so_far(), name, self.schema)
                return stop is not None and self._leads_on(stop, self._steps - 1)
            case SelectDefinition(name) if slot.terminal == "BARE_NAME":
                traits = self.masks.definitions.get(name.casefold())
                return traits is not None and self._takes_definition(traits)
            case WriteValue(value):
                return self._takes_literal(value)
        return False

    def _may_apply(self, name: str) -> bool:
        state, slot = self.state, self.state.slot
        if name in UNMASKED or self.place.depth + _heights()[name] > self.masks.depth or not self.place.takes(name):
            return False
        if name == state.rule.name and name in ("and", "or") and not state.children:
            return False  # a chain leans to the right
        if slot.symbol == "items" and self._room is not None:
            if not self._room:
                return False
        elif len(state.items) >= _LONGEST_LIST:
            return False
        if name in ("column", "path", "star", *_NAME_DEFINITIONS) or slot.symbol == "via":
            return Mask(self.masks, state.apply(ApplyRule(name)))._can_finish()
        if name in SERIES:
            return bool(self._plain_items)
        if slot.symbol == "grouping":  # which could leave out the keys that a share or a series needs
            return not self._has_step_after_grouping()
        return name not in _WRONG_LITERALS[self._wanted]

    def _can_finish(self) -> bool:
        """Whether the schema has anything for the rule that was just begun."""
        if self.state.rule.name == "path":
            return ApplyRule("column") in self
        if self.state.slot.terminal == "COLUMN":
            return any(self._takes_column(table, column) for table in self._tables for column in table.columns)
        if self.state.slot.terminal == "BARE_NAME":
            return any(map(self._takes_definition, self.masks.definitions.values()))
        return any(map(self._takes_table, self._tables))

    @cached_property
    def _tables(self) -> Collection[Table]:
        """Those that keys connect to the tables that this block has named."""
        for frame in self.place.frames:
            for node in finished_nodes(frame):
                traits = self.masks.definitions.get(node.name.casefold()) if isinstance(node, t.Output) else None
                if traits and traits.tables:
                    return router(self.schema).connected_to(traits.tables[0])
                if table := table_named(node, self.schema):
                    return router(self.schema).connected_to(table)
        return self.masks.tables

    @cached_property
    def _wanted(self) -> str:
        return self.place.wanted_kind()

    def _takes_kind(self, kind: Kind) -> bool:
        if self._wanted == "number" and kind == "text":
            return self.schema.dialect == "sqlite"  # which computes with text that holds a number
        return kind not in _WRONG_KINDS[self._wanted]

    @cached_property
    def _room(self) -> int | None:
        """How many more columns the block must select, where a set operation or a comparison fixes their number."""
        block = self.place.block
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
        return sum(frame.rule.name == "path" for frame in self.place.frames)

    def _path_so_far(self) -> Stop:
        return stop_at(self.state.children[0], self.schema)

    def _leads_on(self, stop: Stop, steps: int) -> bool:
        """Whether a path can take that many more steps from here, and end in a value that fits the place."""
        if not steps:
            return self._takes_kind(stop.column.kind)
        return any(self._leads_on(following, steps - 1) for following in next_stops(stop, self.schema))

    def _takes_column(self, table: Table, column: Column) -> bool:
        if self.state.rule.name != "via_key":
            return self._leads_on(Stop(table, column), self._steps)
        return bool(keys_of(self.schema, table, column.name)) and self._takes_via(t.ViaKey(_reference(table, column)))

    def _takes_table(self, table: Table) -> bool:
        name, reference = self.state.rule.name, t.TableRef(table.name, table.namespace)
        if name in ("via_table", "left_join"):
            return self._takes_via(t.ViaTable(reference) if name == "via_table" else t.Join("left", reference))
        return name != "star" or self._room is None or len(table.columns) <= self._room

    def _takes_via(self, via: t.Via) -> bool:
        block = self.place.block
        return via not in block.items and (not self.masks.joins or helps(via, block, self.schema))

    def _takes_literal(self, value: str | int) -> bool:
        rule, terminal = self.state.rule.name, self.state.slot.terminal
        if terminal == "COUNT":
            least = 1 if rule in SERIES else 0
            return type(value) is int and least <= value < 10**18
        if not isinstance(value, str):
            return False
        if terminal == "NUMBER":
            return bool(_NUMBER.fullmatch(value)) and (rule != "percentile" or float(value) <= 1)
        return terminal == "STRING" and "\0" not in value

    def _takes_definition(self, traits: Traits) -> bool:
        if traits.is_condition != (self.state.rule.name == "holds") or not self.place.takes_definition(traits):
            return False
        if not all(table in self._tables for table in traits.tables):
            return False
        return all(key in self.place.selected() for key in traits.along) and self._takes_kind(traits.kind)

    @cached_property
    def _plain_items(self) -> list[t.Value]:
        """The selected values that a series can run along."""
        values = [item for item in self.place.selected() if isinstance(item, t.Value)]
        return [value for value in values if traits_of(value, self.schema).is_plain]

    def _next_of_selected_keys(self, series: State) -> list[Action]:
        """A series runs along selected values, so each action of a key repeats one of theirs."""
        actions: list[Action] = [End()] if self.state is series and series.items else []
        for key in self._plain_items:
            if key in series.items:
                continue
            state = series
            for action in actions_filling(series.slot, key):
                if state == self.state:
                    actions.append(action)
                    break
                state = state.apply(action)
        return list(dict.fromkeys(actions))

    def _has_step_after_grouping(self) -> bool:
        nodes = finished_nodes(self.place.block)
        steps = (node for node in nodes if isinstance(node, t.Share | t.Series | t.Output))
        return any(traits_of(node, self.schema).is_after_grouping for node in steps)


def _reference(table: Table, column: Column) -> t.ColumnRef:
    return t.ColumnRef(table.name, column.name, table.namespace)
