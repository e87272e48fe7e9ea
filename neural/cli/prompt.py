"""The prompt of `semql ask`: a conversation, and ways to put a wrong answer right."""

from __future__ import annotations

import os
from collections.abc import Callable

import platformdirs
from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.output import create_output

from neural.cli.answers import Printer
from neural.cli.completion import Names
from neural.session import Session, Turn
from neural.session.exporting import export
from semql.cli.messages import report, say
from semql.display.schemas import definition_lines, schema_text
from semql.errors import SemQLError, did_you_mean

HELP = """\
Type a question. Tab completes names. Or type:
  :more                  list the other readings of the last question
  :pick N                run reading N (or type just the number)
  :edit                  edit the last SemQL and run it
  :run SEMQL             run SemQL of your own
  :save [FILE]           keep the last query as the answer to the last question
  :define WORD = SEMQL   say what a word means, or alone, list the definitions
  :export [FILE]         write all rows as .csv or .json, or the chart as .png, .svg, .pdf or .html
  :new                   start afresh, so that the next question follows up nothing
  :explain               show the linked words, routine notes, the tree and the joins
  :schema                show the tables and keys
  :quit                  leave (or Ctrl-D); Ctrl-C cancels a query"""
USUAL_EXPORT = "answer.csv"


def _history() -> History:
    """Questions name people and amounts, so only the user may read the file."""
    try:
        folder = platformdirs.user_state_path("semql")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(folder / "history", os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError:
        return InMemoryHistory()
    return FileHistory(folder / "history")


class Prompt:
    def __init__(self, session: Session, printer: Printer) -> None:
        self._session, self._printer = session, printer
        self._screen = create_output(always_prefer_tty=True)  # answers may be going to a file
        self._draft = ""  # the SemQL to edit, which may not compile
        self._unanswered: str | None = None  # the last question, if it was refused: `:run` can still answer it
        self._has_failed = False  # whether the last question or query gave no rows to save or export
        self._commands: dict[str, Callable[[str], None]] = {
            ":more": lambda _: printer.readings(session.current()),
            ":pick": self._pick,
            ":edit": self._edit,
            ":run": self._run,
            ":save": self._save,
            ":define": self._define,
            ":export": self._export,
            ":new": self._new,
            ":explain": lambda _: printer.explanation(session.current()),
            ":schema": lambda _: say(schema_text(session.database.schema)),
            ":help": lambda _: say(HELP),
        }

    def loop(self) -> None:
        names = Names(self._session.database, [*self._commands, ":quit"])
        lines = PromptSession[str](
            "? ", history=_history(), completer=names, complete_while_typing=False, output=self._screen
        )
        say("Ask a question. :help lists the commands, and Ctrl-D leaves.", err=True, dim=True)
        while True:
            try:
                line = lines.prompt().strip()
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
        if line.isdecimal() and len(line) < 4:  # a year is a follow-up
            self._pick(line)
        elif name.lower() in self._commands:
            self._commands[name.lower()](rest.strip())
        elif line.startswith(":"):
            raise SemQLError(f"There is no command {name}.{did_you_mean(name, self._commands)} :help lists them.")
        elif line:
            self._unanswered, self._draft, self._has_failed = line, "", True
            self._show(self._session.ask(line))

    def _show(self, turn: Turn) -> None:
        self._unanswered, self._draft, self._has_failed = None, str(turn.chosen.query), True
        self._printer.answer(turn)
        self._has_failed = False

    def _pick(self, number: str) -> None:
        self._show(self._session.pick(int(number) if number.isdecimal() and len(number) < 4 else 0))

    def _edit(self, _: str) -> None:
        names = Names(self._session.database, is_semql=True)
        editor = PromptSession[str]("SemQL: ", completer=names, complete_while_typing=False, output=self._screen)
        self._run(editor.prompt(default=self._draft or "select "))

    def _run(self, text: str) -> None:
        self._draft, self._has_failed = text, True
        self._show(self._session.edit(text, self._unanswered))

    def _save(self, name: str) -> None:
        if self._has_failed:
            raise SemQLError("There is nothing to save. Run the query that answers the question first.")
        say(self._session.save(name or None), err=True)

    def _define(self, text: str) -> None:
        name, equals, meaning = text.partition("=")
        if not text:
            say("\n".join(definition_lines(self._session.database.schema)) or "There are no definitions yet.")
        elif not (equals and name.strip() and meaning.strip()):
            raise SemQLError("Write the word, = and its SemQL, as in :define revenue = sum(orders.total).")
        else:
            say(self._session.define(name.strip().strip("\"'"), meaning), err=True)

    def _export(self, name: str) -> None:
        if self._has_failed:
            raise SemQLError("There is nothing to export, since the last question or query gave no result.")
        path = name.strip("\"'") or USUAL_EXPORT
        export(self._session.current(), self._session.database, path)
        say(f"Wrote {path}.", err=True)

    def _new(self, _: str) -> None:
        self._session.new()
        self._unanswered, self._draft, self._has_failed = None, "", False
        say("The next question starts afresh.", err=True)
