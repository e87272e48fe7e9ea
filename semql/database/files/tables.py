"""From staged text to the table that queries read."""

from __future__ import annotations

from typing import NamedTuple

from semql.database.engines.duckdb_access import identifier, literal
from semql.database.files.cells.forms import CELL, JSON, NULLS, TEXT, Form, is_among, matching, untidy_conditions
from semql.database.files.columns import Choice
from semql.database.files.extra_rows import SUMMARY_LABEL
from semql.database.files.header import distinct_names
from semql.database.files.staging import Staged


class LoadedTable(NamedTuple):
    """What DuckDB's catalog does not say about a table. `units` are by column name."""

    units: dict[str, str]
    notes: list[str]


def create_table(staged: Staged, choices: list[Choice]) -> LoadedTable:
    values = [_value(choice.form, cell) for choice, cell in zip(choices, staged.columns, strict=True)]
    return _create(staged, choices, values, "staged")


def create_from_file(staged: Staged, choices: list[Choice], source: str) -> LoadedTable | None:
    """Reads a large file in one pass, with the forms that its staged first rows have.

    DuckDB raises an error at a cell that does not fit. The result is None if there may be rows that are not data.
    """
    values = [_checked_value(staged, choice, cell) for choice, cell in zip(choices, staged.columns, strict=True)]
    names, positions = distinct_names(staged.names), _kept_positions(staged)
    if unnamed := [value for at, value in enumerate(values) if at not in positions]:
        source += f" WHERE coalesce({', '.join(unnamed)}) IS NULL"  # an error, unless they stay empty
    loaded = _create(staged, choices, values, source)
    kept = {identifier(names[at]): choices[at].form for at in positions}
    for name in (name for name, form in kept.items() if form is TEXT):
        _clean_texts(staged, name)
    return None if _may_have_extra_rows(staged, kept) else loaded


def _clean_texts(staged: Staged, name: str) -> None:
    """Afterwards and one condition at a time, since DuckDB then skips what its statistics rule out."""
    cleaned = staged.cleaned(name)
    for condition in (*untidy_conditions(name), is_among(name, staged.nulls)):
        changes = f"CASE WHEN {condition} THEN {name} IS DISTINCT FROM {cleaned} END"
        if staged.fetch(f"SELECT 1 FROM {_table(staged)} WHERE {condition} LIMIT 1"):
            staged.fetch(f"UPDATE {_table(staged)} SET {name} = {cleaned} WHERE {changes}")


def _value(form: Form, cell: str) -> str:
    if form is TEXT:
        return cell
    return form.conversion.replace(CELL, cell) if form is JSON else f"CAST({form.sql(cell)} AS {form.type})"


def _checked_value(staged: Staged, choice: Choice, cell: str) -> str:
    cleaned, form = staged.cleaned(cell), choice.form
    if form is TEXT:
        return cell if choice.is_firm else f"CASE WHEN {cleaned} IS NOT NULL THEN error('not empty') END::VARCHAR"
    misfit = f"CASE WHEN NOT {is_among(f'lower({cleaned})', NULLS)} THEN error('does not fit') END"
    shortcut = "NULL" if staged.options.nulls else form.shortcut_sql(cell)
    return f"CAST(coalesce({shortcut}, {form.full_sql(cleaned)}, {misfit}) AS {form.type})"


def _kept_positions(staged: Staged) -> list[int]:
    """All but the columns that have neither a name nor a cell."""
    positions = range(len(staged.names))
    return [at for at in positions if staged.names[at] or staged.fetch(f"FROM staged WHERE c{at} NOTNULL LIMIT 1")]


def _create(staged: Staged, choices: list[Choice], values: list[str], source: str) -> LoadedTable:
    names, kept = distinct_names(staged.names), _kept_positions(staged)
    items = ", ".join(f"{values[at]} AS {identifier(names[at])}" for at in kept)
    staged.fetch(f"CREATE OR REPLACE TABLE {_table(staged)} AS SELECT {items} FROM {source}")
    units = {names[at]: unit for at in kept if (unit := choices[at].form.unit or staged.units.get(at))}
    notes = [f"{staged.label}: the column {names[at]} {choices[at].note}." for at in kept if choices[at].note]
    return LoadedTable(units, [*staged.notes, *notes])


def _table(staged: Staged) -> str:
    """In full, since a user's table may share the name of a temporary one."""
    return f"memory.main.{identifier(staged.options.table)}"


def _may_have_extra_rows(staged: Staged, forms: dict[str, Form]) -> bool:
    """Totals, notes and empty rows have gaps, unless one label is all that the table has beside its numbers."""
    if "rowid" in map(str.lower, staged.names):  # it hides DuckDB's own, by which the last row is found
        return True
    texts = [name for name, form in forms.items() if form is TEXT]
    described = [name for name, form in forms.items() if form.type not in ("BIGINT", "DOUBLE")]
    table = _table(staged)
    labelled = " OR ".join(matching(SUMMARY_LABEL, name) for name in texts) or "false"
    is_last = f"rowid = {staged.fetch(f'SELECT count(*) - 1 FROM {table}')[0][0]}"
    is_sparse = f"coalesce({', '.join(f'{name}::VARCHAR' for name in list(forms)[1:] or forms)}) IS NULL"
    suspicious = [f"{name} IS NULL AND ({labelled})" for name in described]
    suspicious += [f"{is_last} AND ({labelled})", f"{list(forms)[-1]} IS NULL AND {is_sparse}"]
    if described:
        suspicious.append(" AND ".join([is_last, *(f"{name} IS NULL" for name in described)]))
    if len(described) == 1:
        suspicious.append(labelled)
    if len(texts) == len(forms):  # in any other table, a repeated header does not fit
        suspicious.append(f"{texts[0]} = {literal(staged.names[0])}")
    return any(staged.fetch(f"SELECT 1 FROM {table} WHERE {condition} LIMIT 1") for condition in suspicious)
