"""Text for the terminal: nothing in it can drive the terminal, and no message shows a password."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import click

from semql.display.escaping import printable
from semql.display.failures import error_data, redact

PATIENCE = 0.5  # seconds
WANTS_JSON = "semql.wants_json"  # in click's `meta`: whether the command was given `--format json`


def say(text: str = "", *, err: bool = False, **style: Any) -> None:
    safe = printable(text, keep="\n\t")
    click.echo(click.style(safe, **style) if style else safe, err=err)


def wants_json() -> bool:
    context = click.get_current_context(silent=True)
    return bool(context and context.meta.get(WANTS_JSON))


def report(error: BaseException, input_line: int | None = None) -> None:
    """On standard error: a sentence, or under `--format json` an object on one line."""
    if wants_json():
        place = {} if input_line is None else {"input_line": input_line}
        click.echo(json.dumps(error_data(error) | place), err=True)
    else:
        place_in_words = "" if input_line is None else f"input line {input_line}: "
        say(f"Error: {place_in_words}{redact(str(error))}", err=True)


def note(text: str) -> None:
    """Under `--format json`, each line of standard error is an object."""
    say(json.dumps({"note": text}) if wants_json() else f"Note: {text}", err=True)


def track(items: list[Any]) -> Iterable[Any]:
    """A progress bar on a terminal, once the work has taken a while."""
    return _tracked(items) if sys.stderr.isatty() else items


def _tracked(items: list[Any]) -> Iterator[Any]:
    from tqdm import tqdm

    yield from tqdm(items, "Reading values", leave=False, delay=PATIENCE)
