"""A column that its group does not determine, so that the engine takes it from any one of the group's rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from sqlglot import exp

from semql import tree as t
from semql.checks.blocks import sources_of
from semql.checks.findings import spelled
from semql.checks.inspection import Inspection
from semql.checks.multiplicity import Known, Multiplicity, fixed_fields
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, Source
from semql.compiler.ir.walking import fields_in, walk
from semql.compiler.planner.dependencies import unique_keys
from semql.lifter.reading.syntax import Sql

# What a function tells of a date, in the codes of `format_date`, with Q for the quarter.
_DATE_CODES = {"year": "Y", "quarter": "Q", "month": "m", "day": "d", "weekday": "w", "date": "Ymd"}
_DATE_CODES |= {"year_month": "Ym", "year_quarter": "YQ"}
_TRUNCATED_CODES = {"year": "Y", "quarter": "YQ", "month": "Ym", "day": "Ymd"}


def check_grouping(block: Block, inspection: Inspection, node: Sql, dialect: str) -> None:
    if not block.is_grouped or (dialect == "sqlite" and _takes_row_of_extreme(block)):
        return
    keys = block.plan.keys
    shown = [] if type(node.parent) is exp.Exists else block.items
    # Sorting months by a date in each is harmless, and so is sorting a single row.
    in_keys = set(fields_in(keys))
    sorted_by = [key.value for key in block.order if keys and not in_keys.issuperset(fields_in([key.value]))]
    values = [*shown, *block.having, *block.qualify, *sorted_by]
    if set(keys).issuperset(fields_in(values)):
        return
    for field in dict.fromkeys(_undetermined(values, keys, block, inspection)):
        if keys:
            cause = f"GROUP BY {', '.join(map(spelled, keys))} does not determine {spelled(field)}"
        else:
            cause = f"{spelled(field)} stands beside an aggregate, with no GROUP BY"
        inspection.report("ungrouped_column", f"{cause}, so its value comes from an arbitrary row.")


def _takes_row_of_extreme(block: Block) -> bool:
    """Beside a lone MIN or MAX, SQLite takes the other columns from the row that has it."""
    measures = set(block.measures)
    return len(measures) == 1 and measures.pop().function in ("min", "max")


def _undetermined(values: list[Expr], keys: Sequence[Expr], block: Block, inspection: Inspection) -> list[Field]:
    joined = Multiplicity(block, inspection, trusts_labels=False)
    known = joined.fixed_by([*keys, *_coarser_dates(values, keys)])
    while single := [source for source in sources_of(block) if _is_taken_as_single(source, known, joined)]:
        known = joined.fixed_by([*known, *single])
    return [field for field in joined.undetermined(values, known) if _varies(field, known, inspection)]


def _is_taken_as_single(source: Source, known: Known, joined: Multiplicity) -> bool:
    """A view, a derived table or a table with no keys does not say what tells its rows apart."""
    if source in known or not fixed_fields(source, known):
        return False
    table, names = source.table, {field.column.name for field in fixed_fields(source, known)}
    if table.is_view:
        return not joined.has_several(source, known)
    return any(names.issuperset(key.references) for key in joined.inspection.schema.keys_to(table))


def _varies(field: Field, known: Known, inspection: Inspection) -> bool:
    fixed, query = fixed_fields(field.source, known), inspection.query_of(field.source)
    if isinstance(query, Block):
        item = query.items[inspection.place_of(field)]
        keys = [query.items[inspection.place_of(key)] for key in fixed]
        is_computed = any(isinstance(part, b.Measure | b.Over) for part in walk([item]))
        return is_computed or bool(_undetermined([item], keys, query, inspection))
    if query or not fixed or unique_keys(field.source.table):
        return True
    return inspection.rows.vary(field, fixed) is not False


def _coarser_dates(values: Iterable[Expr], keys: Sequence[Expr]) -> list[Expr]:
    """The year of a date is the same throughout a group of one month."""
    told: dict[Expr, set[str]] = {}
    for key in keys:
        if found := _date_codes(key):
            told.setdefault(found[0], set()).update(found[1])
    for codes in told.values():
        if "m" in codes:
            codes.add("Q")
        if codes.issuperset("Ymd"):
            codes.update("wj")
    candidates = ((value, _date_codes(value)) for value in walk(values))
    return [value for value, found in candidates if found and told.get(found[0], set()).issuperset(found[1])]


def _date_codes(value: Expr) -> tuple[Expr, str] | None:
    match value:
        case b.Call(name, (moment,)) if name in _DATE_CODES:
            return moment, _DATE_CODES[name]
        case b.Call("date_trunc", (moment, t.Word(unit))) if unit in _TRUNCATED_CODES:
            return moment, _TRUNCATED_CODES[unit]
        case b.Call("format_date", (moment, t.String(spelling))):
            return moment, "".join(re.findall("%(.)", spelling))
    return None
