"""The type that an engine gives a number, which decides how it divides and rounds. A SemQL kind says too little.

7 / 2                             3 in PostgreSQL, and 3.5000 in MySQL
EXTRACT(MONTH FROM d) / 2         3.5 in PostgreSQL, whose EXTRACT gives a decimal
CAST(2.5 AS INTEGER)              3 for a decimal, and 2 for a float
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Compound, Relation
from semql.compiler.ir.bound import NULL, Expr
from semql.compiler.ir.kinds import outcomes, value_kind
from semql.schema import Column

MYSQL_EXTRA_DIGITS = 4  # what a quotient keeps beyond its dividend's, by the default of `div_precision_increment`
_SCALE = re.compile(r"\(\s*\d+\s*(?:,\s*(\d+)\s*)?\)")


class Family(IntEnum):
    """Two numbers that meet give the later family."""

    INTEGER = 0
    BIGINT = 1  # PostgreSQL's sum of these is a decimal
    DECIMAL = 2
    UNKNOWN = 3
    FLOAT = 4


class NumberType(NamedTuple):
    family: Family
    scale: int | None = None  # the digits after the point, where they are fixed
    is_quotient: bool = False  # a decimal that SemQL computes as a float

    @property
    def is_whole(self) -> bool:
        return self.family <= Family.BIGINT


INTEGER, BIGINT = NumberType(Family.INTEGER, 0), NumberType(Family.BIGINT, 0)
DECIMAL, FLOAT, UNKNOWN = NumberType(Family.DECIMAL), NumberType(Family.FLOAT), NumberType(Family.UNKNOWN)


class NumberTypes:
    """Most types follow from the bound value. The others are noted while their SQL is at hand."""

    def __init__(self, dialect: str) -> None:
        self.dialect = dialect
        self._noted: dict[
            int, tuple[Expr, NumberType]
        ] = {}  # by identity; the value is kept so that its id stays its own
        self._items: dict[Block, list[NumberType]] = {}
        self._columns: dict[Column, NumberType] = {}

    def note(self, value: Expr, number_type: NumberType) -> Expr:
        self._noted[id(value)] = value, number_type
        return value

    def note_items(self, block: Block) -> None:
        self._items[block] = [self.of(item) for item in block.items]

    def note_columns(self, columns: Iterable[Column], relation: Relation) -> None:
        for index, column in enumerate(columns):
            self._columns[column] = self._of_item(relation, index)._replace(is_quotient=False)

    def _of_item(self, relation: Relation, index: int) -> NumberType:
        if isinstance(relation, Compound):
            return _widest([self._of_item(relation.left, index), self._of_item(relation.right, index)])
        return self._items[relation.first][index] if relation.first in self._items else UNKNOWN

    def of(self, value: Expr) -> NumberType:
        if id(value) in self._noted:
            return self._noted[id(value)][1]
        match value:
            case b.Field():
                return self._columns.get(value.column) or self._of_column(value.column)
            case t.Number(text):
                return self._of_literal(text)
            case b.Measure():
                return self._of_aggregate(value.function, value.value)
            case b.Over():
                return self._of_aggregate(value.function, next(iter(value.arguments), None))
            case b.Arithmetic("+" | "-" | "%", left, right):
                return self.common([left, right])
            case b.Arithmetic("*", left, right):
                scales = self.of(left).scale, self.of(right).scale
                return self.common([left, right])._replace(scale=None if None in scales else sum(filter(None, scales)))
            case b.Call("nullif", arguments) if self.dialect == "postgres":
                return self.common(arguments)
            case b.Negate(operand) | b.Call("abs" | "nullif", (operand, *_)):
                return self.of(operand)
            case b.Case():
                return self.common(outcomes(value))
            case b.Call("coalesce" | "greatest" | "least", arguments):
                return self.common(arguments)
            case b.Subquery(query):
                return self._of_item(query, 0)
        return INTEGER if value == NULL or value_kind(value) in ("integer", "boolean") else UNKNOWN

    def common(self, values: Iterable[Expr]) -> NumberType:
        return _widest([self.of(value) for value in values])

    def quotient(self, dividend: NumberType, divisor: NumberType) -> NumberType:
        """Of a division that keeps the fraction."""
        family = max(dividend.family, divisor.family, Family.DECIMAL)
        if self.dialect == "duckdb" or family != Family.DECIMAL:
            return FLOAT if self.dialect == "duckdb" else NumberType(family)
        has_scale = self.dialect == "mysql" and dividend.scale is not None
        return NumberType(family, (dividend.scale or 0) + MYSQL_EXTRA_DIGITS if has_scale else None, True)

    def _of_column(self, column: Column) -> NumberType:
        if column.kind in ("integer", "boolean"):
            return BIGINT if re.search("big|8", column.declared_type, re.IGNORECASE) else INTEGER
        if column.kind == "number":
            size = _SCALE.search(column.declared_type)
            return NumberType(Family.DECIMAL, int(size[1] or 0)) if size else DECIMAL
        return FLOAT if column.kind == "real" or (column.kind, self.dialect) == ("text", "mysql") else UNKNOWN

    def _of_literal(self, text: str) -> NumberType:
        if text.isdigit() and len(text) < 19:
            return INTEGER if int(text) < 2**31 else BIGINT
        if "e" in text.lower():
            return DECIMAL if self.dialect == "postgres" else FLOAT
        return NumberType(Family.DECIMAL, len(text.partition(".")[2]))

    def _of_aggregate(self, function: str, argument: Expr | None) -> NumberType:
        if function in ("count", "row_number", "rank", "dense_rank"):
            return BIGINT
        if argument is None or function == "percentile":
            return FLOAT
        given = self.of(argument)
        if function == "avg":
            return self.quotient(given, BIGINT)
        if function == "stddev":
            return DECIMAL if self.dialect == "postgres" and given.family <= Family.DECIMAL else FLOAT
        if function == "sum" and given.is_whole:
            is_decimal = self.dialect == "postgres" and given.family == Family.BIGINT
            return NumberType(Family.DECIMAL, 0) if is_decimal else BIGINT
        return given


def _widest(types: list[NumberType]) -> NumberType:
    scales = [number.scale for number in types if number.scale is not None]
    family = max(number.family for number in types)
    is_quotient = family == Family.DECIMAL and any(number.is_quotient for number in types)
    return NumberType(family, max(scales) if len(scales) == len(types) else None, is_quotient)
