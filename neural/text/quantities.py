"""Amounts with their sign and unit: "-100", "$2.5k", "5 minutes", "half an hour", "1h 30m", "10%"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from neural.text.numerals import read_number
from neural.text.units import UNITS, Unit

_SIGN = re.compile(r"([-−–]|minus |negative )\s*")
_CURRENCY = re.compile(r"([$€£¥₹]|usd|eur|gbp|chf)\s*(?=[-−\d.])")
_NUMBER_AND_UNIT = re.compile(r"(.*?(?:\d|(?=[ -])))[ -]?([a-zµ]+|[%$€£¥¢])")
_TWO_PARTS = re.compile(r"(\S+? ?[a-z]+) ?(?:and )?(\d+ ?[a-z]+)")
_AMOUNTS = {"a": "1", "an": "1", "half a": "0.5", "half an": "0.5", "a couple of": "2", "couple of": "2", "couple": "2"}


class Quantity(NamedTuple):
    amount: Decimal
    unit: Unit | None = None


def read_quantities(text: str) -> list[Quantity]:
    """What the whole text can mean. "5m" is five million, five minutes or five metres."""
    text = " ".join(text.lower().split()).replace("per cent", "percent")
    if sign := _SIGN.match(text):
        return [Quantity(-amount, unit) for amount, unit in read_quantities(text[sign.end() :])]
    if currency := _CURRENCY.match(text):
        plain = [amount for amount, unit in read_quantities(text[currency.end() :]) if unit is None]
        return [Quantity(amount, UNITS[currency[1]][0]) for amount in plain]
    with_units = _with_unit(text) or _in_two_parts(text)
    number = read_number(text)
    if number is not None and all(Decimal(number) != amount for amount, _ in with_units):
        return [Quantity(Decimal(number)), *with_units]
    return with_units


def convert(quantities: Sequence[Quantity], units: Sequence[Unit]) -> tuple[Decimal, Unit] | None:
    """The amount in one of the units, for the first meanings of the two that measure the same thing."""
    for amount, said in quantities:
        for unit in units:
            if said and said.dimension == unit.dimension:
                return round_amount(amount * said.size / unit.size), unit
    return None


def round_amount(amount: Decimal) -> Decimal:
    """To the 12 digits that any engine's floats hold."""
    return Decimal(f"{amount:.12g}") if amount % 1 else amount


def read_amount(text: str) -> Decimal | None:
    """A number, or the words that stand for one before a unit: "an", "half a", "two and a half"."""
    whole = text.removesuffix(" and a half")
    number = _AMOUNTS.get(whole) or read_number(whole)
    if number is None:
        return None
    return Decimal(number) if whole == text else Decimal(number) + Decimal("0.5")


def _with_unit(text: str) -> list[Quantity]:
    if match := re.fullmatch(r"(an?|one) (\w+) and a half", text):
        text = f"1.5 {match[2]}"
    match = _NUMBER_AND_UNIT.fullmatch(text)
    if match is None or match[2] not in UNITS or re.fullmatch(r"[12]\d\d0s", text):  # "1990s"
        return []
    amount = read_amount(match[1])
    return [] if amount is None else [Quantity(amount, unit) for unit in UNITS[match[2]]]


def _in_two_parts(text: str) -> list[Quantity]:
    """A larger and a smaller unit, as in "1 hour 30 minutes" or "5ft 10 inches"."""
    match = _TWO_PARTS.fullmatch(text)
    if match is None:
        return []
    for amount, unit in _with_unit(match[2]):
        larger = convert(_with_unit(match[1]), [unit]) if unit else None
        if larger and larger[0] > amount:
            return [Quantity(larger[0] + amount, unit)]
    return []
