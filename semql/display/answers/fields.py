"""What each column of a result is: its heading in words, its part in the answer, and how its cells are best shown."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, get_args

from semql import tree as t
from semql.display.readback.blocks import QueryReader
from semql.display.readback.names import NEED_THEIR_TABLE, vocabulary
from semql.display.scope import Rows, Scope, unnamed
from semql.display.wording import MONTHS, WEEKDAYS, capitalised, words_of
from semql.schema import NUMERIC, TEMPORAL, Column, Schema, Table, name_words

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex

# Coarsest first, which is the order to sort by. A `date` is any period that says its own year, such as 2025-03.
Period = Literal["year", "date", "quarter", "month", "week", "day", "weekday", "hour", "minute", "second"]

_CALLS: dict[str, Period] = {
    **dict.fromkeys(("year_quarter", "year_month", "date", "datetime", "date_trunc", "date_add", "from_epoch"), "date"),
    **{"year": "year", "quarter": "quarter", "month": "month", "day": "day", "weekday": "weekday"},
    **{"hour": "hour", "minute": "minute", "second": "second"},
}
_NAMES: dict[Period, str] = {  # of columns, by how they end
    "weekday": "weekday|day of week|dow",
    "month": "month|month of year",
    "year": "year|yr|fy|season",
    "quarter": "quarter|qtr",
    "week": "week|week of year",
    "day": "day|day of month",
    "hour": "hour|hour of day",
}
_IDENTIFIER = re.compile(r"(.* )?(id|key|code|no|nr|nbr|number|num|#|zip|postcode|phone|fax|year|yr|sku|isbn|ean|ref)")
_SORTS_IN_TIME = re.compile(r"(FY ?)?[12]\d{3}([-/ ]?[QW]\d\d?|[-/]\d\d(\b.*|-\d\dT.*))?|Q[1-4]")
_PORTABLE_FORMAT = re.compile(r"%Y(\W?%m(\W?%d(\W?%H(\W?%M(\W?%S)?)?)?)?)?|%m|%d|%H(\W?%M)?")
_KEEPS_UNIT = ("sum", "avg", "min", "max", "median", "percentile", "stddev", "any")


@dataclass(frozen=True)
class Field:
    """One column of a result. A `measure` is what the answer reports, and the other columns say of what.

    `order` lists the names of a period that is stored as words, in time. `labels` say what stored codes mean.
    Measures of one `scale` count the same sort of thing, so they can share a chart's axis.
    """

    heading: str
    value: t.Value | None = None
    is_measure: bool = False
    period: Period | None = None
    order: tuple[str, ...] = ()
    is_stored: bool = True
    is_identifier: bool = False
    labels: Mapping[str, str] = field(default_factory=dict)
    scale: str = ""

    @property
    def is_percentage(self) -> bool:
        return self.scale == "percentage"

    @property
    def coarseness(self) -> int:
        """The place of its period among the others, from the year down."""
        return get_args(Period).index(self.period)


def fields_of(query: t.Query, schema: Schema, index: ValueIndex | None = None) -> list[Field]:
    """With the index of cells, dates and months that are stored as text are known for periods."""
    scope = Scope(schema)
    while not isinstance(query, t.Select):
        if isinstance(query, t.With):
            for definition in query.definitions:
                scope = scope.after(definition)
        query = query.body if isinstance(query, t.With) else query.left
    return _told_apart(_Describer(query, Scope(schema, query, scope), index).fields())


def _told_apart(fields: Sequence[Field]) -> list[Field]:
    seen: Counter[str] = Counter()
    found = []
    for one in fields:
        seen[one.heading] += 1
        found.append(one if seen[one.heading] == 1 else replace(one, heading=f"{one.heading} ({seen[one.heading]})"))
    return found


class _Describer:
    def __init__(self, select: t.Select, scope: Scope, index: ValueIndex | None) -> None:
        self.select, self.scope, self.index = select, scope, index
        self.is_grouped = scope.is_grouped(select)
        self.reader = QueryReader(scope, vocabulary(scope.schema), groups=tuple(scope.group_keys(select)))
        self.tables_with: dict[str, set[Rows]] = defaultdict(set)  # for each column's words, among the selected ones
        for column in (node for item in self._items() for node in item.walk() if isinstance(node, t.ColumnRef)):
            self.tables_with[self._own_words(column)].add(scope.rows(column))
        self.is_one_table = len(scope.rows_in(select.items)) == 1

    def fields(self) -> list[Field]:
        return [self._field(item) for item in self._items()]

    def _items(self) -> Iterator[t.Value | t.Named]:
        for item in self.select.items:
            if isinstance(item, t.Star):
                for column in self.scope.rows(item.table).table.columns:
                    yield t.ColumnRef(item.table.name, column.name, item.table.namespace)
            else:
                yield item

    def _own_words(self, column: t.ColumnRef) -> str:
        return self.reader.names.own(*self.scope.place(column))

    def _heading(self, value: t.Value) -> str:
        """A heading names its table only where the other headings leave a doubt."""
        named = self.scope.rows_in([value])
        words = [self._own_words(node) for node in value.walk() if isinstance(node, t.ColumnRef)]
        is_clear = all(len(self.tables_with[own]) == 1 and own not in NEED_THEIR_TABLE for own in words)
        return self.reader.about(named[0] if len(named) == 1 and (is_clear or self.is_one_table) else None).value(value)

    def _field(self, item: t.Value | t.Named) -> Field:
        value = unnamed(item)
        heading = words_of(item.name) if isinstance(item, t.Named) else self._heading(value)
        core = self._core(value)
        is_aggregate = self.scope.is_aggregate(value)
        if isinstance(core, t.ColumnRef | t.Path):
            found = self._stored(*self.scope.place(core))
        else:
            found = _computed(core, self.scope)
        if isinstance(core, t.Aggregate) and core.function in ("min", "max", "any"):
            picked = self._field(core.value)
            found = replace(found, is_identifier=picked.is_identifier, is_stored=picked.is_stored, labels=picked.labels)
        if (unit := self._unit(core)) and unit not in heading.lower():
            heading += f" ({unit})"
        is_measure = is_aggregate if self.is_grouped else found.is_measure
        period = None if is_aggregate else found.period
        found = replace(found, is_measure=is_measure, period=period, scale=_scale(core))
        return replace(found, heading=capitalised(heading), value=value)

    def _core(self, value: t.Value) -> t.Node:
        """The value without what changes neither its kind nor its unit."""
        core: t.Node = value
        seen = set()
        while core not in seen:
            seen.add(core)
            match core:
                case t.Output():
                    core = self.scope.meaning(core) or core
                case t.Filtered(inner) | t.Per(inner) | t.Series("running" | "previous" | "change", inner):
                    core = inner
        return core

    def _unit(self, core: t.Node) -> str:
        if isinstance(core, t.Aggregate) and core.function in _KEEPS_UNIT:
            return self._unit(self._core(core.value))
        return self.scope.place(core)[1].unit if isinstance(core, t.ColumnRef | t.Path) else ""

    def _stored(self, table: Table, column: Column) -> Field:
        words = " ".join(name_words(column.name))
        keys = [table.primary_key, *(key.columns for key in self.scope.schema.keys_from(table))]
        period, order = self._period(table, column, words)
        is_identifier = bool(period or _IDENTIFIER.fullmatch(words)) or any(column.name in key for key in keys)
        is_number = column.kind in NUMERIC or column.kind == "other"
        return Field(
            "",
            is_measure=is_number and not is_identifier and not column.codes,
            period=period,
            order=order,
            is_identifier=is_identifier,
            labels={str(code): label for code, label in column.codes},
        )

    def _period(self, table: Table, column: Column, words: str) -> tuple[Period | None, tuple[str, ...]]:
        """A column of text is a period only where its cells show how to put it in order."""
        if column.kind in TEMPORAL:
            return "date", ()
        named = _period_named(words)
        if column.kind in NUMERIC or self.index is None or table not in self.scope.schema.tables:
            return named, ()
        cells = [str(cell).strip() for cell in self.index.profile(table, column).samples if str(cell).strip()]
        if not cells:
            return None, ()
        if named and all(_is_name_in(MONTHS, cell) for cell in cells):
            return "month", MONTHS
        if named and all(_is_name_in(WEEKDAYS, cell) for cell in cells):
            return "weekday", (*WEEKDAYS[1:], WEEKDAYS[0])
        if all(_SORTS_IN_TIME.fullmatch(cell) for cell in cells):
            is_whole_date = all(re.match(r"\d{4}[-/ ]?[QW]|\d{4}[-/]\d\d", cell) for cell in cells)
            return ("date" if is_whole_date else named), ()
        return None, ()


def _scale(core: t.Node) -> str:
    match core:
        case t.CountRows() | t.Aggregate("count"):
            return "count"
        case t.Percent() | t.Share() | t.Series("growth"):
            return "percentage"
        case t.Aggregate("sum", value):  # of like columns, such as sales.qty and returns.qty
            return f"total {name_words(value.name)[-1:] if isinstance(value, t.ColumnRef) else value}"
        case t.Aggregate(_, value):
            return str(value)
    return str(core)


def _period_named(words: str) -> Period | None:
    """`fiscal year` and `month name` are periods. `hours per week` is not."""
    for period, ending in _NAMES.items():
        if re.fullmatch(rf"(.* )?({ending})( (name|num|number|no))?", words) and " per " not in f" {words} ":
            return period
    return None


def _is_name_in(names: Sequence[str], cell: str) -> bool:
    return len(cell) >= 3 and any(name.lower().startswith(cell.lower()) for name in names)


def _computed(value: t.Node, scope: Scope) -> Field:
    match value:
        case t.Call("weekday"):
            return Field("", period="weekday", labels={str(number): name for number, name in enumerate(WEEKDAYS)})
        case t.Call("month"):
            return Field("", period="month", labels={str(number): name for number, name in enumerate(MONTHS, 1)})
        case t.Call(name) if name in _CALLS:
            return Field("", period=_CALLS[name], is_identifier=True)
        case t.Call("format_date", (_, t.String(pattern))) if _PORTABLE_FORMAT.fullmatch(pattern):
            return Field("", period="date")
        case t.Call("substr", (date, t.Number("1"), _)) if scope.kind(date) in TEMPORAL:
            return Field("", period="date")
        case t.Call("round"):  # the query has said how many decimals it wants
            return Field("", is_measure=True)
    return Field("", is_measure=True, is_stored=False)
