"""`semql train`: train a model, or fine-tune one on your own pairs."""

from __future__ import annotations

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from neural.runtime.config import PRESETS
from semql.errors import SemQLError

_PARTS = ("linking", "memory", "coarse-to-fine")
_POSITIVE = click.IntRange(min=1)


def _weighted(text: str) -> tuple[Path, float]:
    path, _, weight = text.rpartition("@")
    if Path(text).exists() or not weight.replace(".", "", 1).isdecimal():
        return Path(text), 1.0
    return Path(path), float(weight)


@click.command()
@click.option(
    "--data",
    required=True,
    multiple=True,
    metavar="PATH[@WEIGHT]",
    help="A folder laid out as Spider's download, or a CSV or JSONL file of question and query. Repeatable.",
)
@click.option("--database", metavar="DB", help="The database that a file's questions are about.")
@click.option("--out", type=click.Path(path_type=Path), default="semql-model", show_default=True, help="A new folder.")
@click.option("--preset", type=click.Choice(list(PRESETS)), help="[default: fine-tune with --database, else small]")
@click.option("--model", metavar="FOLDER", help="The model to go on from.  [default for fine-tune: the shipped one]")
@click.option("--encoder", metavar="NAME", help="A pretrained BERT: a folder, or a model on huggingface.co.")
@click.option("--glove", metavar="FILE", help="For irnet-glove: GloVe's vectors, as a text file.")
@click.option("--conceptnet", metavar="FILE", help="For IRNet's linking: ConceptNet's dump, or term-concept lines.")
@click.option("--wordnet", metavar="FOLDER", help="For IRNet's linking: WordNet's dict folder.")
@click.option("--without", multiple=True, type=click.Choice(_PARTS), help="Leave out a part of IRNet. Repeatable.")
@click.option("--steps", type=_POSITIVE, help="How many batches to learn from.")
@click.option("--minutes", type=click.FloatRange(min=0, min_open=True), help="End after this much training, if sooner.")
@click.option("--workers", type=_POSITIVE, help="Processes that share the weights; one for each CPU core is fastest.")
@click.option("--seed", type=int)
def train(
    data: tuple[str, ...], database: str | None, out: Path, preset: str | None, model: str | None, **settings: Any
) -> None:
    """Train a model, or fine-tune one on your own pairs. Run the same command again to resume."""
    if model and settings["encoder"]:
        raise click.UsageError("Give --model or --encoder, not both.")
    config, without = PRESETS[preset or ("fine-tune" if database else "small")], settings.pop("without")
    if (preset == "irnet-glove" and not model) != bool(settings["glove"]):
        raise click.UsageError("--preset irnet-glove and --glove FILE go together.")
    if not config.network.is_irnet and (without or settings["conceptnet"] or settings["wordnet"]):
        raise click.UsageError("--without, --conceptnet and --wordnet are for the irnet presets.")
    if find_spec("torch") is None:
        raise SemQLError('Training needs the `train` extra. In a clone of SemQL, run: pip install ".[train]"')
    from neural.training import run
    from neural.training.data.sources import Source
    from neural.training.loop import usable_workers

    if config is PRESETS["fine-tune"] and settings["seed"] is None:  # only one process can repeat a run
        config = replace(config, workers=usable_workers())
    left_out: dict[str, Any] = {part.replace("-", "_"): False for part in without}
    config = replace(config, network=replace(config.network, **left_out))
    config = replace(config, **{name: value for name, value in settings.items() if value is not None})
    if settings["steps"] or settings["minutes"]:  # a length that the user gives replaces the preset's
        config = replace(config, passes=None, minutes=settings["minutes"])
    sources = [Source(*_weighted(text), database) for text in data]
    run.train(
        sources, out, replace(config, encoder=None) if model else config, model, lambda x: click.echo(x, err=True)
    )
