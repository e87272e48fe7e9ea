"""A translation as the terminal shows it: its doubts first, then its queries, its explanation and its rows."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from semql import tree as t
from semql.cli.messages import say
from semql.cli.output import write_rows
from semql.cli.queries import write_query
from semql.database import Database
from semql.display.escaping import printable

if TYPE_CHECKING:
    from neural import Translation


@dataclass
class Presenter:
    database: Database
    format: str = "table"
    max_rows: int = 100
    explain: bool = False
    runs: bool = True

    def _remark(self, text: str = "", **style: Any) -> None:
        """Only a table shares standard output with words: anything else is for a program to read."""
        say(text, err=self.format != "table" or not self.runs, **style)

    def answer(self, translation: Translation) -> None:
        fields = self._fields(translation)
        if self.format != "json":
            self._doubts(translation)
            if self.explain:
                self.explanation(translation)
        self.query(translation.query, translation.sql, fields)

    def query(self, query: t.Query, sql: str, fields: dict[str, Any] | None = None) -> None:
        fields = {"semql": str(query), "sql": sql} | (fields or {})
        if not self.runs:
            click.echo(json.dumps(fields)) if self.format == "json" else write_query(sql)
            return
        if self.format != "json":
            self._remark(f"SemQL: {printable(str(query))}\nSQL:   {printable(sql)}\n")
        if self.database.has_rows:
            write_rows(self.database, sql, self.format, self.max_rows, fields)
        elif self.format == "json":
            click.echo(json.dumps(fields | {"columns": None, "rows": None}))
        else:
            self._remark("No rows: this file only describes a schema.")

    def _fields(self, translation: Translation) -> dict[str, Any]:
        alternatives = [
            {"semql": str(other.query), "sql": other.sql, "confidence": float(other.confidence), "note": other.note}
            for other in translation.alternatives
        ]
        fields = {
            "confidence": float(translation.confidence),
            "unsure": bool(translation.unsure),
            "alternatives": alternatives,
            "notes": list(translation.notes),
        }
        if self.explain:
            fields["links"] = [{"text": k.text, "target": k.target, "kind": k.kind} for k in translation.links]
            fields["joins"] = self._joins(translation)
        return fields

    def _doubts(self, translation: Translation) -> None:
        if translation.unsure:
            self._remark(
                f"I am not sure of this answer (confidence {translation.confidence:.0%}).", bold=True, fg="yellow"
            )
        offered = any(other.note for other in translation.alternatives)
        if (translation.unsure or offered) and translation.alternatives and not self.explain:
            self.readings(translation, noted_only=not translation.unsure)
        for note in translation.notes:
            self._remark(f"Note: {printable(note)}")

    def readings(self, translation: Translation, noted_only: bool = False) -> None:
        """Numbered from 2, since the answer itself is reading 1."""
        self._remark("Other readings:" if translation.alternatives else "There is no other reading.")
        for number, other in enumerate(translation.alternatives, 2):
            if other.note or not noted_only:
                about = other.note or f"{other.confidence:.0%}"
                self._remark(printable(f"  {number}. {other.query}  ({about})"))
        self._remark()

    def explanation(self, translation: Translation) -> None:
        sections = {
            "Words": [f'"{link.text}" -> {link.target}  ({link.kind})' for link in translation.links],
            "Tree": list(outline(translation.query)),
            "Joins": self._joins(translation),
        }
        for title, lines in sections.items():
            self._remark(f"{title}:", bold=True)
            self._remark("\n".join(f"  {printable(line)}" for line in lines or ["none"]))
        self._remark(f"Confidence: {translation.confidence:.0%}", bold=True)
        self.readings(translation)

    def _joins(self, translation: Translation) -> list[str]:
        from semql.compiler import explain_joins

        return explain_joins(translation.query, self.database.schema)


def outline(node: t.Node, role: str = "", indent: str = "") -> Iterator[str]:
    """The tree, one node a line, each with the part that it plays in its parent."""
    fields = {name: getattr(node, name) for name in node.__match_args__}
    if isinstance(node, t.Path | t.Star | t.CountRows) or not any(node.children()):
        yield f"{indent}{role}{node}"
        return
    words = [
        name if value is True else str(value)
        for name, value in fields.items()
        if value and isinstance(value, str | int)
    ]
    yield f"{indent}{role}{' '.join([type(node).__name__, *words])}"
    for name, value in fields.items():
        for child in value if isinstance(value, tuple) else [value]:
            if isinstance(child, t.Node):
                yield from outline(child, f"{name}: " * isinstance(node, t.Select), indent + "  ")
