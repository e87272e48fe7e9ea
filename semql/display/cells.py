"""Cells for reading: the numbers of a column are rounded alike, and stored codes are shown by what they mean."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, TypeGuard

from semql.display.answers import Field
from semql.display.escaping import as_text, printable

Number = int | float | Decimal
NULL = "NULL"
USUAL_DECIMALS = 2
MOST_DECIMALS = 6
_FLOAT_DIGITS = 15  # past these, a float's digits are noise
_HUGE = 10**21
_MIDNIGHT = re.compile(r"(\d{4}-\d\d-\d\d)[ T]00:00:00(?:\.0+)?")
_EXACT = Context(prec=60, rounding=ROUND_HALF_UP)


def is_number(cell: Any) -> TypeGuard[Number]:
    """A finite one."""
    if isinstance(cell, Decimal):
        return cell.is_finite()
    return math.isfinite(cell) if isinstance(cell, float) else type(cell) is int


def is_numeric(cells: Sequence[Any]) -> bool:
    return any(map(is_number, cells)) and all(cell is None or isinstance(cell, Number) for cell in cells)


def aligns_right(field: Field, cells: Sequence[Any]) -> bool:
    return is_numeric(cells) and not field.labels


def readable(field: Field, cells: Sequence[Any]) -> list[str]:
    """One text for each cell of a column, with no control character in it. Days lose their 00:00:00."""
    decimals = _decimals(field, [_decimal(cell) for cell in cells if is_number(cell)])
    texts = [_readable(field, cell, decimals) for cell in cells]
    days = [_MIDNIGHT.fullmatch(text) for text in texts]
    if all(day or cell is None for day, cell in zip(days, cells, strict=True)):
        return [day[1] if day else NULL for day in days]
    return texts


def _readable(field: Field, cell: Any, decimals: int) -> str:
    if cell is None:
        return NULL
    if str(cell) in field.labels:
        return printable(field.labels[str(cell)])
    if not is_number(cell) or (field.is_identifier and isinstance(cell, int)):
        return printable(as_text(cell))
    number = _decimal(cell)
    rounded = number if abs(number) >= _HUGE else number.quantize(Decimal(1).scaleb(-decimals), context=_EXACT)
    if isinstance(cell, float) and abs(number) >= _HUGE or (number and not rounded):  # never 0 for what is not
        text = f"{number:.3g}"
    else:
        text = format(rounded or abs(rounded), "f" if field.is_identifier else ",f")
    return f"{text}%" if field.is_percentage else text


def _decimal(number: Number) -> Decimal:
    return Decimal(f"{number:.{_FLOAT_DIGITS}g}" if isinstance(number, float) else number)


def _decimals(field: Field, numbers: list[Decimal]) -> int:
    """A stored number keeps its decimals. A computed one gets two, or as many as show three digits of a small one."""
    needed = max((_decimals_of(number) for number in numbers), default=0)
    if needed <= USUAL_DECIMALS and not field.is_percentage:
        return needed if field.is_stored or needed == 0 else USUAL_DECIMALS
    if field.is_stored and needed <= MOST_DECIMALS:
        return needed
    largest = max((abs(number) for number in numbers), default=Decimal(0))
    usual = 1 if field.is_percentage else USUAL_DECIMALS
    if field.is_stored:
        usual = MOST_DECIMALS if largest < 1000 else USUAL_DECIMALS
    return min(needed, MOST_DECIMALS, max(usual, 2 - largest.adjusted()) if largest < 1 else usual)


def _decimals_of(number: Decimal) -> int:
    exponent = number.normalize(_EXACT).as_tuple().exponent
    return max(0, -exponent) if isinstance(exponent, int) else 0
