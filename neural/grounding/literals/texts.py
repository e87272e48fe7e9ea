"""A text as its column spells it: the cell, a declared value, the code behind a label, or a country's code."""

from __future__ import annotations

import re
from os.path import commonprefix
from typing import Literal

from neural.grounding.columns import Columns, StoredColumn
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.literals.dates import days_of_week
from neural.grounding.trees import as_literal, number, one_of
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.aliases import aliases, country_names
from neural.text.periods import read_periods
from semql import tree as t
from semql.english import STOP_WORDS, fold, stem
from semql.schema import name_words

_COUNTRY_WORDS = frozenset({"country", "ctry", "cntry", "nationality", "nation", "citizenship", "countrycode"})


def ground_text(
    value: t.Value,
    stored: StoredColumn,
    text: str,
    is_equal: bool,
    wording: Wording,
    columns: Columns,
    findings: Findings,
) -> t.Condition:
    operator: Literal["=", "!="] = "=" if is_equal else "!="
    cell = _declared(stored, text) or _stored_spelling(stored, text, wording, columns)
    if cell is not None:
        findings.counts["cells"] += 1
        return t.Compare(operator, value, t.String(cell))
    if stored.column.choices:
        raise UnfitValueError(f"{stored} is one of {', '.join(stored.column.choices)}, and never '{text}'.", text)
    if cell := _initial(stored, text, findings):
        findings.counts["cells"] += 1
        return t.Compare(operator, value, t.String(cell))
    if columns.cell_index is None or not stored.samples and not stored.complete:
        return _unseen(value, stored, text, is_equal, wording)
    said = [mention for mention in wording.mentions if fold(wording.text_of(mention.span)) == fold(text)]
    parts = [m.value for m in said if m.item == stored.item and m.value and text.lower() in m.value.lower()]
    if parts:
        findings.counts["parts_of_cells"] += 1
        findings.notes.append(f"No {stored} is exactly '{text}', so those that contain it count, such as '{parts[0]}'.")
        return ground_pattern(value, f"%{text}%", is_equal)
    if stored.samples:
        is_elsewhere = any(mention.match is Match.VALUE for mention in said)
        findings.counts["cells_elsewhere" if is_elsewhere else "missing_cells"] += 1
        is_time = days_of_week(text) or read_periods(text, wording.today)
        # A name may well be absent. A common word, a time, or a word among codes, was more likely misread.
        is_misread = is_elsewhere or is_time or text.islower() or (stored.all_match(r"\w{1,3}") and len(text) > 3)
        (findings.doubts if is_misread else findings.notes).append(f"No {stored} is '{text}'.")
    return t.Compare(operator, value, t.String(text))


def ground_code(value: t.Value, stored: StoredColumn, text: str, is_equal: bool) -> t.Condition | None:
    """For the label that settings give to one code or to several."""
    codes = [code for code, label in stored.column.codes if _key(label) in map(_key, [text, *aliases(text)])]
    cells = list(map(as_literal, codes))
    return one_of([t.Compare("=", value, cell) for cell in cells], negated=not is_equal) if cells else None


def ground_pattern(value: t.Value, pattern: str, is_like: bool) -> t.Condition:
    """Only the `%` at each end is wild. Nothing escapes a `_` or `%` in `like`, so a text with one is searched for."""
    text = pattern.removeprefix("%").removesuffix("%")
    if not re.search("[%_]", text):
        return t.Compare("like" if is_like else "not like", value, t.String(pattern))
    lowered, wanted, length = t.Call("lower", (value,)), t.String(text.lower()), len(text)
    if pattern.startswith("%") and pattern.endswith("%"):
        return t.Compare(">" if is_like else "=", t.Call("instr", (lowered, wanted)), number(0))
    if pattern.startswith("%"):
        lowered = t.Call("substr", (lowered, number(-length)))
    elif pattern.endswith("%"):
        lowered = t.Call("substr", (lowered, number(1), number(length)))
    return t.Compare("=" if is_like else "!=", lowered, wanted)


