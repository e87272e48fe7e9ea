"""Writes a FROM clause. A table keeps its own name unless another table in reach has it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator

from semql.compiler.ir.bound import ROW, Expr, Field, Link, Source, unused
from semql.compiler.ir.kinds import fails_without
from semql.compiler.writer.expressions import Values

_JOINS = {"inner": "JOIN", "left": "LEFT JOIN", "right": "RIGHT JOIN", "full": "FULL JOIN", "cross": "CROSS JOIN"}


def name_sources(values: Values, links: list[Link], outer: Collection[Field]) -> None:
    """Fills `values.names`. No name hides a table whose `outer` fields are in use."""
    taken = {values.parent.table_of(field).casefold() for field in outer} if outer and values.parent else set()
    paths: list[Link] = []
    for link in links:
        source = link.source
        values.names[source] = unused(source.alias or values.writer.table_name(source.table), taken)
        if source.lookups:
            paths += source.paths()
    values.bare = len(links) == 1 and not paths and not outer
    if paths:
        uses = Counter(path.source.table for path in paths)
        for source, _, _, key in paths:
            name = source.table.name
            if key and (uses[source.table] > 1 or name.casefold() in taken):
                name = re.sub(r"(?i:[_ ](id|code|key|no))$|(?<=[a-z])I[Dd]$", "", key.columns[0]) or name
            values.names[source] = unused(name, taken)


def from_clause(values: Values, links: list[Link], where: list[Expr]) -> list[str]:
    """The lines of FROM. It is written after the other clauses, because it joins only the paths that they reach."""
    conditions = [values.all_of(link.on) if link.on else "" for link in links]
    lines: list[str] = []
    for link, condition in zip(links, conditions, strict=True):
        lines.append(_line(values, _JOINS[link.kind] if lines else "FROM", link.source, condition))
        if link.kind == "full" and not values.dialect.has_full_join:
            values.dialect.refuse("a full join")
        if link.source.lookups:
            narrowing = [] if any(other.kind in ("right", "full") for other in links) else where
            lines += _paths(values, link.source, narrowing)
    return lines


def _paths(values: Values, source: Source, where: list[Expr]) -> Iterator[str]:
    """A path is a left join, unless the filter drops the rows that it does not match."""
    for link in source.lookups.values():
        onward = [link.source, *(further.source for further in link.source.paths())]
        if not values.reached.isdisjoint(onward):
            word = "JOIN" if any(fails_without(condition, onward) for condition in where) else "LEFT JOIN"
            yield _line(values, word, link.source, values.all_of(link.on or []))
            yield from _paths(values, link.source, where)


def is_numbered(values: Values, source: Source) -> bool:
    return ROW.name in source.fields and not values.row_id(source)


def _line(values: Values, word: str, source: Source, condition: str) -> str:
    writer, quote, table = values.writer, values.dialect.name, source.table
    name, own_name = values.names[source], writer.table_name(table)
    text = f"{quote(table.namespace)}.{quote(own_name)}" if table.namespace else quote(own_name)
    if table in writer.inline:
        text, own_name = writer.inline[table], ""
    elif is_numbered(values, source):
        # Rows are numbered in the order of the columns in use, so that each scan gives them the same numbers.
        columns = [quote(column) for column in source.fields if column != ROW.name]
        order = f"ORDER BY {', '.join(columns)}" if columns else ""
        columns.append(f"ROW_NUMBER() OVER ({order}) AS {quote(values.row_name(source))}")
        text, own_name = writer.nested(writer.lines([f"SELECT {', '.join(columns)}", f"FROM {text}"])), ""
    if name != own_name:
        text = f"{text} AS {quote(name)}"
    writer.spend(name + table.full_name)
    return f"{word} {text} ON {condition}" if condition else f"{word} {text}"
