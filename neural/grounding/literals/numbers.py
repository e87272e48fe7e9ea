"""Amounts in the unit of their column: "$50" is 5000 in cents, and "10%" is 0.1 among fractions."""

from __future__ import annotations

from decimal import Decimal

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.trees import is_counting, number
from neural.text.numerals import in_digits
from neural.text.quantities import Quantity, convert, read_quantities
from neural.text.units import UNITS, Unit
from semql import tree as t
from semql.english import stem

_SCALES = {
    **dict.fromkeys(["k", "thousand", "thousands", "000", "kusd", "keur"], 10**3),
    **dict.fromkeys(["m", "mn", "mm", "mil", "mln", "million", "millions", "musd", "meur"], 10**6),
    **dict.fromkeys(["b", "bn", "billion", "billions", "busd"], 10**9),
}


def ground_amount(value: t.Value, text: str, columns: Columns, findings: Findings) -> t.Value:
    """The literal to compare `value` with."""
    quantities, units, stored = read_quantities(text), columns.units(value), columns.of(value)
    if not quantities:
        raise UnfitValueError(f"'{text}' is not a number, which {value} is.", text)
    if stored and stored.is_interval:
        return _interval(value, text, quantities)
    amount, said = quantities[0]
    if (said is None or said.dimension == "money") and (scale := _scale(value, amount, columns)):
        findings.details.append(f"{value} counts in units of {scale:,}, so {text} is {in_digits(amount / scale)}.")
        return number(amount / scale)
    if said is None and _is_out_of_scale(value, amount, columns):
        findings.doubts.append(f"{value} is far smaller than {text}. Is it stored in thousands or millions?")
    if converted := convert(quantities, _as_stored(value, units, said, columns)):
        if converted[0] != amount:
            findings.details.append(f"{text} is {in_digits(converted[0])} in {converted[1].name}, as {value} has it.")
        return number(converted[0])
    if text.endswith("s") and text[:-1].isdigit():  # "the over 75s" are no seconds
        said = None
    if said and units and said.dimension not in ("money", "ratio"):
        raise UnfitValueError(f"{value} is in {units[0].name}, and {text} cannot be turned into those.", text)
    if said and said.name == "cents":
        return number(amount * said.size)
    if said and not _goes_without_saying(said, value, columns):
        findings.unused.append(text)
        findings.doubts.append(
            f"The unit of {value} is not known, and is taken to be {said.name}. Settings can give it."
        )
    return t.Number(text) if text.replace(".", "", 1).isdecimal() and text.isascii() else number(amount)


def _scale(value: t.Value, amount: Decimal, columns: Columns) -> int:
    """For a column such as `budget_bn`, unless the amount is already as small as its cells."""
    for stored in filter(None, map(columns.of, columns.nodes(value))):
        scale = next((_SCALES[word] for word in stored.words[1:] if word in _SCALES), 0)
        if scale and abs(amount) >= max(Decimal(scale // 10), 20 * stored.largest):
            return scale
    return 0


def _is_out_of_scale(value: t.Value, amount: Decimal, columns: Columns) -> bool:
    stored = columns.of(value)
    return bool(stored and stored.complete and stored.is_dwarfed_by(amount))


def _as_stored(value: t.Value, units: list[Unit], said: Unit | None, columns: Columns) -> list[Unit]:
    """Whatever its name, a column with no cell above 1 holds fractions."""
    stored = columns.of(value.value if isinstance(value, t.Aggregate) and value.function == "avg" else value)
    holds_fractions = stored and not stored.column.unit and 0 < stored.largest <= 1
    if said and said.dimension == "ratio" and (holds_fractions or _is_ratio(value, columns)):
        return UNITS["fraction"]
    return units


def _is_ratio(value: t.Node, columns: Columns) -> bool:
    """One value over another, with no 100 to make a percentage of it."""
    meaning = columns.schema.definition(value.name) if isinstance(value, t.Output) else value
    is_division = isinstance(meaning, t.Arithmetic) and meaning.operator == "/"
    return is_division and not any(isinstance(n, t.Number) and Decimal(n.text) == 100 for n in columns.nodes(value))


def _goes_without_saying(unit: Unit, value: t.Value, columns: Columns) -> bool:
    """Money, a percentage, a count of days, an age in years, or a unit that the column's name has in some form."""
    if unit.dimension in ("money", "ratio") or any(meaning.dimension == "money" for meaning in UNITS[unit.name]):
        return True
    nodes = list(columns.nodes(value))
    if any(is_counting(node) or isinstance(node, t.Arithmetic) for node in nodes):
        return True
    words = {word for stored in map(columns.of, nodes) if stored for word in stored.words}
    is_named = any(unit in UNITS.get(word, ()) or stem(word) == stem(unit.name) for word in words)
    return is_named or (unit.name == "years" and "age" in words)


def _interval(value: t.Value, text: str, quantities: list[Quantity]) -> t.String:
    for amount, unit in quantities:
        if unit and unit.dimension == "time":
            is_plain = unit.name in ("seconds", "minutes", "hours", "days", "weeks", "months", "years")
            return t.String(f"{amount} {unit.name}" if is_plain else f"{in_digits(amount * unit.size)} seconds")
    raise UnfitValueError(f"{value} is a length of time, so {text} needs a unit, such as minutes.", text)
