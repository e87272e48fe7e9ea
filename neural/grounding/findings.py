"""What grounding has to say about one query."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field


class UnfitValueError(Exception):
    """A value that its column cannot hold, such as a name compared with a price. `said` is that value, if any."""

    def __init__(self, message: str, said: str = "") -> None:
        super().__init__(message)
        self.said = said


@dataclass
class Findings:
    """`doubts` and `unused` make an answer unsure. `notes` matter to the asker, and `details` are routine.

    `counts` say how the values fitted, as evidence for ranking. `used` holds the places of words that mending used.
    """

    doubts: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    used: set[int] = field(default_factory=set)
