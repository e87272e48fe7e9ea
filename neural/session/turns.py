"""One question of a conversation, and its answer as data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import semql
from neural.translation import Reading, Translation
from semql.compiler import explain_joins
from semql.schema import Schema

if TYPE_CHECKING:
    from semql.display.answers import Presentation


@dataclass(frozen=True)
class Turn:
    """`offered` is the model's answer, and `chosen` the one that stands: the same, another reading, or an edit.

    A follow-up's `question` begins with the questions that it follows, so that it can be saved and read alone.
    """

    question: str
    offered: Translation
    chosen: Translation

    @property
    def readings(self) -> list[Reading]:
        """The model's answer, and then its alternatives."""
        return [Reading(self.offered.query, self.offered.sql, self.offered.confidence), *self.offered.alternatives]

    def as_data(self, schema: Schema, shown: Presentation | None = None, explains: bool = False) -> dict[str, Any]:
        """All of the answer but its rows. With `shown`, the query is the one that gives the rows as they are shown."""
        chosen = self.chosen
        data = {
            "reading": chosen.reading,
            "semql": str((shown or chosen).query),
            "sql": (shown or chosen).sql,
            "confidence": float(chosen.confidence),
            "unsure": bool(chosen.unsure),
            "unused": list(chosen.unused),
            "alternatives": [reading_data(other, schema) for other in chosen.alternatives],
            "notes": [*chosen.notes, *(shown.remarks if shown else ())],
        }
        if explains:
            data["details"] = list(chosen.details)
            data["links"] = [{"text": link.text, "target": link.target, "kind": link.kind} for link in chosen.links]
            data["joins"] = explain_joins(chosen.query, schema)
        return data


def reading_data(reading: Reading, schema: Schema) -> dict[str, Any]:
    return {
        "reading": semql.to_english(reading.query, schema),
        "semql": str(reading.query),
        "sql": reading.sql,
        "confidence": float(reading.confidence),
        "note": reading.note,
    }
