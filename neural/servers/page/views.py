"""What the page shows, as data. The browser puts every text in it on the page as text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from neural.answer import doubts, worth_a_look
from neural.session import Turn
from neural.session.turns import reading_data
from neural.translation import Translation
from semql.display.answers import Presentation
from semql.display.charts import Chart, svg_element
from semql.display.escaping import printable
from semql.display.tables import readable_columns
from semql.printer import quote
from semql.schema import Schema

if TYPE_CHECKING:
    from semql.database import Database
    from semql.database.engines.base import Row

LONGEST_CELL = 2000  # characters; a download holds the rest


def database_view(database: Database) -> dict[str, Any]:
    schema = database.schema
    tables = [
        {
            "name": printable(table.full_name),
            "is_view": table.is_view,
            "columns": [{"name": printable(column.name), "kind": column.kind} for column in table.columns],
            "semql": f"select {'.'.join(quote(part) for part in (table.namespace, table.name) if part)}.*",
        }
        for table in sorted(schema.tables, key=lambda table: table.is_view)
    ]
    return {
        "name": printable(PurePath(database.label).name or database.label),
        "has_rows": database.has_rows,
        "notes": [printable(note) for note in database.notes],
        "tables": tables,
        "definitions": [{"name": name, "meaning": str(meaning)} for name, meaning in schema.definitions.items()],
    }


def typing_view(question: str, found: Translation) -> dict[str, Any]:
    return {
        "reading": printable(found.reading),
        "unsure": bool(found.unsure),
        "unused": found.unused,
        "is_follow_up": found.is_follow_up,
        "pieces": marked_pieces(question, found),
    }


def marked_pieces(question: str, found: Translation) -> list[dict[str, str]]:
    """The question in pieces. Each is plain, or is marked as a `name`, as a `value`, or as `unused`."""
    marks = [("", "")] * len(question)
    for link in reversed(found.links):
        cell = link.target.partition(" = ")[2].strip("'\"")
        if not cell or _place_of(cell, found.reading):  # "per month" matches a person called Per by accident
            mark = ("value" if cell else "name", link.target)
            marks[link.start : link.end] = [mark] * len(marks[link.start : link.end])
    for words in found.unused:
        if place := _place_of(words, question):
            marks[place.start() : place.end()] = [("unused", "")] * len(place[0])
    pieces: list[dict[str, str]] = []
    for letter, (kind, target) in zip(question, marks, strict=True):
        if pieces and (pieces[-1]["mark"], pieces[-1]["target"]) == (kind, target):
            pieces[-1]["text"] += letter
        else:
            pieces.append({"text": letter, "mark": kind, "target": target})
    return pieces


def _place_of(words: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text)


def turn_view(turn: Turn, schema: Schema) -> dict[str, Any]:
    chosen = turn.chosen
    data = turn.as_data(schema, explains=True)
    offered = {place + 2 for place in worth_a_look(chosen)}
    readings = [
        reading_data(reading, schema) | {"number": number, "is_offered": number in offered}
        for number, reading in enumerate(turn.readings, 1)
        if reading.query != chosen.query
    ]
    del data["alternatives"]
    return data | {
        "reading": printable(chosen.reading),
        "question": turn.question,
        "notes": chosen.key_notes,
        "doubts": doubts(chosen),
        "readings": readings,
        "guessed": [{"name": name, "meaning": meaning} for name, meaning in chosen.guessed],
        "is_follow_up": turn.offered.is_follow_up,
        "is_corrected": chosen is not turn.offered,
    }


def table_view(shown: Presentation, rows: Sequence[Row], is_whole: bool) -> dict[str, Any]:
    """A NULL stays null, so that the page can tell it from the text."""
    columns = readable_columns(shown.fields, rows)
    return {
        "columns": [
            {"heading": printable(field.heading), "aligns_right": to_the_right}
            for field, (_, to_the_right) in zip(shown.fields, columns, strict=True)
        ],
        "rows": [
            [None if cell is None else _cut(texts[at]) for cell, (texts, _) in zip(row, columns, strict=True)]
            for at, row in enumerate(rows)
        ],
        "is_whole": is_whole,
    }


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else text[: LONGEST_CELL - 1] + "…"


def chart_summary(chart: Chart) -> dict[str, Any]:
    """One big number needs no drawing: the page sets it as text."""
    plot = chart.plot
    summary = {"kind": plot.kind, "measure": plot.measure, "note": plot.note}
    return summary | {"number": plot.series[0].texts[0], "label": plot.labels[0]} if plot.kind == "number" else summary


def chart_view(chart: Chart, width: int) -> dict[str, Any]:
    from semql.display.charts.drawing import draw

    picture = draw(chart.plot, "svg", width, transparent=True)
    return {"svg": svg_element(picture.data), "points": [point._asdict() for point in picture.points]}
