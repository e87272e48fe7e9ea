"""What the translator returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from semql import tree as t


class Reading(NamedTuple):
    """Another query that the question may mean. A `note` says how it differs, where it is offered on purpose."""

    query: t.Query
    sql: str
    confidence: float
    note: str = ""


class Link(NamedTuple):
    """Words of the question, and the table, column or cell that they name. `question[start:end]` are the words."""

    text: str
    target: str
    kind: str
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Translation:
    """`confidence` estimates the chance that the query is right, and `reading` says the query in plain English.

    `unused` are words of the question that the query does not reflect. `notes` say how the question was read, with
    any reasons for doubt first, and `details` are those of them that are routine. `guessed` pairs each word that has
    no definition with the formula that was made up for it.
    """

    query: t.Query
    sql: str
    confidence: float
    unsure: bool
    alternatives: tuple[Reading, ...] = ()
    links: tuple[Link, ...] = ()
    notes: tuple[str, ...] = ()
    reading: str = ""
    unused: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    guessed: tuple[tuple[str, str], ...] = ()
    is_follow_up: bool = False
    label: t.Query | None = field(default=None, repr=False)  # the query in the asker's words, for a follow-up to read

    @property
    def key_notes(self) -> tuple[str, ...]:
        """The notes that are worth showing unasked."""
        return tuple(note for note in self.notes if note not in self.details)
