"""Every error that SemQL raises on purpose is a `SemQLError`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from semql.tree import Query


class SemQLError(Exception):
    """The root of all errors. `exit_code` is what the command line exits with."""

    exit_code = 1


class ParseError(SemQLError):
    """Text that is not SemQL, or not SQL. The message shows the line with a caret under the place."""

    def __init__(self, problem: str, text: str = "", position: int = 0) -> None:
        super().__init__(problem, text, position)
        self.line = text.count("\n", 0, position) + 1
        self.column = position - text.rfind("\n", 0, position)

    def __str__(self) -> str:
        problem, text, _ = self.args
        start = max(0, self.column - 61)
        shown = "".join(c if c.isprintable() else " " for c in text.split("\n")[self.line - 1][start : start + 100])
        caret = " " * (self.column - 1 - start) + "^"
        return f"Line {self.line}, column {self.column}: {problem}\n  {shown.rstrip()}\n  {caret}"


class LimitError(SemQLError):
    """Input past a documented limit."""


class UnknownNameError(SemQLError):
    """A table, column or output name that does not exist, or that fits several."""


class CompileError(SemQLError):
    """A query that parses but has no meaning, such as an aggregate of an aggregate."""


class UnsupportedError(SemQLError):
    """A construct that cannot be translated exactly."""


class NoJoinPathError(CompileError):
    """No foreign keys connect the tables that a query names."""


class AmbiguousJoinError(CompileError):
    """Several join trees fit equally well. `choices` holds the complete query for each."""

    def __init__(self, problem: str, choices: Sequence[Query]) -> None:
        super().__init__(problem, choices)
        self.choices = tuple(choices)

    def __str__(self) -> str:
        return "\n  ".join([self.args[0], *map(str, self.choices)])


class SourceError(SemQLError):
    """A database, schema or data file that cannot be opened or read."""


class ExecutionError(SemQLError):
    """The database refused, interrupted or lost a query."""


class ModelError(SemQLError):
    """A model folder that cannot be loaded."""


class UnanswerableError(SemQLError):
    """A question that is not about this database, asks for a change, or needs more than the language can say."""

    exit_code = 3


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence with the known names closest to `name`, or nothing. It starts with a space."""
    from difflib import get_close_matches

    spellings = {candidate.casefold(): candidate for candidate in known}
    close = [spellings[match] for match in get_close_matches(name.casefold()[:200], spellings, n=3)]
    return f" Did you mean {' or '.join(close)}?" if close else ""
