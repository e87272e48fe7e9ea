"""Text for the terminal: nothing in it can drive the terminal, and no message shows a password."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import click

from semql.display.escaping import printable

PATIENCE = 0.5  # seconds


def redact(text: str) -> str:
    """For messages that quote an argument, which may be a URL given in the wrong place."""
    return re.sub(r"(?i)(://?[^:/\s]*:)\S*(?=@|$)|(passw(?:or)?d=)[^&\s]*", r"\1\2***", text, flags=re.MULTILINE)


def say(text: str = "", *, err: bool = False, **style: Any) -> None:
    safe = printable(text, keep="\n\t")
    click.echo(click.style(safe, **style) if style else safe, err=err)


def report(error: Exception, prefix: str = "") -> None:
    say(f"Error: {prefix}{redact(str(error))}", err=True)


def track(items: list[Any]) -> Iterable[Any]:
    """A progress bar on a terminal, once the work has taken a while."""
    return _tracked(items) if sys.stderr.isatty() else items


def _tracked(items: list[Any]) -> Iterator[Any]:
    from tqdm import tqdm

    yield from tqdm(items, "Reading values", leave=False, delay=PATIENCE)
