"""Prints one select."""

from __future__ import annotations

from semql.compiler.ir.blocks import Select, own_name
from semql.compiler.ir.bound import Expr, Field, Measure
from semql.compiler.ir.kinds import is_never_null
from semql.compiler.writer.expressions import Printer
from semql.compiler.writer.tables import from_clause, is_numbered, name_sources


def select_sql(select: Select, printer: Printer) -> str:
    name_sources(printer, select.joins, select.outer)
    printer.compares_rows |= select.distinct or select.keys is not None
    named = enumerate(zip(select.names, select.items, strict=True))
    aliases = {place: name for place, (name, item) in named if name is not None and name != own_name(item)}
    if aliases:
        printer.shadowed = {name.casefold(): select.items[place] for place, name in aliases.items()}
    items = _items(select, aliases, printer)
    lines = [f"SELECT DISTINCT {items}" if select.distinct else f"SELECT {items}", *from_clause(printer, select.joins)]
    if select.where:
        lines.append(f"WHERE {printer.all_of(select.where)}")
    if select.keys:
        lines.append(f"GROUP BY {printer.listed(select.keys)}")
    if select.having:
        lines.append(f"HAVING {printer.all_of(select.having)}")
    if select.order:
        keys = [
            printer.sort_key(
                key, _sorted_value(key.value, select, aliases, printer), is_never_null(key.value, select.joins)
            )
            for key in select.order
        ]
        lines.append(f"ORDER BY {', '.join(keys)}")
    if select.limit is not None or select.offset is not None:
        limit = printer.dialect.no_limit if select.limit is None else f"{select.limit:d}"
        offset = "" if select.offset is None else f" OFFSET {select.offset:d}"
        lines.append(f"LIMIT {limit}{offset}" if limit else offset.lstrip())
    return printer.statement.lines(lines)


def _items(select: Select, aliases: dict[int, str], printer: Printer) -> str:
    quote = printer.dialect.name
    stars = _stars(select, aliases, printer) if select.stars else {}
    is_all_stars = stars and sum(stars.values()) == len(select.items)
    if is_all_stars and [select.stars[place] for place in stars] == [step.source for step in select.joins]:
        return "*"
    texts = []
    end = 0
    for place, item in enumerate(select.items):
        if place in stars:
            texts.append(f"{quote(printer.names[select.stars[place]])}.*")
            end = place + stars[place]
        elif place >= end:
            text = printer.write(item)
            texts.append(f"{text} AS {quote(aliases[place])}" if place in aliases else text)
    return ", ".join(texts)


def _stars(select: Select, aliases: dict[int, str], printer: Printer) -> dict[int, int]:
    """The number of columns of each `table.*` that SQL can write as one, by its first place."""
    found = {}
    for start, source in select.stars.items():
        places = range(start, start + len(source.table.columns))
        is_intact = select.items[start : places.stop] == source.all_fields() and aliases.keys().isdisjoint(places)
        if printer.compares_rows and any(map(printer.dialect.comparable_type, source.table.columns)):
            continue
        if is_intact and not source.table.has_hidden and not is_numbered(printer, source):
            found[start] = len(places)
    return found


def _sorted_value(value: Expr, select: Select, aliases: dict[int, str], printer: Printer) -> str:
    """A bare name in ORDER BY means the selected item of that name, before any column."""
    if aliases and type(value) is not Field and value in select.items:
        name = aliases.get(select.items.index(value))
        names = [aliases.get(place) or own_name(item) or "" for place, item in enumerate(select.items)]
        if name and [other.casefold() for other in names].count(name.casefold()) == 1:
            return printer.dialect.name(name)
    if printer.dialect.folds_names and type(value) is Field:
        # PostgreSQL names an unnamed item after its function, or after the column that it casts.
        unnamed = [item for place, item in enumerate(select.items) if place not in aliases and type(item) is not Field]
        if any(type(item) is not Measure or item.function == value.column.name for item in unnamed):
            return printer.qualified(value)
    return printer.write(value)