def _key(text: str) -> str:
    return "".join(map(stem, name_words(text))) or text


def _declared(stored: StoredColumn, text: str) -> str | None:
    keys = [_key(name) for name in (text, *aliases(text))]
    choices = sorted(stored.column.choices, key=lambda choice: choice != text)
    return next((choice for choice in choices if _key(choice) in keys), None)


def is_country(stored: StoredColumn) -> bool:
    is_code = stored.words[-1:] in (["code"], ["iso"], ["id"], ["name"])
    return bool(_COUNTRY_WORDS & {*stored.words}) or (is_code and stem(stored.table.name) in ("countri", "nation"))


def _stored_spelling(stored: StoredColumn, text: str, wording: Wording, columns: Columns) -> str | None:
    """Of the text, of another name for it, or of the words around it that were linked to a cell."""

    def look_up(names: list[str]) -> str | None:
        index = columns.cell_index
        cells = (index.lookup(stored.table, stored.column, name) for name in names) if index else ()
        return next((cell for cell in cells if cell is not None), None)

    if (cell := look_up([text, re.sub(r"(?<=[\dA-Z])s$", "", text)])) is not None:  # "P1s", "CEOs"
        return cell
    if is_country(stored):  # where CA is Canada, and not California
        names = [name for name in aliases(text) if 2 not in (len(name), len(text))]
        cell = look_up(names) or look_up(country_names(text))
    else:
        cell = look_up(aliases(text))
    if cell is not None:
        return cell
    own = {*map(stem, text.split())} - {*map(stem, [*stored.words, *STOP_WORDS])}
    for mention in wording.mentions:
        if mention.item == stored.item and mention.match is Match.VALUE:
            spelled = {stem(wording.lowered[place]) for place in mention.span.places}
            if fold(text) == fold(wording.text_of(mention.span)) or (own and own <= spelled):
                return mention.value  # a misspelling, or a word too many or too few was copied
    return _other_form(stored, text)


def _other_form(stored: StoredColumn, text: str) -> str | None:
    """'Walk-in' for "walk-ins" and 'embroidery' for "embroidered", among a few categories."""
    cells = [cell for cell in stored.samples if isinstance(cell, str)] if stored.complete and text.islower() else []
    if same := [cell for cell in cells if stem(fold(cell)) == stem(fold(text))]:
        return same[0]
    shared = {cell: len(commonprefix([cell.lower(), text])) for cell in cells}
    kin = [cell for cell in cells if cell.isalpha() and shared[cell] >= max(6, len(text) - 3, len(cell) - 3)]
    return kin[0] if len(kin) == 1 else None


def _initial(stored: StoredColumn, text: str, findings: Findings) -> str | None:
    """'F' for "women", in a column of a few letters."""
    if not (stored.complete and len(stored.samples) <= 6 and stored.all_match(r"[A-Za-z]") and len(text) > 2):
        return None
    sex = next((name for name in [text, *aliases(text)] if name.lower() in ("female", "male")), None)
    cell = next((cell for cell in stored.samples if cell.strip().lower() == (sex or text)[0].lower()), None)
    if cell and not sex:
        findings.doubts.append(f"'{cell}' in {stored} is taken to mean {text}. Settings can say what its codes mean.")
    return cell


def _unseen(value: t.Value, stored: StoredColumn, text: str, is_equal: bool, wording: Wording) -> t.Condition:
    """With no cells to go by. Where nothing is typed in capitals, the case says nothing."""
    if is_country(stored) and (names := country_names(text)):
        width = re.search(r"\(([23])\)", stored.column.declared_type)
        if width or {"code", "iso", "cd"} & {*stored.words}:
            code = names[1] if width and width[1] == "3" else names[0]
            return t.Compare("=" if is_equal else "!=", value, t.String(code))
    if wording.text.islower() and text.islower() and "%" not in text:
        return ground_pattern(value, text, is_equal)
    return t.Compare("=" if is_equal else "!=", value, t.String(text))
