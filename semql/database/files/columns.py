"""Choosing the form of each column, so that every one of its cells fits.

    Date        Net                     Date        Net
    01/02/2024  1.250         becomes   2024-02-01  1250
    13/02/2024  (80,50)                 2024-02-13  -80.5

A sample suggests the forms, and the whole column confirms them. Where two fit and give different values, the settings
decide, then the other columns, then what is usual for the kind of file. If none does, the file is refused.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from semql.database.engines.duckdb_access import literal
from semql.database.files.cells.dates import TIME, date_forms, looks_like_date
from semql.database.files.cells.forms import BOOLEAN, NULLS, TEXT, Form, is_among
from semql.database.files.cells.numbers import IDENTIFIER, looks_like_number, number_forms
from semql.database.files.options import toml_key
from semql.database.files.staging import Staged, counted, shown
from semql.schema import name_words

SAMPLE_ROWS = 300
NEARLY_ALL = 0.9  # with this share of numbers or dates, the other cells are taken for mistakes

_CODE_WORD = re.compile(
    "ids?|code|zip|zipcode|postcode|postal|phone|telephone|tel|fax|ip|sku|isbn|ean|upc|iban|ssn|ref|version"
)
_DATE_NAME = re.compile(
    r"(?!.*\b(per|to) )((date|datum|fecha)\b.*|.*(\bdate|datum|\b(dob|birthday|birthdate|datetime|day|at|on)))"
    "|created|updated|deadline|when"
)
_BIRTH_WORDS = frozenset({"birth", "born", "dob", "birthday", "birthdate"})
_PERCENT_WORDS = frozenset({"%", "percent", "percentage", "pct"})
_PADDED_OR_LONG = re.compile(r"0\d+|\d{19,}|\+\d[\d ]{7,}")
_LETTERED_CODE = re.compile(r"[A-Z]{1,4}[-_]?\d+[A-Z]*|\d{3,}[A-Z]{1,2}|\d+(?:-\d+)+")


class Choice(NamedTuple):
    """`is_firm` is false where more rows could change the choice, even if they all fit it."""

    form: Form
    is_firm: bool = True
    note: str = ""


def choose_forms(staged: Staged, rows: str = "true", fixed: dict[int, Form] | None = None) -> list[Choice]:
    """`rows` is a condition on the staged rows to go by."""
    first_rows = staged.fetch(f"FROM staged WHERE {rows} LIMIT {SAMPLE_ROWS}")
    columns = {
        position: _Column(staged, position, rows, [row[position] for row in first_rows])
        for position in range(len(staged.names))
        if position not in (fixed or {})
    }
    shown_styles = {column.shown_style() for column in columns.values()}
    choices = {position: column.choose(shown_styles) for position, column in columns.items()}
    choices |= {position: Choice(form) for position, form in (fixed or {}).items()}
    return [choices[position] for position in range(len(staged.names))]


class _Column:
    def __init__(self, staged: Staged, position: int, rows: str, first_cells: list[str | None]) -> None:
        self.staged, self.options, self.position = staged, staged.options, position
        self.name, self.cell = staged.names[position], f"c{position}"
        self.words = name_words(self.name)
        self.wanted = self.options.type_of(self.name)
        self.is_code = not self.wanted and bool(self.words) and bool(_CODE_WORD.fullmatch(self.words[-1]))
        self.filled = f"FROM staged WHERE {rows} AND NOT {is_among(f'lower({self.cell})', NULLS)}"
        self.sample = [cell for cell in first_cells if cell and cell.lower() not in NULLS]
        if len(self.sample) < SAMPLE_ROWS / 10 and len(first_cells) == SAMPLE_ROWS:
            self.sample = [cell for (cell,) in staged.fetch(f"SELECT {self.cell} {self.filled} LIMIT {SAMPLE_ROWS}")]
        self.fitting = self._fitting() if self.sample and self.wanted != "text" else []

    def _candidates(self) -> list[Form]:
        if self.is_code:
            return [IDENTIFIER]
        if not self.wanted and sum(bool(re.search(r"\d", cell)) for cell in self.sample) * 2 < len(self.sample):
            return [BOOLEAN]
        mark = self.staged.marks.get(self.position, self.options.decimal)
        numbers = number_forms(self.sample, not _PERCENT_WORDS.isdisjoint(self.words), self.wanted == "number")
        numbers = [form for form in numbers if not mark or form.style in ("", mark)]
        is_named_date = self.wanted == "date" or bool(_DATE_NAME.fullmatch(" ".join(self.words)))
        if self.wanted == "number" or not (is_named_date or any(map(looks_like_date, self.sample))):
            return numbers if self.wanted else [*numbers, TIME]
        order = self.options.dates
        dates = date_forms(self.sample, is_named_date, not _BIRTH_WORDS.isdisjoint(self.words), order == "year-first")
        dates = [form for form in dates if not order or form.style in ("", order)]
        return dates if self.wanted else [*dates, *numbers, TIME]

    def _fitting(self) -> list[Form]:
        """The narrowest form of each style that all cells fit. A cell that fails a form joins the sample."""
        if not self.wanted and any(map(_PADDED_OR_LONG.fullmatch, self.sample)):
            return []
        fitting: dict[str, Form] = {}
        tried: set[Form] = set()
        while form := next((f for f in self._candidates() if f not in tried and self._may_add(f, fitting)), None):
            tried.add(form)
            if (odd := self._first_cell(f"{form.sql(self.cell)} IS NULL")) is not None:
                self.sample.append(odd)
            elif not form.style:
                return list(fitting.values()) or [form]
            else:
                fitting[form.style] = form
        return sorted(fitting.values(), key=lambda form: form.style == ",")

    def _may_add(self, form: Form, fitting: dict[str, Form]) -> bool:
        return form.style not in fitting and all(map(form.matches, reversed(self.sample)))

    def _first_cell(self, condition: str) -> str | None:
        found = self.staged.fetch(f"SELECT {self.cell} {self.filled} AND {condition} LIMIT 1")
        return found[0][0] if found else None

    def shown_style(self) -> str:
        """The decimal mark or the order of dates that this column proves, if any."""
        return self.fitting[0].style if len(self.fitting) == 1 and self.position not in self.staged.marks else ""

    def choose(self, shown_styles: set[str]) -> Choice:
        if not self.sample:
            return Choice(TEXT, is_firm=self.wanted == "text")
        if not self.fitting:
            return self._as_text()
        first, *rivals = self.fitting
        agreed = [form for form in self.fitting if form.style in shown_styles]
        if not rivals or len(agreed) == 1:
            form = agreed[0] if rivals else first
            return Choice(form, note=form.remark)
        disputed = self._first_cell(f"({' OR '.join(f'{first.sql(self.cell)} != {f.sql(self.cell)}' for f in rivals)})")
        if disputed is None:
            return Choice(first, is_firm=first.style in ".,", note=first.remark)
        if first.style == "." and (usual := self._usual_mark(disputed, shown_styles)):
            return usual
        if first.style == "day-first" and re.match(r"\d+\.", disputed):  # nobody writes the month first with points
            return Choice(first, note=first.remark)
        setting = "decimal" if first.style in ".," else "dates"
        values = self.staged.fetch(
            f"SELECT {', '.join(form.sql('cell') for form in self.fitting)} FROM (SELECT {literal(disputed)} AS cell)"
        )[0]
        raise self.options.refusal(
            self.staged.place(self.position, disputed),
            f"{shown(disputed)} in the column {self.name} may be {' or '.join(map(str, dict.fromkeys(values)))}, "
            "and nothing in the file says which.",
            "Set " + " or ".join(f'{setting} = "{form.style}"' for form in self.fitting),
        )

    def _usual_mark(self, disputed: str, shown_styles: set[str]) -> Choice | None:
        """Programs write 1.234 with a decimal point. Semicolons come from places that do not, so they leave it open."""
        point = self.fitting[0]
        if self.staged.separator == ";" or "," in shown_styles:
            return None
        if "." in disputed:
            return None if point.unit == "€" else Choice(point)
        if point.unit in ("$", "£", "¥", "₹"):
            return Choice(point)
        if self.staged.separator == ",":
            return Choice(point, note=f'has commas, as in {shown(disputed)}, read as thousands (not decimal = ",")')
        return None

    def _as_text(self) -> Choice:
        """No form fits. That is what text is, unless nearly all of the column is numbers or dates."""
        if self.wanted == "text" or self.is_code:
            return Choice(TEXT)
        forms = [form for form in self._candidates() if form not in (BOOLEAN, TIME)]
        matched = {form: sum(map(form.matches, self.sample)) for form in forms}
        forms = [form for form in forms if matched[form] == max(matched.values())]
        is_mixed = all(looks_like_number(cell) or looks_like_date(cell) for cell in self.sample)
        if not self.wanted:
            if any(map(_PADDED_OR_LONG.fullmatch, self.sample)) or not forms or not matched[forms[0]]:
                return Choice(TEXT)
            if matched[forms[0]] * 2 < len(self.sample) and not is_mixed:
                return Choice(TEXT)
        counts = ", ".join(f"count({form.sql(self.cell)})" for form in forms)
        total, *fits = self.staged.fetch(f"SELECT count(*), {counts} {self.filled}")[0]
        form = forms[fits.index(max(fits))]
        odd, odd_count = self._first_cell(f"{form.sql(self.cell)} IS NULL") or "", total - max(fits)
        kind = "date" if form.type in ("DATE", "TIMESTAMP") else "number"
        if not self.wanted:
            if not max(fits) or (form.type == "BIGINT" and _LETTERED_CODE.fullmatch(odd)):
                return Choice(TEXT)
            if not (is_mixed or max(fits) >= NEARLY_ALL * total or (odd_count == 1 and total > 2)):
                return Choice(TEXT, note=f"is read as text, for {counted(odd_count, 'cell')} such as {shown(odd)}")
        raise self.options.refusal(
            self.staged.place(self.position, odd),
            f"{shown(odd)} does not fit the {kind}s in the column {self.name}.",
            f"Correct it, or read it as empty with nulls = [{shown(odd)}], or end the table above it with last_row, "
            f'or keep the column as text with types = {{ {toml_key(self.name)} = "text" }},',
        )
