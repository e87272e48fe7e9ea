"""Small builders and readers of trees, which all of grounding shares."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from neural.text.numerals import in_digits
from semql import tree as t


def number(amount: Decimal | int) -> t.Value:
    digits = t.Number(in_digits(abs(Decimal(amount))))
    return t.Negate(digits) if amount < 0 else digits


def as_literal(cell: object) -> t.Value:
    return number(cell) if isinstance(cell, int) else t.String(str(cell))


def literal_text(value: t.Node) -> str | None:
    match value:
        case t.String(text) | t.Number(text):
            return text
        case t.Negate(t.Number(text)):
            return f"-{text}"
    return None


def either(*parts: t.Condition) -> t.Condition:
    return _junction("or", parts)


def both(*parts: t.Condition) -> t.Condition:
    return _junction("and", parts)


def _junction(operator: Any, parts: Sequence[t.Condition]) -> t.Condition:
    different = tuple(dict.fromkeys(t.Junction(operator, tuple(parts)).parts))
    return t.Junction(operator, different) if len(different) > 1 else different[0]


def without_repeats(query: t.Query) -> t.Query:
    return query.rewrite(lambda node: _junction(node.operator, node.parts) if isinstance(node, t.Junction) else node)


def between(low: t.Condition, high: t.Condition, negated: bool) -> t.Condition:
    match low, high:
        case t.Compare(">=", value, start), t.Compare("<=", same, end) if value == same:
            return t.Between(value, start, end, negated)
    return t.Not(both(low, high)) if negated else both(low, high)


def one_of(tests: Sequence[t.Condition], negated: bool = False) -> t.Condition:
    """As a list, where all are equalities of one value."""
    tests = list(dict.fromkeys(tests))
    equalities = [test for test in tests if isinstance(test, t.Compare) and test.operator == "="]
    if len(equalities) == len(tests) and len({test.left for test in equalities}) == 1 and (negated or len(tests) != 2):
        if len(tests) == 1:
            return t.Compare("!=" if negated else "=", equalities[0].left, equalities[0].right)
        return t.InList(equalities[0].left, tuple(test.right for test in equalities), negated)
    return t.Not(either(*tests)) if negated else either(*tests)


def tested(condition: t.Node) -> t.Value | None:
    """The value that a simple condition is about."""
    if isinstance(condition, t.Compare):
        return condition.left
    return condition.value if isinstance(condition, t.Between | t.InList | t.IsNull | t.InQuery) else None


def with_conditions(block: t.Select, *conditions: t.Condition) -> t.Select:
    return replace(block, filter=both(*t.conjuncts(block.filter), *conditions))


def answering_blocks(query: t.Query) -> Iterator[t.Select]:
    """The blocks whose items are the answer's columns."""
    if isinstance(query, t.SetOperation):
        yield from answering_blocks(query.left)
        yield from answering_blocks(query.right)
    elif isinstance(query, t.With):
        yield from answering_blocks(query.body)
    else:
        yield query


def change_answering_blocks(query: t.Query, change: Callable[[t.Select], t.Select]) -> t.Query:
    if isinstance(query, t.SetOperation):
        left: Any = change_answering_blocks(query.left, change)
        return replace(query, left=left, right=change_answering_blocks(query.right, change))
    if isinstance(query, t.With):
        body: Any = change_answering_blocks(query.body, change)
        return replace(query, body=body)
    return change(query)


def substitute(tree: t.N, changes: dict[Any, Any]) -> t.N:
    return tree.rewrite(lambda node: changes.get(node, node)) if changes else tree


def is_counting(node: t.Node) -> bool:
    return isinstance(node, t.CountRows) or (isinstance(node, t.Aggregate) and node.function == "count")


def has_negation(query: t.Node) -> bool:
    """Whether some part of the query holds where a condition or a subquery does not."""
    for node in query.walk():
        match node:
            case t.Not() | t.InQuery(negated=True) | t.SetOperation("except"):
                return True
            case t.Compare("=" | "<=", t.CountRows() | t.Aggregate("count") | t.Filtered(), t.Number("0")):
                return True
    return False


def is_negative(node: t.Node) -> bool:
    """Whether a condition says that something is not so."""
    match node:
        case t.Compare("!=" | "not like") | t.Compare("=", _, t.Constant("false")) | t.IsNull():
            return True
    return isinstance(node, t.Between | t.InList) and node.negated
