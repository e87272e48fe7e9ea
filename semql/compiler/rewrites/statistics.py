"""Aggregates and windows that an engine lacks, from those that it has.

before:  SELECT category, MEDIAN(price) FROM product GROUP BY category
after:   SELECT category, MIN(low) + (MIN(high) - MIN(low)) * ... FROM (
           SELECT category, CASE WHEN ROW_NUMBER() OVER (...) > 0.5 * (COUNT(price) OVER (...) - 1) THEN price END ...
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from semql import tree as t
from semql.compiler.dialects.base import Dialect
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Select
from semql.compiler.ir.bound import ONE, Arithmetic, Expr, Field, Measure, Over
from semql.compiler.ir.walking import each_measure, is_filled, measures_in, only_if, rebuilt
from semql.compiler.rewrites.nesting import from_only, reading, varies


def compute_statistics(select: Select, dialect: Dialect) -> None:
    lacking = dialect.lacks_aggregates
    if not lacking or all(measure.function not in lacking for measure in measures_in(select.results())):
        return
    partition = tuple(key for key in select.keys or () if varies(key, select.outer))

    def respelled(measure: Measure) -> Expr:
        if measure.function not in lacking or measure.value is None:
            return measure
        if measure.fraction is None:
            return _deviation(measure.value, partition)
        return _percentile(measure.value, t.Number(measure.fraction), partition)

    select.change_results(lambda value: each_measure(value, respelled))
    _group_from_rows(select)


def _percentile(value: Expr, fraction: Expr, partition: tuple[Expr, ...]) -> Expr:
    """The values on each side of the place `fraction * (count - 1)`, counted from 0, and a point between them."""
    number = Over("row_number", (), partition, (b.SortKey(value, nulls_largest=True),))
    place = Arithmetic("*", fraction, Arithmetic("-", Over("count", (value,), partition), ONE))
    low = Measure("min", only_if([b.Compare(">", number, place)], value))
    high = Measure("min", only_if([b.Compare(">=", Arithmetic("-", number, ONE), place)], value))
    group_place = Arithmetic("*", fraction, Arithmetic("-", Measure("count", value), ONE))
    beyond = Arithmetic("-", group_place, b.Cast(group_place, t.Word("integer")))
    return Arithmetic("+", low, Arithmetic("*", Arithmetic("-", high, low), beyond))


def _deviation(value: Expr, partition: tuple[Expr, ...]) -> Expr:
    """From each row's distance to the mean, since a sum of plain squares loses the digits that matter."""
    distance = Arithmetic("-", value, Over("avg", (value,), partition))
    squares = Measure("sum", Arithmetic("*", distance, distance))
    return b.Call("sqrt", (Arithmetic("/", squares, Arithmetic("-", Measure("count", value), ONE)),))


def _group_from_rows(select: Select) -> None:
    """Moves the keys and the measures' arguments, which may hold windows, into a select of the rows."""
    keys = [key for key in select.keys or () if varies(key, select.outer)]

    def moved(value: Expr, column: Callable[[Expr], Expr]) -> Expr:
        if value in keys or (type(value) is Field and value not in select.outer):
            return column(value)
        if type(value) is Measure:
            return replace(value, value=value.value and column(value.value))
        return rebuilt(value, lambda part: moved(part, column))

    needed: dict[Expr, Expr] = {}
    for value in [*keys, *select.results()]:
        moved(value, lambda part: needed.setdefault(part, part))
    rows = Select(list(needed), [None] * len(needed), select.joins, select.where, outer=select.outer)
    source = reading("numbered", [rows], rows.items)
    columns: dict[Expr, Expr] = dict(zip(needed, source.all_fields(), strict=True))
    select.change_results(lambda value: moved(value, columns.__getitem__))
    select.joins, select.where = from_only(source), []
    select.keys = [columns.get(key, key) for key in select.keys or ()]


def respell_windows(select: Select, dialect: Dialect) -> None:
    def respelled(value: Expr) -> Expr:
        value = rebuilt(value, respelled)
        return _portable(value, dialect) if type(value) is Over else value

    select.change_results(respelled)


def _portable(window: Over, dialect: Dialect) -> Expr:
    lacking = dialect.lacks_in_windows
    if window.function in lacking:
        dialect.refuse(f"`{window.function}` over a window")
    if window.distinct and "distinct" in lacking:
        dialect.refuse("`distinct` in a window")
    if window.frame and window.frame.unit in lacking:
        dialect.refuse(f"a frame of `{window.frame.unit}`")
    if window.frame and window.frame.unit == "range" and dialect.nulls_last is None:
        has_distance = any(end.distance is not None for end in (window.frame.start, window.frame.end))
        if has_distance and any(key.nulls_largest for key in window.order):  # which takes a second sort key there
            dialect.refuse("a `range` with a distance, in which NULL is the largest value")
    if window.function in ("lag", "lead") and len(window.arguments) == 3 and "default" in lacking:
        value, distance, default = window.arguments
        exists = is_filled(replace(window, arguments=(ONE, distance)))
        return b.Case((b.When(exists, replace(window, arguments=(value, distance))),), default)
    if window.function == "stddev" and "stddev" in dialect.lacks_aggregates:
        return _window_deviation(window)
    return window


def _window_deviation(window: Over) -> Expr:
    """Each frame has its own mean, so here the squares must be the plain ones."""
    value = b.Cast(window.arguments[0], t.Word("real"))
    count, total = (replace(window, function=function, arguments=(value,)) for function in ("count", "sum"))
    squares = replace(window, function="sum", arguments=(Arithmetic("*", value, value),))
    spread = Arithmetic("-", squares, Arithmetic("/", Arithmetic("*", total, total), count))
    return b.Call("sqrt", (Arithmetic("/", b.Call("abs", (spread,)), Arithmetic("-", count, ONE)),))
