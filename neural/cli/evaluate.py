"""`semql eval`: measure a model, or any system's predictions, on questions with known SQL."""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from semql.errors import SourceError

if TYPE_CHECKING:
    from neural.datasets import Dataset, Pair
    from neural.scoring.answers import Answer

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("eval")
@click.option("--data", required=True, metavar="DIR", help="A folder laid out as Spider's download, or one database.")
@click.option("--questions", type=_FILE, help="Questions and their SQL: JSON, JSONL or CSV.  [default: DIR/dev.json]")
@click.option("--model", metavar="FOLDER", help="A trained model.  [default: the shipped one]")
@click.option("--predictions", type=_FILE, help="Score this file in place of a model: one SQL or SemQL query a line.")
@click.option(
    "--today", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="The day that 'last month' counts from."
)
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table", show_default=True)
@click.option(
    "--report", type=_FILE, help="Write the wrong answers here: as JSON lines to a .jsonl file, else as text."
)
def evaluate(
    data: str,
    questions: Path | None,
    model: str | None,
    predictions: Path | None,
    today: datetime | None,
    form: str,
    report: Path | None,
) -> None:
    """Measure exact match and execution accuracy."""
    from tqdm import tqdm

    from neural.datasets import Dataset, read_pairs
    from neural.scoring import evaluation
    from neural.scoring.report import summary_table, wrong_answers
    from semql.output_file import OutputFile

    if model and predictions:
        raise click.UsageError("Give --model or --predictions, not both.")
    questions = _questions_file(Path(data), questions)
    pairs, dataset = read_pairs(questions), Dataset(data)
    for pair in pairs:  # a missing database should stop the run at its start
        dataset.source(pair.db_id)
    output = OutputFile(report, inputs=[questions, predictions, data]) if report else None
    answers = _answers(pairs, dataset, model, predictions, today.date() if today else None)
    with tqdm(answers, total=len(pairs), unit="question", leave=False, disable=None) as progress:
        scored = evaluation.evaluate(pairs, progress, dataset)
    for warning in scored.skipped:
        click.echo(warning, err=True)
    click.echo(json.dumps(scored.summary()) if form == "json" else summary_table(scored.summary()))
    if output:
        output.write(
            wrong_answers([*scored.outcomes, *scored.unanswerable], as_json_lines=output.path.suffix == ".jsonl")
        )


def _questions_file(data: Path, given: Path | None) -> Path:
    """A name that does not exist as it is given is looked for in the data folder."""
    if given:
        return data / given if not given.exists() and (data / given).exists() else given
    for name in ("dev.json", "questions.json", "dialogues_dev.json"):
        if (data / name).is_file():
            return data / name
    raise SourceError(f"There is no {data / 'dev.json'}. Check --data, or name a file with --questions.")


def _answers(
    pairs: list[Pair], dataset: Dataset, model: str | None, predictions: Path | None, today: date | None
) -> Iterator[Answer]:
    import neural
    from neural.scoring.answers import file_answers, model_answers

    if predictions:
        return file_answers(predictions, pairs, dataset)
    return model_answers(neural.Translator.load(model), pairs, dataset, today)
