"""What is measured, with the statistic and in the unit that the question names.

"median"              avg(x)                             becomes    median(x)
"upper quartile"      percentile(x, 0.9)                            percentile(x, 0.75)
"in minutes"          avg(length_ms)                                avg(length_ms) / 60000
"average age"         avg(days_between(born, today()))              avg(days_between(born, today())) / 365.25
"refund rate"         percent(A filter C) filter C                  percent(A filter C)
"total value"         sum(quantity * line_total)                    sum(line_total)
"""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from neural.grounding.columns import Columns, StoredColumn
from neural.grounding.findings import Findings
from neural.grounding.literals.dates import is_birth
from neural.grounding.trees import change_answering_blocks, number, substitute
from neural.grounding.wording import Wording
from neural.text.numerals import in_digits
from neural.text.quantities import Quantity, convert, round_amount
from neural.text.units import UNITS, Unit
from semql import tree as t

DEVIATION = r"standard deviations?|std ?dev|stdev"
PERCENTILE = r"\d\d?(?:st|nd|rd|th)? percentile|p(?:50|75|90|95|99)|(?:lower|first|1st|upper|third|3rd) quartile"
_ASKED_UNIT = r"in (?:[a-z]{2,}|[$€£])|(?:how many|total|average) [a-z]{2,}"

_PRICES = frozenset({"price", "prc", "cost", "fee", "cents", "balance", "bal", "total", "subtotal", "revenue"})
_QUANTITIES = frozenset({"quantity", "qty", "units"})


def with_measures(query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    def change(block: t.Select) -> t.Select:
        block = _with_ages_in_years(_with_whole_of_rate(block), columns)
        return _in_asked_unit(block, wording, columns, findings)

    query = _without_false_products(query, wording, columns)
    return change_answering_blocks(_with_statistic(query, wording, findings), change)


def _without_false_products(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """Money is not multiplied by money, and a total has its quantity in it already."""
    if wording.find(r"times|multipl\w+|product of|weighted|[*x×]"):
        return query
    changes = {}
    for node in query.walk():
        match node:
            case t.Arithmetic("*", t.ColumnRef() as left, t.ColumnRef() as right):
                one, other = columns.of(left), columns.of(right)
                if one is None or other is None:
                    continue
                if _is_total(one) and _QUANTITIES & {*other.words}:
                    changes[node] = left
                elif _is_total(other) and _QUANTITIES & {*one.words}:
                    changes[node] = right
                elif _is_money(one) and _is_money(other):
                    changes[node] = max(left, right, key=lambda side: len(wording.naming_nodes([side])))
    return substitute(query, changes)


def _is_total(stored: StoredColumn) -> bool:
    return bool({"total", "subtotal"} & {*stored.words}) and not {"unit", "per", "each"} & {*stored.words}


def _is_money(stored: StoredColumn) -> bool:
    """An `amount` may be a number of things, as its small or whole values show."""
    if _QUANTITIES.union({"rate", "pct", "percent", "share", "count", "hours", "factor"}) & {*stored.words}:
        return False
    is_amount = bool({"amount", "amt"} & {*stored.words}) and stored.largest >= 500
    return is_amount or bool(_PRICES & {*stored.words}) or any(unit.dimension == "money" for unit in stored.units)


def _with_statistic(query: t.Query, wording: Wording, findings: Findings) -> t.Query:
    said = {
        "median": wording.find("medians?"),
        "stddev": wording.find(DEVIATION),
        "percentile": wording.find(PERCENTILE),
    }
    said = {function: spans for function, spans in said.items() if spans}
    if len(said) != 1 or wording.find("average|avg|mean"):
        return query
    function, spans = said.popitem()
    aggregates = {node for node in query.walk() if isinstance(node, t.Aggregate)}
    named = {place for node in aggregates for place in wording.naming_nodes(node.walk())}
    if named.intersection(spans[0].places) or len(spans) > 1:  # a column such as `median_income`
        return query
    guesses = [node for node in aggregates if node.function == function]
    guesses = guesses or [node for node in aggregates if node.function in ("avg", "median", "percentile")]
    fraction = t.Number(in_digits(_fraction(wording.text_of(spans[0])))) if function == "percentile" else None
    changes = {node: replace(node, function=function, fraction=fraction) for node in guesses}  # type: ignore[arg-type]
    if changes:
        findings.used.update(spans[0].places)
    return substitute(query, changes)


def _fraction(percentile: str) -> Decimal:
    if percentile.lower().endswith("quartile"):
        return Decimal("0.25" if re.match("(?i)lower|first|1st", percentile) else "0.75")
    return Decimal(re.sub(r"\D", "", percentile)) / 100


def _with_whole_of_rate(block: t.Select) -> t.Select:
    """Among the rows that pass a rate's own condition, the rate is always 100."""
    rates = (node.value for node in block.walk(subqueries=False) if isinstance(node, t.Percent))
    conditions = {rate.condition for rate in rates if isinstance(rate, t.Filtered)}
    if not conditions:
        return block
    return replace(block, filter=t.conjoin(*(part for part in t.conjuncts(block.filter) if part not in conditions)))


def _with_ages_in_years(block: t.Select, columns: Columns) -> t.Select:
    years = UNITS["years"]
    items = tuple(_converted(item, years, columns) or item if _is_age(item, columns) else item for item in block.items)
    tests = {}
    for part in t.conjuncts(block.filter):
        if isinstance(part, t.Compare) and isinstance(part.right, t.Number) and _is_age(part.left, columns):
            tests[part] = replace(part, left=_converted(part.left, years, columns) or part.left)
    return substitute(replace(block, items=items), tests)


def _is_age(value: t.Node, columns: Columns) -> bool:
    starts = (node.arguments[0] for node in value.walk() if isinstance(node, t.Call) and node.name == "days_between")
    return any(stored and is_birth(stored) for stored in map(columns.of, starts))


def _in_asked_unit(block: t.Select, wording: Wording, columns: Columns, findings: Findings) -> t.Select:
    for span in wording.find(_ASKED_UNIT):
        wanted = UNITS.get(wording.lowered[span.last], [])
        converted = [_converted(item, wanted, columns) for item in block.items]
        if any(converted):
            findings.used.update(span.places if wording.lowered[span.first] == "in" else [span.last])
            items = tuple(new or old for new, old in zip(converted, block.items, strict=True))
            block = replace(block, items=items)
    return block


def _converted(value: Any, wanted: list[Unit], columns: Columns) -> t.Value | None:
    """Any factor that the network wrote is replaced. None where the value's unit is another kind, or unknown."""
    while isinstance(value, t.Arithmetic) and value.operator in "*/" and isinstance(value.right, t.Number):
        value = value.left
    converted = convert([Quantity(Decimal(1), unit) for unit in wanted], columns.units(value))
    if not converted:
        return None
    if converted[0] < 1:
        return t.Arithmetic("*", value, number(round_amount(1 / converted[0])))
    same: t.Value = value
    return same if converted[0] == 1 else t.Arithmetic("/", value, number(converted[0]))
