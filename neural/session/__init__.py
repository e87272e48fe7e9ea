"""A conversation with one database. The prompt and the page only show what this layer gives them."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import semql
from neural.grounding.saved.file import save_pair
from neural.session.turns import Turn
from neural.translation import Translation
from semql.errors import SemQLError, SourceError

if TYPE_CHECKING:
    from neural.translator import Translator
    from semql.database import Database

__all__ = ["Session", "Turn"]

CORRECTIONS = "corrections.jsonl"


class Session:
    """`last` is the turn that the next question may follow up, and that `pick`, `edit` and `save` act on.

    Nothing here runs a query: give a turn's query to `semql.display.answers.present` for its rows.
    """

    def __init__(self, translator: Translator, database: Database, last: Turn | None = None) -> None:
        self.translator, self.database, self.last = translator, database, last

    def read(self, question: str) -> Translation:
        """How the question would be read now. The conversation stays as it is."""
        return self.translator.translate(question, self.database, after=self.last.chosen if self.last else None)

    def ask(self, question: str) -> Turn:
        """A question that is refused leaves the conversation as it is."""
        found = self.read(question)
        if self.last and found.is_follow_up:
            question = ", ".join(filter(None, (self.last.question.rstrip(" ?."), question)))
        self.last = Turn(question, found, found)
        return self.last

    def new(self) -> None:
        self.last = None

    def current(self) -> Turn:
        if self.last is None:
            raise SemQLError("There is no answer yet. Ask a question first.")
        return self.last

    def pick(self, number: int) -> Turn:
        """Takes another reading of the last question. The model's own answer is reading 1."""
        turn = self.current()
        if not 1 <= number <= len(turn.readings):
            raise SemQLError(f"Pick a reading from 1 to {len(turn.readings)}.")
        chosen = turn.offered if number == 1 else self._stated(turn.readings[number - 1].query)
        self.last = Turn(turn.question, turn.offered, chosen)
        return self.last

    def edit(self, text: str, question: str | None = None) -> Turn:
        """Takes SemQL of the user's own as the answer to the last question, or to `question`, which had none."""
        chosen = self._stated(semql.parse(text))
        if question is None and self.last:
            self.last = Turn(self.last.question, self.last.offered, chosen)
        else:
            self.last = Turn(question or "", chosen, chosen)
        return self.last

    def _stated(self, query: semql.tree.Query) -> Translation:
        schema = self.database.schema
        return Translation(query, semql.to_sql(query, schema), 1.0, False, reading=semql.to_english(query, schema))

    def save(self, path: str | os.PathLike[str] | None = None) -> str:
        """Keeps the last question with its chosen query, by default where it holds at once. Says what it did."""
        if self.last is None or not self.last.question:
            raise SemQLError("There is nothing to save. Ask a question, and run the query that answers it.")
        target = self._usual_examples() if path is None else Path(path).expanduser()
        save_pair(target, self.last.question, self.last.chosen.query, self.database)
        saved = f'Saved "{self.last.question}" to {target}.'
        if self.database.examples and self.database.examples.resolve() == target.resolve():
            return f"{saved} It holds from now on."
        return f"{saved} To use it in answers, name that file as `examples` in the settings."

    def _usual_examples(self) -> Path:
        """A server with no settings, or a database in a folder that cannot be written, has no place of its own."""
        if self.database.settings_path is None:
            return Path(CORRECTIONS)
        try:
            return self.database.keep_examples()
        except SourceError:
            return Path(CORRECTIONS)

    def define(self, name: str, meaning: str) -> str:
        """Adds a definition to the settings, where it holds at once. Says what it did."""
        path = self.database.define(name, meaning)
        return f'Defined "{name.strip()}" in {path}.'
