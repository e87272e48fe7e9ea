"""SQLite's date functions, which take a moment and then modifiers, and the patterns that format a date."""

from __future__ import annotations

import re
from collections.abc import Sequence

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr
from semql.lifter.reading.functions.numbers import whole_number
from semql.lifter.reading.reads import Reads
from semql.lifter.reading.syntax import Sql, only, refusal

NOW, TODAY = b.Call("now", ()), b.Call("today", ())
_CALLS = {"date": "date", "datetime": "datetime", "julianday": "julian_day", "unixepoch": "epoch"}


def sqlite_call(node: Sql, reads: Reads) -> Expr:
    if type(node) is exp.TimeToStr:
        name, given = "strftime", [only(node, ("this", "format"))["format"], node.this]
    elif type(node) is exp.Date:
        name, given = "date", [node.this, node.args.get("zone"), *node.expressions]
    elif type(node) is exp.Anonymous:
        name, given = node.name.lower(), node.expressions
    else:
        raise refusal(node)
    given = [part for part in given if part]
    if name == "strftime" and given:
        return formatted(node, given[0], _moment(given[1:], reads), reads)
    if name not in _CALLS:
        raise refusal(node)
    moment = _moment(given, reads)
    return TODAY if (name, moment) == ("date", NOW) else b.Call(_CALLS[name], (moment,))


def formatted(node: Sql, spelling: Sql, moment: Expr, reads: Reads) -> Expr:
    """sqlglot has turned the engine's codes into strftime's. A letter that it has left may be a code too."""
    pattern = spelling.this if spelling.is_string else ""
    if pattern == "%s" and reads.dialect == "sqlite":
        return b.Cast(b.Call("epoch", (moment,)), t.Word("text"))
    if pattern == "%Y-%m":
        return b.Call("year_month", (moment,))
    allowed = r"(%[YmdHMSwjW]|[^%])+" if reads.dialect in ("sqlite", "duckdb") else r"(%[YmdHMSw]|[-/:. _,])+"
    if not re.fullmatch(allowed, pattern):
        raise refusal(node, "This date format")
    return b.Call("format_date", (moment, t.String(pattern)))


def _moment(arguments: Sequence[Sql], reads: Reads) -> Expr:
    node, *modifiers = arguments or [None]
    if type(node) in (exp.TsOrDsToTimestamp, exp.TsOrDsToDate) and not node.args.get("format"):
        node = node.this  # a conversion that sqlglot adds
    if type(node) is exp.AtTimeZone and type(node.this) is exp.CurrentTimestamp:
        node = None
    moment: Expr = NOW if node is None else reads.value(node)
    if type(moment) is t.String and moment.value.lower() == "now":
        moment = NOW
    for index, modifier in enumerate(modifiers):
        text = modifier.this.lower() if modifier.is_string else ""
        if text == "unixepoch" and index == 0:
            moment = b.Call("from_epoch", (moment,))
        elif found := re.fullmatch(r"start of (year|month|day)", text):
            moment = b.Call("date_trunc", (moment, t.Word(found[1])))
        elif found := re.fullmatch(r"([-+]?[0-9]{1,9}) +(day|hour|minute|second)s?", text):
            moment = b.Call("date_add", (moment, whole_number(int(found[1])), t.Word(found[2])))
        elif found := re.fullmatch(r"([-+]?[0-9]{1,9}) +(month|year)s?", text):
            months = int(found[1]) * (12 if found[2] == "year" else 1)
            moment = b.Call("add_months", (moment, whole_number(months)))
        elif found := re.fullmatch(r"weekday ([0-6])", text):  # the next such day, or the day itself
            ahead = b.Arithmetic("-", whole_number(int(found[1]) + 7), b.Call("weekday", (reads.repeated(moment, 2),)))
            moment = b.Call("date_add", (moment, b.Arithmetic("%", ahead, whole_number(7)), t.Word("day")))
        else:
            raise refusal(modifier, "This date modifier")
    return moment
