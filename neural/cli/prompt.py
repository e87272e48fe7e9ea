"""The prompt of `semql ask`: questions, and ways to put a wrong answer right."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.output import create_output

import semql
from neural.cli.answers import Presenter
from semql.cli.messages import report, say
from semql.display.schemas import as_text
from semql.errors import SemQLError, did_you_mean
from semql.tree import Query

if TYPE_CHECKING:
    from neural import Translation, Translator

CORRECTIONS = "corrections.jsonl"
HELP = f"""\
Type a question, or:
  :more          list the other readings of the last question
  :pick N        run reading N (or type just the number)
  :edit          edit the last SemQL and run it
  :run SEMQL     run SemQL of your own
  :save [FILE]   add the last question and the last query to FILE ({CORRECTIONS}), for fine-tuning
  :explain       show the linked words, the tree and the joins
  :schema        show the tables and keys
  :quit          leave (or Ctrl-D); Ctrl-C cancels a query"""


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _history() -> History:
    """Questions name people and amounts, so only the user may read the file."""
    try:
        folder = platformdirs.user_state_path("semql")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        open(folder / "history", "ab", opener=_private).close()
    except OSError:
        return InMemoryHistory()
    return FileHistory(folder / "history")


class Prompt:
    def __init__(self, translator: Translator, presenter: Presenter) -> None:
        self._translator, self._presenter = translator, presenter
        self._screen = create_output(always_prefer_tty=True)  # answers may be going to a file
        self._question = ""
        self._translation: Translation | None = None
        self._current: tuple[Query, str] | None = None  # the query that was last run for the question, and its SQL
        self._draft = ""  # the SemQL to edit, which may not compile
        self._commands: dict[str, Callable[[str], None]] = {
            ":more": lambda _: presenter.readings(self._last()),
            ":pick": self._pick,
            ":edit": self._edit,
            ":run": self._run,
            ":save": self._save,
            ":explain": lambda _: presenter.explanation(self._last()),
            ":schema": lambda _: say(as_text(presenter.database.schema)),
            ":help": lambda _: say(HELP),
        }

    def loop(self) -> None:
        completer = WordCompleter([*self._commands, ":quit"], sentence=True)
        session = PromptSession[str](
            "? ", history=_history(), completer=completer, complete_while_typing=False, output=self._screen
        )
        say("Ask a question. :help lists the commands, and Ctrl-D leaves.", err=True, dim=True)
        while True:
            try:
                line = session.prompt().strip()
                if line.lower() in (":quit", ":q", "quit", "exit"):
                    return
                self._handle(line)
            except EOFError:
                return
            except KeyboardInterrupt:
                say("Cancelled.", err=True)
            except SemQLError as error:
                report(error)

    def _handle(self, line: str) -> None:
        name, _, rest = line.partition(" ")
        if line.isdecimal():
            self._pick(line)
        elif name.lower() in self._commands:
            self._commands[name.lower()](rest.strip())
        elif line.startswith(":"):
            raise SemQLError(f"There is no command {name}.{did_you_mean(name, self._commands)} :help lists them.")
        elif line:
            self._ask(line)

    def _ask(self, question: str) -> None:
        self._question, self._translation, self._current, self._draft = question, None, None, ""
        translation = self._translation = self._translator.translate(question, self._presenter.database)
        self._draft = str(translation.query)
        self._presenter.answer(translation)
        self._current = translation.query, translation.sql

    def _last(self) -> Translation:
        if self._translation is None:
            raise SemQLError("There is no answer yet. Ask a question first.")
        return self._translation

    def _show(self, query: Query, sql: str) -> None:
        self._draft, self._current = str(query), None
        self._presenter.query(query, sql)
        self._current = query, sql

    def _pick(self, number: str) -> None:
        last = self._last()
        readings = [(last.query, last.sql), *((other.query, other.sql) for other in last.alternatives)]
        if number not in map(str, range(1, len(readings) + 1)):
            raise SemQLError(f"Pick a reading from 1 to {len(readings)}. :more lists them.")
        self._show(*readings[int(number) - 1])

    def _edit(self, _: str) -> None:
        self._run(PromptSession[str]("SemQL: ", output=self._screen).prompt(default=self._draft or "select "))

    def _run(self, text: str) -> None:
        self._draft, self._current = text, None
        query = semql.parse(text)
        self._show(query, semql.to_sql(query, self._presenter.database.schema))

    def _save(self, name: str) -> None:
        if not self._question or self._current is None:
            raise SemQLError("There is nothing to save. Ask a question, and run the query that answers it.")
        path = Path(os.path.expanduser(name or CORRECTIONS))
        if path.suffix.lower() != ".jsonl":  # a slip here must not append to the database or to other work
            raise SemQLError(f"Pairs are saved as JSON lines, so the file's name must end in .jsonl, unlike {path}.")
        line = json.dumps({"question": self._question, "query": self._current[1]}).encode() + b"\n"
        try:
            with open(path, "a+b", opener=_private) as file:
                file.seek(max(0, file.tell() - 1))
                file.write(b"\n" * (file.read(1) not in (b"", b"\n")) + line)
        except OSError as error:
            raise SemQLError(f"Cannot write to {path}: {error.strerror}.") from None
        say(f"Saved to {path}: {self._question}\n  {self._current[0]}", err=True)
