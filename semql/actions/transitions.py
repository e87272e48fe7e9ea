"""A tree as a sequence of actions, depth first and left to right, and the state between two actions."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from semql import tree as t
from semql.actions.grammar import Rule, Slot, rules
from semql.errors import SemQLError
from semql.parser.rules import take_apart


class ActionError(SemQLError):
    """An action where the grammar does not allow it, or a sequence that ends too early."""


@dataclass(frozen=True, slots=True)
class ApplyRule:
    name: str


@dataclass(frozen=True, slots=True)
class SelectColumn:
    column: t.ColumnRef


@dataclass(frozen=True, slots=True)
class SelectTable:
    table: t.TableRef


@dataclass(frozen=True, slots=True)
class FollowKey:
    """The column, or the field of a JSON column, after `->`."""

    name: str


@dataclass(frozen=True, slots=True)
class SelectDefinition:
    """One of the schema's definitions, as a value after `output` or as a condition after `holds`."""

    name: str


@dataclass(frozen=True, slots=True)
class WriteValue:
    """The text of a string, number or name; an int for a count of rows."""

    value: str | int


@dataclass(frozen=True, slots=True)
class End:
    """Ends a list, or leaves an optional part out."""


Action = ApplyRule | SelectColumn | SelectTable | FollowKey | SelectDefinition | WriteValue | End
# The actions that can fill a terminal, of which the first is usual. A bare name is written where `as` gave it.
_FILLERS: dict[str, tuple[type, ...]] = {
    "COLUMN": (SelectColumn,),
    "STAR": (SelectTable,),
    "TABLE": (SelectTable,),
    "STEP": (FollowKey,),
    "BARE_NAME": (SelectDefinition, WriteValue),
    **dict.fromkeys(("NAME", "STRING", "NUMBER", "COUNT"), (WriteValue,)),
}


class State(NamedTuple):
    """The innermost unfinished rule, with the finished `children` and the `items` of the list being filled.

    States are immutable, so a beam shares them.
    """

    rule: Rule
    children: tuple[Any, ...] = ()
    items: tuple[Any, ...] = ()
    parent: State | None = None

    @staticmethod
    def start() -> State:
        return State(rules()["start"])

    @property
    def done(self) -> bool:
        return self.parent is None and bool(self.children)

    @property
    def query(self) -> t.Query:
        if not self.done:
            raise ActionError(f"The actions end inside `{self.rule.name}`.")
        query: t.Query = self.children[0]
        return query

    @property
    def slot(self) -> Slot:
        """What the next action fills."""
        if self.done:
            raise ActionError("The query is already complete.")
        return self.rule.slots[len(self.children)]

    @property
    def may_end(self) -> bool:
        return self.slot.optional or bool(self.items)

    def apply(self, action: Action) -> State:
        slot = self.slot
        if isinstance(action, ApplyRule):
            if action.name in slot.rules:
                rule = rules()[action.name]
                return State(rule, (), (), self) if rule.slots else self._add(rule.build())
        elif isinstance(action, End):
            if self.may_end:
                return self._fill(list(self.items) or None)
        elif slot.terminal and isinstance(action, _FILLERS[slot.terminal]):
            value = getattr(action, action.__match_args__[0])
            return self._add(t.String(value) if slot.terminal == "STRING" else value)
        raise ActionError(f"{action} cannot fill the {slot.symbol} of `{self.rule.name}`.")

    def _add(self, child: Any) -> State:
        if self.slot.many:
            return State(self.rule, self.children, (*self.items, child), self.parent)
        return self._fill(child)

    def _fill(self, child: Any) -> State:
        children = (*self.children, child)
        if self.parent is not None and len(children) == len(self.rule.slots):
            return self.parent._add(self.rule.build(*children))
        return State(self.rule, children, (), self.parent)


def from_actions(actions: Iterable[Action]) -> t.Query:
    state = State.start()
    for action in actions:
        state = state.apply(action)
    return state.query


def to_actions(query: t.Query) -> list[Action]:
    own_names = {node.name.casefold() for node in query.walk() if isinstance(node, t.Named)}
    return actions_filling(State.start().slot, query, own_names)


def actions_filling(place: Slot, node: t.Node, own_names: Container[str] = ()) -> list[Action]:
    """The actions that write one node. `own_names` are those that the query gives with `as`, case-folded."""
    actions: list[Action] = []
    pending: list[tuple[Slot, Any]] = [(place, node)]
    while pending:
        slot, child = pending.pop()
        if child is None:
            actions.append(End())
        elif slot.terminal == "BARE_NAME" and child.casefold() in own_names:
            actions.append(WriteValue(child))
        elif slot.terminal:
            value = child.value if isinstance(child, t.String) else child
            actions.append(_FILLERS[slot.terminal][0](value))
        else:
            name, children = take_apart(child)
            if name == "output" and "holds" in slot.rules:
                name = "holds"
            actions.append(ApplyRule(name))
            pending += reversed(list(_assign(rules()[name].slots, children, flat=isinstance(child, t.Call))))
    return actions


def _assign(slots: Sequence[Slot], children: Sequence[Any], flat: bool) -> Iterator[tuple[Slot, Any]]:
    """Each child with its slot; None stands for `End`. A call's arguments are `flat`: a list takes all the rest."""
    for index, slot in enumerate(slots):
        if slot.many:
            yield from ((slot, item) for item in (*(children[index:] if flat else children[index]), None))
        else:
            yield slot, children[index] if index < len(children) else None
