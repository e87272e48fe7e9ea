"""A range that ends at a date, on a column that has times: the date stands for its midnight, so its day is lost.

before:  WHERE placed BETWEEN '2025-01-01' AND '2025-01-31'
after:   WHERE placed >= '2025-01-01' AND placed < '2025-02-01'
"""

from __future__ import annotations

import re
from datetime import date, timedelta

from semql import tree as t
from semql.checks.blocks import nodes_of, replace_in
from semql.checks.findings import spelled
from semql.checks.inspection import Inspection
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import ONE, Expr, Field
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import all_of, fields_in, walk_rows

_MIDNIGHT = re.compile(r"(\d{4}-\d\d-\d\d)([T ]00:00(?::00(?:\.0+)?)?)?")
_WITH_TIME = t.String("____-__-_____:__%")
_TODAY = b.Call("today", ())


def check_last_days(block: Block, inspection: Inspection) -> None:
    for test in nodes_of(block):
        match test:
            case b.Between(moment, first, last, negated):
                if _is_day(last, inspection, in_range=True) and _has_times(moment, inspection):
                    mended = all_of([b.Compare(">=", _bare(moment), _bare(first)), _before_next_day(moment, last)])
                    is_clear = not _may_be_exclusive(first, last)
                    replacement = b.Not(mended) if negated else mended
                    _report(test, moment, last, replacement if is_clear else None, block, inspection)
            case b.Compare("<=", moment, last) | b.Compare(">=", last, moment):
                if _is_day(last, inspection, in_range=False) and _has_times(moment, inspection):
                    is_clear = not any(_may_be_exclusive(first, last) for first in _starts(moment, block))
                    _report(test, moment, last, _before_next_day(moment, last) if is_clear else None, block, inspection)
            case b.Compare("=", left, right):
                for moment, day in ((left, right), (right, left)):
                    is_plain_day = _bare(day) == _TODAY or _day(day, accepts_midnight=False)
                    if is_plain_day and _has_times(moment, inspection):
                        whole_day = all_of([b.Compare(">=", _bare(moment), _bare(day)), _before_next_day(moment, day)])
                        _report(test, moment, day, whole_day, block, inspection)


def _report(test: Expr, moment: Expr, last: Expr, mended: Expr | None, block: Block, inspection: Inspection) -> None:
    if mended:
        replace_in(block, test, mended)
    message = (
        f"{spelled(_bare(moment))} has times, and {spelled(_bare(last))} stands for the start of that day, "
        "so the rest of the day is left out. Test for less than the next day."
    )
    inspection.report("last_day_cut", message, is_mended=mended is not None)


def _bare(value: Expr) -> Expr:
    """Without the conversions by which the lifter keeps an engine's way to compare."""
    match value:
        case b.Cast(inner, t.Word("text")):
            return _bare(inner)
        case b.Call("datetime", (inner,)) if type(inner) is t.String or value_kind(inner) == "date":
            return inner
    return value


def _day(value: Expr, accepts_midnight: bool = True) -> date | None:
    """The day that a literal spells."""
    match _bare(value):
        case t.String(text) | b.Call("date", (t.String(text),)):
            found = _MIDNIGHT.fullmatch(text)
            try:
                return date.fromisoformat(found[1]) if found and (accepts_midnight or not found[2]) else None
            except ValueError:
                return None
    return None


def _starts(moment: Expr, block: Block) -> list[Expr]:
    return [test.right for test in block.where if type(test) is b.Compare and test.left == moment]


def _may_be_exclusive(first: Expr, last: Expr) -> bool:
    """From January 1 to February 1 may well mean January alone."""
    start, end = _day(first), _day(last)
    return start is not None and end is not None and start < end and start.day == end.day == 1


def _is_day(bound: Expr, inspection: Inspection, in_range: bool) -> bool:
    """Whether the bound names a whole day. `<= date('now', '-30 days')` alone is a moment to be older than."""
    if day := _day(bound):
        if day == date.max:
            return False
        ends_month = (day + timedelta(days=1)).day == 1
        return ends_month or _day(bound, accepts_midnight=False) is not None
    bound = _bare(bound)
    if value_kind(bound) != "date" or (inspection.stored(bound) and _has_times(bound, inspection)):
        return False
    return in_range or bound == _TODAY or type(bound) is Field


def _has_times(moment: Expr, inspection: Inspection) -> bool:
    """By the cells where they can be read, since a type may promise times that it lacks, or hide them."""
    moment = _bare(moment)
    field = inspection.stored(moment)
    if field is None:
        return value_kind(moment) == "datetime" and bool(fields_in(walk_rows([moment])))
    kind, is_sqlite = field.column.kind, inspection.schema.dialect == "sqlite"
    if kind == "text" or (is_sqlite and kind in ("date", "datetime", "other")):
        seen = inspection.rows.has_cell(field, lambda cell: t.Compare("like", cell, _WITH_TIME))
    elif kind == "datetime":
        seen = inspection.rows.has_cell(field, _is_past_midnight)
    else:
        return False
    return kind == "datetime" if seen is None else seen


def _is_past_midnight(cell: t.ColumnRef) -> t.Condition:
    return t.Compare(">", cell, t.Call("date_trunc", (cell, t.Word("day"))))


def _before_next_day(moment: Expr, last: Expr) -> Expr:
    day = _day(last)
    if day is None or day == date.max:
        return b.Compare("<", _bare(moment), b.Call("date_add", (_bare(last), ONE, t.Word("day"))))
    return b.Compare("<", _bare(moment), t.String(str(day + timedelta(days=1))))
