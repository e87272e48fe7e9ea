"""SQL's aggregates and window functions."""

from __future__ import annotations

from typing import Literal

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import ONE, Measure
from semql.compiler.ir.functions import WINDOW_FUNCTIONS
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import holds, only_if
from semql.errors import CompileError, UnknownNameError
from semql.lifter.reading.reads import KNOWN, Reads
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import NUMERIC

_AGGREGATES = {
    exp.Count: "count",
    exp.Sum: "sum",
    exp.Avg: "avg",
    exp.Min: "min",
    exp.Max: "max",
    exp.GroupConcat: "group_concat",
    exp.AnyValue: "min",  # any value will do, and most engines skip NULLs
    exp.LogicalAnd: "min",
    exp.LogicalOr: "max",
    exp.Median: "percentile",
    exp.Stddev: "stddev",
    exp.StddevSamp: "stddev",
}
AGGREGATE_NODES = (*_AGGREGATES, exp.Filter, exp.CountIf, exp.WithinGroup, exp.PercentileCont, exp.IgnoreNulls)
_WINDOW_FUNCTIONS = {
    exp.RowNumber: "row_number",
    exp.Rank: "rank",
    exp.DenseRank: "dense_rank",
    exp.PercentRank: "percent_rank",
    exp.CumeDist: "cume_dist",
    exp.Ntile: "ntile",
    exp.Lag: "lag",
    exp.Lead: "lead",
    exp.FirstValue: "first_value",
    exp.LastValue: "last_value",
    exp.NthValue: "nth_value",
}
_FRAME_UNITS: dict[str, Literal["rows", "range", "groups"]] = {"ROWS": "rows", "RANGE": "range", "GROUPS": "groups"}


def aggregate(node: Sql, reads: Reads) -> Measure:
    """A FILTER clause becomes a CASE around the argument."""
    tests = []
    if type(node) is exp.Filter:
        tests.append(reads.condition(node.expression.this))
        node = node.this
    if type(node) is exp.IgnoreNulls and type(node.this) is exp.AnyValue:
        node = node.this
    if type(node) is exp.CountIf:  # DuckDB's is a sum, which is NULL where it has no rows
        counted = b.Case((b.When(reads.condition(only(node, ("this",))["this"]), ONE),), b.ZERO)
        tests.append(b.IsNull(reads.value(node.this), negated=True))
        measure = Measure("sum", counted)
    elif type(node) in (exp.WithinGroup, exp.PercentileCont):
        measure = _percentile(node, reads)
    else:
        measure = _plain_aggregate(node, reads)
    if measure.function in ("percentile", "stddev"):
        _check_statistic(node, measure, reads.dialect)
    if measure.function == "avg" and reads.dialect not in KNOWN and reads.types.of(measure.value or ONE).is_whole:
        raise refusal(node, f"What {reads.dialect} makes of an average of integers")
    if tests:
        measure.value = only_if(tests, measure.value or ONE)
    return measure


def _plain_aggregate(node: Sql, reads: Reads) -> Measure:
    if type(node) not in _AGGREGATES:
        raise refusal(node)
    function = _AGGREGATES[type(node)]
    parts = only(node, ("this", "big_int", "separator", "null_separator_is_empty"))
    argument, separator = parts.get("this"), parts.get("separator")
    distinct = type(argument) is exp.Distinct
    if distinct:
        argument, *others = only(argument, ("expressions",))["expressions"] or [None]
        if others or argument is None:
            raise refusal(node, "DISTINCT over several values")
    if type(argument) is exp.Order:
        raise refusal(node, "ORDER BY inside an aggregate")
    if separator and not separator.is_string:
        raise refusal(node, "A separator that is no plain string")
    if function == "count" and not distinct and (argument is None or type(argument) in (exp.Star, exp.Literal)):
        return Measure("count")
    measure = Measure(function, reads.value(argument), (), distinct, separator.this if separator else None)
    if type(node) is exp.Median:
        measure.fraction = "0.5"
    return measure


