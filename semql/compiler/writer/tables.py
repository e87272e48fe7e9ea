"""Prints a FROM clause. A table keeps its own name unless another table in reach has it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection

from semql.compiler.ir.blocks import unused
from semql.compiler.ir.bound import ROW, Field, JoinStep, Source
from semql.compiler.writer.expressions import Printer

_JOINS = {"inner": "JOIN", "left": "LEFT JOIN", "right": "RIGHT JOIN", "full": "FULL JOIN", "cross": "CROSS JOIN"}


def name_sources(printer: Printer, joins: list[JoinStep], outer: Collection[Field]) -> None:
    """Fills `printer.names`. No name hides a table whose `outer` fields are in use."""
    taken: set[str] = set()
    if outer and printer.parent:
        taken = {name.casefold() for field in outer for name in printer.parent.tables_behind(field)}
    paths: list[JoinStep] = []
    for step in joins:
        source = step.source
        if source.root is source:
            printer.names[source] = unused(source.alias or printer.statement.table_name(source.table), taken)
        else:
            paths.append(step)
    printer.bare = len(joins) == 1 and not outer
    uses = Counter(path.source.table for path in paths) if paths else {}
    for source, _, _, key in paths:
        name = source.table.name
        if key and (uses[source.table] > 1 or name.casefold() in taken):
            name = re.sub(r"(?i:[_ ](id|code|key|no))$|(?<=[a-z])I[Dd]$", "", key.columns[0]) or name
        printer.names[source] = unused(name, taken)


def from_clause(printer: Printer, joins: list[JoinStep]) -> list[str]:
    lines: list[str] = []
    for step in joins:
        line = f"{_JOINS[step.kind] if lines else 'FROM'} {_table(printer, step.source)}"
        lines.append(f"{line} ON {printer.all_of(step.on)}" if step.on else line)
    return lines


def is_numbered(printer: Printer, source: Source) -> bool:
    return ROW.name in source.fields and not printer.row_id(source)


def _table(printer: Printer, source: Source) -> str:
    statement, quote, table = printer.statement, printer.dialect.name, source.table
    name, own_name = printer.names[source], statement.table_name(table)
    statement.spend(name + table.full_name)
    if source.reads is not None:
        return f"{statement.derived_table(source, printer.parent)} AS {quote(name)}"
    text = f"{quote(table.namespace)}.{quote(own_name)}" if table.namespace else quote(own_name)
    if is_numbered(printer, source):
        # Rows are numbered in the order of the columns in use, so that each scan gives them the same numbers.
        columns = [_numbered_column(printer, source, column) for column in source.fields if column != ROW.name]
        order = f"ORDER BY {', '.join(columns)}" if columns else ""
        columns.append(f"ROW_NUMBER() OVER ({order}) AS {quote(printer.row_name(source))}")
        numbered = statement.lines([f"SELECT {', '.join(columns)}", f"FROM {text}"])
        return f"{statement.nested(numbered)} AS {quote(name)}"
    return text if name == own_name else f"{text} AS {quote(name)}"


def _numbered_column(printer: Printer, source: Source, name: str) -> str:
    dialect, text = printer.dialect, printer.dialect.name(name)
    if dialect.reads_unknown_names_as_text and text != name:
        return f"{dialect.name(printer.statement.table_name(source.table))}.{text}"
    comparable = dialect.comparable_type(source.table.column(name))
    return f"CAST({text} AS {comparable})" if comparable else text
