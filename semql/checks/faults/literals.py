"""A literal that is in no cell of the column that it is compared with.

before:  WHERE status = 'Shiped'
after:   WHERE status = 'shipped'

The engine itself makes the comparison, so its collation holds. A number or a date that no row has is no mistake.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from semql import tree as t
from semql.checks.blocks import nodes_of, replace_in
from semql.checks.findings import spelled
from semql.checks.inspection import Inspection
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field
from semql.compiler.ir.walking import replaced
from semql.english import fold
from semql.schema import NUMERIC

_TIDYING: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "trim": str.strip,
    "ltrim": str.lstrip,
    "rtrim": str.rstrip,
}
_DATE_OR_TIME = re.compile(r"\d{4}[-/]\d\d?[-/]\d|\d{4}-\d\d$|\d\d?:\d\d")
_NUMBER = re.compile(r"[-+\d\s.]+")
_FEW = 8  # values, which are all listed
_SLIP = 0.75  # the likeness from which a text is taken for a misspelling


class _Use(NamedTuple):
    """`lower(column) = literal`: `tidying` holds the functions around the column, innermost first."""

    test: Expr
    field: Field
    tidying: tuple[str, ...]
    operator: Literal["=", "like"]
    literal: t.String | t.Number


def check_literals(block: Block, inspection: Inspection) -> None:
    for test in nodes_of(block):
        if isinstance(test, b.Compare | b.InList):
            mends: dict[Expr, Expr] = {
                use.literal: meant for use in _uses(test, inspection) if (meant := _check(use, inspection))
            }
            if mends:
                replace_in(block, test, replaced(test, mends))


def _uses(test: b.Compare | b.InList, inspection: Inspection) -> Iterator[_Use]:
    operator: Literal["=", "like"] = "="
    value: Expr
    options: Sequence[Expr]
    match test:
        case b.InList(value, options):
            pass
        case b.Compare("=" | "!=", b.Call("like_exact", (value, t.String(text) as pattern))):
            options = [] if re.search("[%_]", text) else [pattern]
        case b.Compare("=" | "!=", left, right):
            value, options = (right, [left]) if isinstance(left, t.String | t.Number) else (left, [right])
        case b.Compare("like" | "not like", value, t.String(text) as pattern) if "%" not in text:
            operator, options = "like", [pattern]
        case _:
            return
    tidying: tuple[str, ...] = ()
    while type(value) is b.Call and value.name in _TIDYING and len(value.arguments) == 1:
        tidying, value = (value.name, *tidying), value.arguments[0]
    if field := inspection.stored(value):
        for option in options:
            if isinstance(option, t.String | t.Number):
                yield _Use(test, field, tidying, operator, option)


def _check(use: _Use, inspection: Inspection) -> Expr | None:
    """Reports the literal if it is unknown, and returns what was surely meant."""
    column, literal = use.field.column, use.literal
    text = literal.value if isinstance(literal, t.String) else literal.text
    if column.codes:
        return _check_code(use, text, inspection)
    if isinstance(literal, t.Number) or not text.strip() or _DATE_OR_TIME.match(text):
        return None
    if column.kind != "text" and (column.kind not in ("other", "boolean", *NUMERIC) or _NUMBER.fullmatch(text)):
        return None
    if column.choices:
        known = [_tidied(choice, use) for choice in column.choices]
        ignores_case = use.operator == "like" or inspection.schema.dialect == "mysql"
        if text in known or (ignores_case and fold(text) in map(fold, known)) or _is_in_a_cell(use, inspection):
            return None
    elif _is_in_a_cell(use, inspection) is False:
        known = list(dict.fromkeys(_tidied(cell, use) for cell in inspection.rows.texts(use.field)))
    else:
        return None
    nearest, is_sure = nearest_text(text, known)
    message = f"No row has {spelled(literal)} in {spelled(use.field)}."
    if nearest is not None:
        message += f" The nearest value is {spelled(t.String(nearest))}."
    if not is_sure and 1 < len(known) <= _FEW:
        message += f" Its values are {', '.join(spelled(t.String(value)) for value in known)}."
    is_listed_already = type(use.test) is b.InList and t.String(nearest or "") in use.test.options
    meant = t.String(nearest) if nearest is not None and is_sure and not is_listed_already else None
    inspection.report("unknown_value", message, is_mended=meant is not None)
    return meant


def _check_code(use: _Use, text: str, inspection: Inspection) -> Expr | None:
    """`status = 'paid'`, where the settings say that 2 stands for paid."""
    codes = use.field.column.codes
    if any(fold(str(code)) == fold(text) for code, _ in codes) or _is_in_a_cell(use, inspection):
        return None
    literals = {label: t.String(code) if isinstance(code, str) else t.Number(str(code)) for code, label in codes}
    meant = next((code for label, code in literals.items() if fold(label) == fold(text)), None)
    listed = ", ".join(f"{code} for {label}" for label, code in literals.items())
    message = f"No row has {spelled(use.literal)} in {spelled(use.field)}, which holds {listed}."
    inspection.report("unknown_value", message, is_mended=meant is not None)
    return meant


def _is_in_a_cell(use: _Use, inspection: Inspection) -> bool | None:
    def test(cell: t.Value) -> t.Condition:
        for function in use.tidying:
            cell = t.Call(function, (cell,))
        return t.Compare(use.operator, cell, use.literal)

    return inspection.rows.has_cell(use.field, test)


def _tidied(cell: str, use: _Use) -> str:
    for function in use.tidying:
        cell = _TIDYING[function](cell)
    return cell


def nearest_text(text: str, known: Sequence[str]) -> tuple[str | None, bool]:
    """The known text that is most like this one, and whether the two differ only by case, marks or a slip."""
    from rapidfuzz import fuzz, process
    from rapidfuzz.distance import OSA

    from semql.database.cell_index.spelling import is_slip, key_of, words_of

    if not known:
        return None, False
    folded, wanted = [key_of(words_of(one)) for one in known], key_of(words_of(text))
    (_, likeness, place), *rivals = process.extract(wanted, folded, scorer=OSA.normalized_similarity, limit=2)
    if likeness < _SLIP:
        return known[process.extract(wanted, folded, scorer=fuzz.WRatio, limit=1)[0][2]], False
    has_rival = any(score == likeness for _, score, _ in rivals)
    has_same_digits = re.findall(r"\d", wanted) == re.findall(r"\d", folded[place])
    distance = OSA.distance(wanted, folded[place])
    is_meant = distance == 0 or (distance == 1 and is_slip(wanted, folded[place]))
    return known[place], is_meant and has_same_digits and not has_rival
