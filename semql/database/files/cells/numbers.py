"""Numbers as people write them: `1.234,50 €`, `($1,234.50)`, `12%`, `1 234-`."""

from __future__ import annotations

import re
from collections import Counter

from semql.database.files.cells.forms import CELL, Form, matching, replacing

_CODES = "USD EUR GBP JPY CHF CAD AUD NZD CNY RMB INR SEK NOK DKK PLN CZK HUF BRL MXN ZAR SGD HKD KRW TRY RUB AED"
CURRENCY = r"(?:US|CA|AU|NZ|HK|MX|[ACRS])?\$|[€£¥￥₹₩₽₺₪₫₱฿₦]|zł|Kč|kr\.?|Fr\.|Rs\.?|" + "|".join(_CODES.split())
# Not k, m or M, which may stand for thousands or millions.
_MEASURE = "kg|mg|g|lbs?|oz|km/h|km|cm|mm|m²|ml|kWh|kW|°C|°F|mph|hours|hrs|h|min|ms|days|pcs|units"
_GAP = "[ \u00a0\u202f]*"
_GROUPING = " \u00a0\u202f'’"  # between thousands, whichever the decimal mark is
_MINUS = "[-\u2212\u2013]"
_UNIT = re.compile(f"{CURRENCY}|%|(?:{_MEASURE})$")

# DuckDB's own casts would round 1.5, take the zeros off 007, and read "nan". The colon sorts just after the digits.
_IS_NEGATIVE = f"({CELL} >= '-1' AND {CELL} < '-:')"
_PLAIN_WHOLE = f"""CASE
    WHEN strlen({CELL}) = 1 OR (({CELL} >= '1' OR {_IS_NEGATIVE}) AND NOT contains({CELL}, '.'))
    THEN TRY_CAST({CELL} AS BIGINT) END"""
_PLAIN_REAL = f"""CASE
    WHEN ({CELL} >= '1' AND {CELL} < ':' AND (strlen({CELL}) < 19 OR contains({CELL}, '.')))
        OR prefix({CELL}, '0.') OR {CELL} = '0' OR {_IS_NEGATIVE} OR prefix({CELL}, '-0.')
    THEN TRY_CAST({CELL} AS DOUBLE) END"""

INTEGER = Form("BIGINT", r"-?(?:0|[1-9]\d{0,17})", f"TRY_CAST({CELL} AS BIGINT)", shortcut=_PLAIN_WHOLE)
# An identifier that went through a column of floats, as those with gaps do in pandas.
IDENTIFIER = Form("BIGINT", INTEGER.pattern + r"(?:\.0)?", INTEGER.conversion, shortcut=_PLAIN_WHOLE)


def number_forms(sample: list[str], is_in_percent: bool, allows_zeros: bool = False) -> list[Form]:
    """The narrowest first. Each takes only the sample's commonest unit, so that dollars are never added to euros.

    `12%` is 0.12, as in a spreadsheet, unless the column `is_in_percent` by its name.
    """
    units = Counter(found[0] for cell in sample if (found := _UNIT.search(cell)))
    unit = units.most_common(1)[0][0] if units else ""
    forms = [_form(mark, unit, is_whole, is_in_percent, allows_zeros) for is_whole in (True, False) for mark in ".,"]
    return [INTEGER, *forms]


def _form(mark: str, unit: str, is_whole: bool, is_in_percent: bool, allows_zeros: bool) -> Form:
    is_fraction = unit == "%" and not is_in_percent
    kind = "BIGINT" if is_whole and not is_fraction else "DOUBLE"
    amount = _digits(mark, is_whole, allows_zeros)
    without_unit = replacing(re.escape(unit), "") if "." in unit else CELL
    digits = f"replace({replacing(f'[^0-9{mark}]', '', without_unit)}, ',', '.')"
    scale = "e-2" if is_fraction else ""  # exact, where a division by 100 is not
    sign = f"CASE WHEN {matching(f'.*(?:{_MINUS}|[(]).*')} THEN -1 ELSE 1 END"
    conversion = f"TRY_CAST('0' || {digits} || '{scale}' AS {kind}) * {sign} + 0"  # + 0 turns -0.0 into 0.0
    if is_fraction:
        return Form(kind, _signed(f"{amount}{_GAP}%") + "|0", conversion, mark)

    pattern, shortcut = _with_unit(amount, re.escape(unit)), "NULL"
    if not is_whole:
        scientific = rf"[-+]?\d(?:[{mark}]\d+)?[eE][-+]?\d{{1,3}}"
        pattern += f"|{scientific}"
        as_written = f"TRY_CAST(replace({CELL}, ',', '.') AS DOUBLE)"
        conversion = f"CASE WHEN {matching(scientific)} THEN {as_written} ELSE {conversion} END"
        if mark == ".":
            shortcut = _PLAIN_REAL
    return Form(kind, pattern, conversion, mark, shortcut, unit)


def _digits(mark: str, is_whole: bool, allows_zeros: bool) -> str:
    """Leading zeros, or more than 18 digits, make a code."""
    other_mark = "," if mark == "." else "."
    grouped = rf"[1-9]\d{{0,2}}(?:[{other_mark}{_GROUPING}]\d{{3}}){{1,5}}"
    if mark == ".":
        grouped += r"|[1-9]\d?(?:,\d\d){1,6},\d{3}"  # lakhs and crores
    whole = rf"\d+|{grouped}" if allows_zeros else rf"0|[1-9]\d{{0,17}}|{grouped}"
    if is_whole:
        return f"(?:{whole})"
    return rf"(?:{whole}|(?:\d*|{grouped})[{mark}]\d+)"


def _with_unit(amount: str, unit: str) -> str:
    if not unit:
        return _signed(amount)
    outside = f"(?:{unit}){_GAP}(?:{_signed(amount)}|-)|(?:{_signed(amount)}|-){_GAP}(?:{unit})"  # `$ -` is zero
    return f"{outside}|" + _signed(f"(?:(?:{unit}){_GAP}{amount}|{amount}(?:{_GAP}(?:{unit}))?)")


def _signed(amount: str) -> str:
    return rf"(?:{_MINUS} ?|\+)?{amount}|\( ?{amount} ?\)|{amount}{_MINUS}"


_ANY_DIGITS = "|".join(_digits(mark, is_whole=False, allows_zeros=True) for mark in ".,")
_ANY_NUMBER = re.compile(_with_unit(rf"(?:{_ANY_DIGITS})(?:[eE][-+]?\d+)?", f"{CURRENCY}|%"))


def looks_like_number(cell: str) -> bool:
    """In any style or currency."""
    return len(cell) < 50 and _ANY_NUMBER.fullmatch(cell) is not None
