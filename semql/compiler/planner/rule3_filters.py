"""Rule 3: where each part of a filter goes, and the sides of a join that may be empty because a count can be zero.

before:  select customer.name filter count(orders.*) = 0 and orders.total > 80
after:   FROM customer LEFT JOIN orders ON ... AND orders.total > 80 GROUP BY customer.id HAVING COUNT(orders.id) = 0
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Measure, Source
from semql.compiler.ir.walking import conjuncts, holds, measures_in, parts, roots_of
from semql.compiler.planner.rule1_joins import Core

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
    "/": lambda dividend, divisor: dividend / divisor if divisor else None,
}


class Side(NamedTuple):
    """A branch of the join tree, and the source that it hangs from."""

    sources: frozenset[Source]
    stem: Source


def place_filter(block: Block, condition: Expr) -> None:
    for part in conjuncts(condition):
        if block.has_steps and holds([part], b.Over):
            block.qualify.append(part)
        elif block.measures and measures_in([part]):
            block.having.append(part)
        else:
            block.where.append(part)


def optional_sides(core: Core, anchors: Iterable[Source], having: list[Expr], least: Expr | None) -> list[Side]:
    """The largest branches away from the anchors whose count `having` accepts, or `least` ranks, at zero."""
    filtered, ranked = _counted(having), _counted([least] if least else [])
    placed = core.span(anchors) if filtered or ranked else ()
    sides: list[Side] = []
    seen = set(placed)
    for step in core.attach([source for source in core.neighbours if source in placed], core.neighbours):
        seen.add(step.source)
        if any(step.source in side.sources for side in sides):
            continue
        beyond = core.attach([step.source], core.neighbours.keys() - seen)
        branch = frozenset([step.source, *(other.source for other in beyond)])
        asked = branch & filtered or (branch & ranked and _at_zero(least, branch) is not None)
        if asked and all(_at_zero(part, branch) not in (False, None) for part in having):
            sides.append(Side(branch, next(s for s in roots_of(step.on or ()) if s is not step.source)))
    return sides


def _counted(expressions: list[Expr]) -> set[Source]:
    """The sources whose rows are counted. A share, a series or a window of a count asks for no zeros."""
    found: set[Source] = set()
    for expression in expressions:
        if type(expression) is Measure and expression.function == "count":
            found.update(expression.owners)
        elif not isinstance(expression, b.Share | b.Series | b.Over):
            found |= _counted(parts(expression))
    return found


def _at_zero(node: Expr | None, empty: frozenset[Source]) -> Any:
    """What a value or a condition is for a group that has no rows of the `empty` sources: None is NULL."""
    match node:
        case Measure() if not empty.isdisjoint(node.owners):
            return 0 if node.function == "count" else None
        case t.Number(text):
            return float(text)
        case b.Negate(value):
            return _at_zero(b.Arithmetic("-", t.Number("0"), value), empty)
        case b.Compare(symbol, left, right) | b.Arithmetic(symbol, left, right) if symbol in _OPERATORS:
            sides = _at_zero(left, empty), _at_zero(right, empty)
            if None in sides:
                return None
            return _UNKNOWN if _UNKNOWN in sides else _OPERATORS[symbol](*sides)
        case b.Between(value, low, high, negated):
            return _negated(_all([b.Compare(">=", value, low), b.Compare("<=", value, high)], empty), negated)
        case b.InList(value, options, negated):
            return _negated(_all([b.Compare("!=", value, option) for option in options], empty), not negated)
        case b.Not(condition):
            return _negated(_at_zero(condition, empty))
        case b.Junction("and", tests):
            return _all(tests, empty)
        case b.Junction("or", tests):
            return _negated(_all(map(b.Not, tests), empty))
    return _UNKNOWN


def _all(conditions: Iterable[Expr], empty: frozenset[Source]) -> Any:
    results = [_at_zero(condition, empty) for condition in conditions]
    return next((result for result in (False, _UNKNOWN, None) if result in results), True)


def _negated(result: Any, negate: bool = True) -> Any:
    return not result if negate and isinstance(result, bool) else result
