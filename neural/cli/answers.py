"""An answer in the terminal: its reading first, then its queries and rows, and any doubt last, where the eye ends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

import semql
from neural.answer import doubts, worth_a_look
from neural.session import Turn
from semql import tree as t
from semql.cli.messages import say
from semql.cli.output import write_data, write_rows, write_text
from semql.compiler import explain_joins
from semql.database import Database
from semql.display import charts
from semql.display.answers import Presentation, present
from semql.display.escaping import printable
from semql.errors import SemQLError
from semql.output_file import OutputFile


@dataclass
class Printer:
    database: Database
    format: str = "table"
    max_rows: int = 100
    explains: bool = False
    runs: bool = True
    chart_file: OutputFile | None = None

    def _remark(self, text: str = "", **style: Any) -> None:
        """Only a table shares standard output with words: anything else is for a program to read."""
        say(printable(text), err=self.format != "table" or not self.runs, **style)

    def answer(self, turn: Turn) -> None:
        is_for_reading = self.format != "json"
        if is_for_reading:
            self._remark(turn.chosen.reading, bold=True)
        shown = present(turn.chosen.query, self.database) if self.runs else None
        if is_for_reading and shown:
            self._remark(f"SemQL: {shown.query}", dim=True)
            self._remark(f"SQL:   {shown.sql}", dim=True)
            self._remark()
        if is_for_reading and self.explains:
            self.explanation(turn)
        chart = self._result(turn, shown)
        if is_for_reading:
            self._closing(turn, shown)
        if self.chart_file:
            if chart is None:
                raise SemQLError(charts.NO_CHART)
            self.chart_file.write_bytes(chart.to_bytes(charts.format_of(self.chart_file.path)))

    def _result(self, turn: Turn, shown: Presentation | None) -> charts.Chart | None:
        """Prints what is for standard output, and gives the chart if one was asked for."""
        about = turn.as_data(self.database.schema, shown, self.explains) if self.format == "json" else {}
        if shown and self.database.has_rows:
            with shown.stream(self.database) as rows:
                first = list(islice(rows, charts.MOST_POINTS + 1)) if self.chart_file else []
                write_rows(shown.fields, chain(first, rows), self.format, self.max_rows, about)
            return charts.chart_of(shown, first, turn.chosen.reading) if first else None
        if self.format == "json":
            write_data(about | {"columns": None, "rows": None} if shown else about)
        elif shown:
            self._remark("No rows: this file only describes a schema.")
        else:
            write_text(turn.chosen.sql)
        return None

    def _closing(self, turn: Turn, shown: Presentation | None) -> None:
        chosen = turn.chosen
        notes = [*(shown.remarks if shown else ()), *chosen.key_notes]
        others = [] if self.explains else worth_a_look(chosen)
        if notes or others or doubts(chosen):
            self._remark()
        if others:
            self._remark("Other readings:")
            for place in others:
                self._reading(turn, place + 2, with_semql=False)
        for note in notes:
            self._remark(f"Note: {note}")
        for doubt in doubts(chosen):
            self._remark(doubt, bold=True, fg="yellow")

    def readings(self, turn: Turn) -> None:
        """Numbered from 2, since the answer itself is reading 1."""
        self._remark("Other readings:" if turn.offered.alternatives else "There is no other reading.")
        for number in range(2, len(turn.readings) + 1):
            self._reading(turn, number, with_semql=True)
        self._remark()

    def _reading(self, turn: Turn, number: int, with_semql: bool) -> None:
        other = turn.readings[number - 1]
        remark = other.note or f"{other.confidence:.0%}"
        self._remark(f"  {number}. {semql.to_english(other.query, self.database.schema)}  ({remark})")
        if with_semql:
            self._remark(f"     {other.query}", dim=True)

    def explanation(self, turn: Turn) -> None:
        chosen = turn.chosen
        sections = {
            "Words": [f'"{link.text}" -> {link.target}  ({link.kind})' for link in turn.offered.links],
            "Details": list(chosen.details),
            "Tree": list(outline(chosen.query)),
            "Joins": explain_joins(chosen.query, self.database.schema),
        }
        for title, lines in sections.items():
            self._remark(f"{title}:", bold=True)
            for line in lines or ["none"]:
                self._remark(f"  {line}")
        self._remark(f"Confidence: {chosen.confidence:.0%}", bold=True)
        self.readings(turn)


def outline(node: t.Node, role: str = "", indent: str = "") -> Iterator[str]:
    """The tree, one node a line, each with the part that it plays in its parent."""
    if isinstance(node, t.Path | t.Star | t.CountRows) or not any(node.children()):
        yield f"{indent}{role}{node}"
        return
    parts = {name: getattr(node, name) for name in node.__match_args__}
    words = [
        name if part is True else str(part) for name, part in parts.items() if part and isinstance(part, str | int)
    ]
    yield f"{indent}{role}{' '.join([type(node).__name__, *words])}"
    for name, part in parts.items():
        for child in part if isinstance(part, tuple) else [part]:
            if isinstance(child, t.Node):
                yield from outline(child, f"{name}: " if isinstance(node, t.Select) else "", indent + "  ")
