"""The `semql ask` command."""

from __future__ import annotations

import sys
from functools import cache
from typing import TYPE_CHECKING

import click

import neural
from neural.cli.answers import Presenter
from semql.cli.inputs import for_each, with_database
from semql.cli.messages import report
from semql.cli.output import format_option, max_rows_option
from semql.database import Database
from semql.errors import ModelError

if TYPE_CHECKING:
    from neural import Translator


@click.command()
@with_database(runs=True)
@click.argument("question", required=False)
@format_option
@max_rows_option
@click.option("--explain", is_flag=True, help="Show the linked words, the tree, the joins and the other readings.")
@click.option("--no-run", is_flag=True, help="Print only the SQL.")
@click.option("--model", metavar="FOLDER", help="A model of your own.")
def ask(
    database: Database, question: str | None, format: str, max_rows: int, explain: bool, no_run: bool, model: str | None
) -> None:
    """Answer a question in English.

    Without QUESTION, answer each line of piped input, or open a prompt.
    """
    presenter = Presenter(database, format, max_rows, explain, not no_run)
    if question is None and sys.stdin.isatty():
        from neural.cli.prompt import Prompt

        Prompt(neural.Translator.load(model), presenter).loop()
        return

    @cache
    def translator() -> Translator:
        """Loaded for the first good question. A model that cannot be loaded ends the command, and not just one line."""
        try:
            return neural.Translator.load(model)
        except ModelError as error:
            report(error)
            raise click.exceptions.Exit(error.exit_code) from None

    for_each(question, "question", lambda text: presenter.answer(translator().translate(text, database)))
