"""Aggregates, and what `filter`, `per`, `percent`, `change` and `growth` make of them once they are bound."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, Measure, Source
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import (
    all_of,
    each_measure,
    fields_in,
    holds,
    inputs,
    measures_in,
    only_if,
    percentage,
    rebuilt,
    roots_of,
    walk,
)
from semql.compiler.steps.per_values import unit_of
from semql.errors import CompileError
from semql.schema import TEMPORAL


def owners_of(value: Expr, block: Block) -> tuple[Source, ...]:
    """The sources of this block that an aggregate's argument names."""
    if type(value) is Field and value not in block.outer:
        return (value.source.root,)
    if measures_in([value]):
        raise CompileError("An aggregate cannot hold another. Give the inner one its keys: avg(sum(x per key)).")
    fields = fields_in([value])
    owners = tuple({field.source.root: None for field in fields if field not in block.outer})
    if fields and not owners:
        raise CompileError("An aggregate in a subquery must name a table of that subquery, not only outer ones.")
    return owners


def aggregate(node: t.Aggregate, value: Expr, block: Block) -> Expr:
    function, fraction = function_of(node)
    kind = value_kind(value) if fraction else None
    if kind in TEMPORAL:
        seconds = aggregate(node, b.Call("epoch", (value,)), block)
        moment = b.Call("from_epoch", (seconds,))
        return b.Call("date", (moment,)) if kind == "date" else moment
    owners = owners_of(value, block)
    separator = node.separator.value if node.separator else None
    measure = Measure(function, value, owners, node.quantifier == "distinct", separator, fraction)
    if block.has_steps:
        plain([value], f"`{node.function}`")
        if holds([value], b.PerValue):
            measure.value = _regrouped(value)
            measure.unit = unit_of(value, block)
    if measure.distinct and function in ("percentile", "stddev"):
        # Few engines take DISTINCT here, so the planner shows the measure each value once.
        measure.distinct, measure.unit, block.has_steps = False, (measure.value or value,), True
    if node.quantifier == "all" or function == "any":
        measure.owners, measure.unit = (), None
    block.measures.append(measure)
    return measure


def function_of(node: t.Aggregate) -> tuple[str, str | None]:
    """The aggregate's function and its fraction. A median is a percentile."""
    if node.function == "median":
        return "percentile", "0.5"
    if node.function != "percentile":
        return node.function, None
    try:
        fraction = float(node.fraction.text if node.fraction else "")
    except ValueError:
        fraction = -1
    if not 0 <= fraction <= 1:
        raise CompileError("`percentile` takes a fraction from 0 to 1: percentile(x, 0.9) is the 90th.")
    return "percentile", repr(fraction)


def _regrouped(value: Expr) -> Expr:
    return replace(value, regrouped=True) if type(value) is b.PerValue else rebuilt(value, _regrouped)


def plain(expressions: Iterable[Expr], place: str) -> tuple[Expr, ...]:
    """The expressions, each of which must be a value of one row."""
    found = tuple(expressions)
    if measures_in(found):
        raise CompileError(f"{place} cannot hold an aggregate.")
    if holds(found, b.Over):
        raise CompileError(f"{place} cannot hold a window. Compute the window in a `with` definition.")
    return found


def filtered(value: Expr, condition: Expr) -> Expr:
    def limited(measure: Measure) -> Measure:
        if measure.function == "any":
            measure = replace(measure, function="min", owners=tuple(roots_of(inputs(measure))))
        return replace(measure, condition=all_of([measure.condition, condition]) if measure.condition else condition)

    def change(node: Expr) -> Expr:
        if type(node) is b.PerValue:
            return replace(node, measure=limited(node.measure))
        return limited(node) if type(node) is Measure else rebuilt(node, change)

    if not holds([value], Measure, b.PerValue):
        raise CompileError("Only an aggregate has its own `filter`, as in sum(x filter condition).")
    return change(value)


def per(value: Expr, keys: tuple[Expr, ...]) -> Expr:
    _check_aggregates(value, "per", b.Share, b.Series, b.Over)
    return each_measure(value, lambda measure: b.PerValue(measure, keys))


def share(value: Expr, within: tuple[Expr, ...]) -> Expr:
    _check_aggregates(value, "share", b.Share, b.Series, b.Over)
    return b.Share(value, within)


def series(node: t.Series, value: Expr, along: Sequence[Expr]) -> Expr:
    """With no key that varies, a series has one place."""
    if node.function == "running":
        _check_aggregates(value, "running", b.Series, b.Over)
        return b.Series("running", value, tuple(along)) if along else value
    _check_aggregates(value, node.function, b.Over)
    if node.places is not None and not 0 < node.places < 10**6:
        raise CompileError(f"`{node.function}` looks back by 1 to 999,999 places.")
    previous = b.Series("previous", value, tuple(along), node.places or 1) if along else only_if([b.FALSE], value)
    if node.function == "previous":
        return previous
    change = b.Arithmetic("-", value, previous)
    return change if node.function == "change" else percentage(change, b.Call("abs", (previous,)))


def _check_aggregates(value: Expr, form: str, *refused: type[t.Node]) -> None:
    if not measures_in([value]):
        raise CompileError(f"`{form}` takes an aggregate, such as sum(x).")
    for node in walk([value]):
        if isinstance(node, refused):
            inner = node.function if isinstance(node, b.Series | b.Over) else "share"
            raise CompileError(f"`{form}` cannot hold `{inner}`. Compute that in a `with` definition.")
