"""What Tab completes at the prompt: commands, file names, and the names of tables, columns and definitions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from semql.database import Database
from semql.display.escaping import printable
from semql.printer import quote
from semql.schema import Schema

_TAKE_SEMQL = (":run", ":define")
_TAKE_A_FILE = (":save", ":export")
_SEMQL_NAME = re.compile(r'(?:(?:\w+|"[^"]*")\.)*(?:\w*|"[^"]*)$')
_LONGEST_NAME = 4  # words


class Names(Completer):
    """With `is_semql`, the whole line is SemQL, as when a query is being edited."""

    def __init__(self, database: Database, commands: Iterable[str] = (), is_semql: bool = False) -> None:
        self._database, self._commands, self._is_semql = database, list(commands), is_semql

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line, schema = document.text_before_cursor, self._database.schema
        command, space, rest = line.partition(" ")
        if line.startswith(":") and not space:
            yield from _starting_with(line, self._commands)
        elif command.lower() in _TAKE_A_FILE:
            yield from PathCompleter(expanduser=True).get_completions(Document(rest), complete_event)
        elif self._is_semql or command.lower() in _TAKE_SEMQL:
            yield from _in_semql(line, schema)
        else:
            yield from _in_question(line, schema)


def _starting_with(typed: str, names: Iterable[str]) -> list[Completion]:
    start = typed.casefold().replace('"', "")
    fitting = (name for name in dict.fromkeys(names) if name.casefold().replace('"', "").startswith(start))
    return [Completion(name, -len(typed)) for name in fitting if name == printable(name)]


def _in_semql(line: str, schema: Schema) -> list[Completion]:
    """A table first, and after its dot a column."""
    found = _SEMQL_NAME.search(line)
    typed = found[0] if found else ""
    tables = {".".join(quote(part) for part in (table.namespace, table.name) if part): table for table in schema.tables}
    names = [*tables, *(quote(name, bare=True) for name in schema.definitions)]
    if "." in typed:
        names += [f"{name}.{quote(column.name)}" for name, table in tables.items() for column in table.columns]
    return _starting_with(typed, names)


def _in_question(line: str, schema: Schema) -> list[Completion]:
    """A name may have several words, so the longest end of the line that starts one counts."""
    names = [*schema.definitions, *(table.readable or table.name for table in schema.tables)]
    names += [column.readable or column.name for table in schema.tables for column in table.columns]
    for word in list(re.finditer(r"\w+", line))[-_LONGEST_NAME:]:
        if found := _starting_with(line[word.start() :], names):
            return found
    return []
