"""What a form is, and the pieces of a block's text that forms look for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from semql import tree as t
from semql.compiler.ir.blocks import Block
from semql.schema import Schema

N = TypeVar("N", bound=t.Node)

AGGREGATES = (t.Aggregate, t.CountRows)
STEPS = (t.Window, t.Per, t.Share, t.Series)
_HUNDREDS = (t.Number("100"), t.Number("100.0"), t.Number("100.00"))


class Surroundings(NamedTuple):
    schema: Schema
    definitions: Mapping[str, t.Query]  # of every `with`; the lifter gives each its own name


class Proposal(NamedTuple):
    select: t.Select
    is_exact: Callable[[Block, Block], bool]  # given the planned block before, and after


Form = Callable[[t.Select, Surroundings], Iterator[Proposal]]


def own(node: t.Node, *kinds: type[N]) -> list[N]:
    """The parts of these kinds, outside any subquery."""
    return [part for part in node.walk(subqueries=False) if isinstance(part, kinds)]


def substituted(node: N, change: Callable[[Any], t.Node | None]) -> N:
    """A copy with the outermost parts replaced for which `change` gives something. Subqueries stay as they are."""

    def changed(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(changed, part))
        if not isinstance(part, t.Node) or isinstance(part, t.Query):
            return part
        return change(part) or substituted(part, change)

    return type(node)(*[changed(getattr(node, name)) for name in node.__match_args__])


def without_names(select: t.Select) -> t.Select:
    """The block with no `as`, and each use of such a name spelled out."""
    named = {item.name.casefold(): item.value for item in reversed(select.items) if isinstance(item, t.Named)}

    def spelled(node: t.Node) -> t.Node | None:
        if isinstance(node, t.Output):
            return named.get(node.name.casefold())
        return node.value if isinstance(node, t.Named) else None

    return substituted(select, spelled) if named else select


def tables_in(node: t.Node) -> list[t.TableRef]:
    """The block's own tables that the node names, in the order of the text."""
    found = []
    for part in node.walk(subqueries=False):
        if isinstance(part, t.TableRef):
            found.append(part)
        elif isinstance(part, t.ColumnRef) and not part.outer:
            found.append(t.TableRef(part.table, part.namespace))
    return list(dict.fromkeys(found))


def with_conditions(select: t.Select, conditions: Iterable[t.Condition]) -> t.Select:
    return replace(select, filter=t.conjoin(*dict.fromkeys([*t.conjuncts(select.filter), *conditions])))


def as_percentage(node: t.Node) -> tuple[t.Value, t.Value] | None:
    """The part and the whole of `100 * part / whole`."""
    match node:
        case t.Arithmetic("/", t.Arithmetic("*", left, right), whole) if left in _HUNDREDS or right in _HUNDREDS:
            return _uncast(right if left in _HUNDREDS else left), _uncast(whole)
    return None


def _uncast(value: t.Value) -> t.Value:
    return value.value if isinstance(value, t.Cast) and value.type.name == "real" else value


def is_count(value: t.Node) -> bool:
    if isinstance(value, t.Filtered):
        return is_count(value.value)
    return isinstance(value, t.CountRows) or (isinstance(value, t.Aggregate) and value.function == "count")
