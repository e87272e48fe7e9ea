"""Rule 3: the sides of a join that may be empty, because the query asks about a count that can be zero."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from semql import tree as t
from semql.compiler.ir.bound import Expr, Measure, Source, measures_in, roots_of
from semql.compiler.planner.joins import Core

_UNKNOWN: Any = object()
_OPERATORS: dict[str, Callable[[float, float], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else None,
}


class Side(NamedTuple):
    """A branch of the join tree, and the source that it hangs from."""

    sources: frozenset[Source]
    stem: Source


def optional_sides(core: Core, anchors: Iterable[Source], having: list[Expr], least: Expr | None) -> list[Side]:
    """The largest branches away from the anchors whose count `having` accepts, or `least` ranks, at zero."""
    filtered, ranked = _counted(having), _counted([least] if least else [])
    placed = core.span(anchors) if filtered or ranked else ()
    sides: list[Side] = []
    seen = set(placed)
    for link in core.attach([source for source in core.neighbours if source in placed], core.neighbours):
        seen.add(link.source)
        if any(link.source in side.sources for side in sides):
            continue
        beyond = core.attach([link.source], core.neighbours.keys() - seen)
        branch = frozenset([link.source, *(other.source for other in beyond)])
        asked = branch & filtered or (branch & ranked and _at_zero(least, branch) is not None)
        if asked and all(_at_zero(part, branch) not in (False, None) for part in having):
            sides.append(Side(branch, next(s for s in roots_of(link.on or ()) if s is not link.source)))
    return sides


def _counted(expressions: list[Expr]) -> set[Source]:
    return {source for measure in measures_in(expressions) if measure.function == "count" for source in measure.owners}


def _at_zero(node: Expr, empty: frozenset[Source]) -> Any:
    """What a value or a condition is for a group that has no rows of the `empty` sources: None is NULL."""
    match node:
        case Measure() if not empty.isdisjoint(node.owners):
            return 0 if node.function == "count" else None
        case t.Number(text):
            return float(text)
        case t.Negate(value):
            return _at_zero(t.Arithmetic("-", t.Number("0"), value), empty)
        case t.Compare(symbol, left, right) | t.Arithmetic(symbol, left, right) if symbol in _OPERATORS:
            a, b = _at_zero(left, empty), _at_zero(right, empty)
            return None if None in (a, b) else _UNKNOWN if _UNKNOWN in (a, b) else _OPERATORS[symbol](a, b)
        case t.Between(value, low, high, negated):
            return _negated(_all([t.Compare(">=", value, low), t.Compare("<=", value, high)], empty), negated)
        case t.InList(value, options, negated):
            return _negated(_all([t.Compare("!=", value, option) for option in options], empty), not negated)
        case t.Not(condition):
            return _negated(_at_zero(condition, empty))
        case t.Junction("and", parts):
            return _all(parts, empty)
        case t.Junction("or", parts):
            return _negated(_all(map(t.Not, parts), empty))
    return _UNKNOWN


def _all(conditions: Iterable[Expr], empty: frozenset[Source]) -> Any:
    results = [_at_zero(condition, empty) for condition in conditions]
    return next((result for result in (False, _UNKNOWN, None) if result in results), True)


def _negated(result: Any, negate: bool = True) -> Any:
    return not result if negate and isinstance(result, bool) else result
