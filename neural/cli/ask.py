"""The `semql ask` command."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import click

import neural
from semql.cli.inputs import for_each, has_terminal, with_database
from semql.cli.messages import report
from semql.cli.output import format_option, max_rows_option
from semql.database import Database
from semql.errors import ModelError

if TYPE_CHECKING:
    from neural import Translator
    from semql.output_file import OutputFile

model_option = click.option("--model", metavar="FOLDER", help="A model of your own.")


@click.command()
@with_database(runs=True)
@click.argument("question", required=False)
@format_option
@max_rows_option
@click.option("--chart", metavar="FILE", help="Also write a chart: .png, .svg, .pdf or .html.")
@click.option("--explain", is_flag=True, help="Show the linked words, routine notes, the joins and the other readings.")
@click.option("--no-run", is_flag=True, help="Print only the SQL.")
@model_option
def ask(
    database: Database,
    question: str | None,
    format: str,
    max_rows: int,
    chart: str | None,
    explain: bool,
    no_run: bool,
    model: str | None,
) -> None:
    """Answer a question in English.

    Without QUESTION, answer each line of piped input, or open a prompt.
    """
    from neural.cli.answers import Printer
    from neural.session import Session

    if chart is not None and (question is None or no_run):
        raise click.UsageError("--chart needs one QUESTION that is run. At the prompt, use :export FILE.png.")
    chart_file = None if chart is None else _chart_file(chart, database)
    printer = Printer(database, format, max_rows, explain, not no_run, chart_file)
    if question is None and has_terminal():
        from neural.cli.prompt import Prompt

        Prompt(Session(neural.Translator.load(model), database), printer).loop()
        return

    @cache
    def translator() -> Translator:
        """Loaded for the first good question. A model that cannot be loaded ends the command, and not just one line."""
        try:
            return neural.Translator.load(model)
        except ModelError as error:
            report(error)
            raise click.exceptions.Exit(error.exit_code) from None

    # Each piped question stands alone, so that its answer does not depend on the line before it.
    for_each(question, "question", lambda text: printer.answer(Session(translator(), database).ask(text)))


def _chart_file(name: str, database: Database) -> OutputFile:
    """A bad name is refused before the model is loaded."""
    from semql.display.charts import format_of
    from semql.output_file import OutputFile

    format_of(name)
    return OutputFile(name, database.inputs)