def _percentile(node: Sql, reads: Reads) -> Measure:
    if type(node) is exp.PercentileCont:
        argument, fraction = node.this, node.expression
    else:
        keys = node.expression.expressions
        if type(node.this) is not exp.PercentileCont or len(keys) != 1 or keys[0].args.get("desc"):
            raise refusal(node, "WITHIN GROUP, other than an ascending PERCENTILE_CONT,")
        argument, fraction = keys[0].this, only(node.this, ("this",))["this"]
    if type(fraction) is not exp.Literal or fraction.is_string or not 0 <= float(fraction.this) <= 1:
        raise refusal(node, "A percentile's fraction that is no plain number from 0 to 1")
    return Measure("percentile", reads.value(argument), fraction=repr(float(fraction.this)))


def _check_statistic(node: Sql, measure: Measure, dialect: str) -> None:
    kind = value_kind(measure.value or ONE)
    if measure.distinct or (kind not in NUMERIC and dialect != "sqlite"):
        raise refusal(node, "A statistic of DISTINCT values, or of values that are no numbers,")
    if type(node) is exp.Stddev and dialect == "mysql":  # which older sqlglots do not tell from STDDEV_POP
        raise refusal(node, "The deviation of a population (STDDEV_SAMP is the sample's)")
    if measure.function == "percentile" and dialect == "duckdb" and kind == "number":
        raise refusal(node, "A percentile that DuckDB cuts to the scale of a DECIMAL (cast it to DOUBLE)")


def window(node: Sql, reads: Reads) -> b.Over:
    parts = _with_base(node, reads.windows)
    partition = tuple(map(reads.value, parts.get("partition_by") or ()))
    order = tuple(
        map(reads.sort_key, only(parts["order"], ("expressions",))["expressions"] if "order" in parts else ())
    )
    frame = _frame(parts["spec"]) if "spec" in parts else None
    function = node.this.this if type(node.this) is exp.RespectNulls else node.this
    if type(function) in _WINDOW_FUNCTIONS:
        name = _WINDOW_FUNCTIONS[type(function)]
        given = only(function, ("this", "offset", "default"))
        if given.get("default") and not given.get("offset"):
            raise refusal(function)
        arguments = tuple(reads.value(given[key]) for key in ("this", "offset", "default") if given.get(key))
        if not WINDOW_FUNCTIONS[name].takes(len(arguments)):
            raise refusal(function)
        over = b.Over(name, arguments, partition, order, frame)
    elif type(function) is exp.IgnoreNulls or type(function) is exp.AnyValue:
        raise refusal(node, "IGNORE NULLS or ANY_VALUE in a window")
    else:
        measure = aggregate(function, reads)
        arguments = () if measure.value is None else (measure.value,)
        options = measure.distinct, measure.separator, measure.fraction
        over = b.Over(measure.function, arguments, partition, order, frame, b.Stage.OVER, *options)
    if holds([*arguments, *partition, *(key.value for key in order)], b.Over):
        raise CompileError("A window function cannot hold another.")
    return over


def _with_base(node: Sql, named: dict[str, Sql]) -> dict[str, Sql]:
    """A window's parts, with those of the WINDOW clause that it builds on."""
    parts = {
        name: part
        for name, part in only(node, ("this", "partition_by", "order", "spec", "alias", "over")).items()
        if part
    }
    if "alias" not in parts:
        return parts
    name = parts["alias"].name.casefold()
    if name not in named:
        raise UnknownNameError(f"There is no window {parts['alias'].name}.")
    return _with_base(named[name], {other: base for other, base in named.items() if other != name}) | parts


def _frame(spec: Sql) -> t.Frame:
    parts = only(spec, ("kind", "start", "start_side", "end", "end_side"))
    unit = _FRAME_UNITS.get(str(parts.get("kind")).upper())
    if unit is None or not parts.get("start"):
        raise refusal(spec, "This frame")
    end = _bound(spec, parts["end"], parts.get("end_side")) if parts.get("end") else t.Bound("current")
    return t.Frame(unit, _bound(spec, parts["start"], parts.get("start_side")), end)


def _bound(spec: Sql, distance: Sql, side: str | None) -> t.Bound:
    if isinstance(distance, str) and distance.upper() == "CURRENT ROW":
        return t.Bound("current")
    direction: Literal["preceding", "following"] = "following" if str(side).upper() == "FOLLOWING" else "preceding"
    if side and isinstance(distance, str) and distance.upper() == "UNBOUNDED":
        return t.Bound(direction)
    distance = bare(distance)
    if side and type(distance) is exp.Literal and distance.is_int and len(distance.this) < 19:
        return t.Bound(direction, int(distance.this))
    raise refusal(spec, "A frame whose distance is no plain whole number")
