"""What the commands are given: a database with its options, and texts as arguments or as piped lines."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from typing import IO, Any

import click

from semql.cli.messages import note, report, track
from semql.database import TIMEOUT, Database
from semql.errors import SemQLError

Command = Callable[..., None]


def with_database(
    *, runs: bool = False, required: bool = True, opens: type[Database] = Database
) -> Callable[[Command], Command]:
    """Adds the DB argument and its options. The command gets the open database as its first argument."""
    options = [
        click.argument("source", metavar="DB" if required else "[DB]", required=required),
        click.option("--schema", "schemas", metavar="NAME", multiple=True, help="Read only this schema. Repeatable."),
        click.option("--settings", metavar="FILE", help="A TOML file of keys, names, definitions and what to hide."),
        click.option("--no-values", is_flag=True, help="Read no cells to recognise values or to confirm keys."),
        click.option("--no-infer-keys", is_flag=True, help="Use only the declared foreign keys."),
    ]
    if runs:
        help = "How long a query may take; 0 for no limit."
        options.append(click.option("--timeout", default=TIMEOUT, show_default=True, metavar="SECONDS", help=help))

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def opened(source: str | None, no_values: bool, no_infer_keys: bool, **rest: Any) -> None:
            given = {name: rest.pop(name) for name in ("schemas", "settings", "timeout") if name in rest}
            if source is None:
                return command(None, **rest)
            with opens(source, values=not no_values, infer_keys=not no_infer_keys, track=track, **given) as database:
                for text in database.notes:
                    note(text)
                return command(database, **rest)

        decorated: Command = opened
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def has_terminal() -> bool:
    """Whether someone can type. Python gives None for a stream that was closed when it started."""
    return sys.stdin is not None and sys.stdin.isatty()


def piped_input(what: str) -> IO[str]:
    if sys.stdin is None:
        raise click.UsageError(f"Standard input is closed. Give a {what}, or pipe in one a line.")
    if has_terminal():
        raise click.UsageError(f"Give a {what}, or pipe in one a line.")
    return click.open_file("-", encoding="utf-8-sig", errors="surrogateescape")


def for_each(text: str | None, what: str, handle: Callable[[str], None]) -> None:
    """Handles the text, or without one each line of piped input. A bad line does not stop the rest."""
    if text is not None:
        return handle(_checked(text, what))
    codes = []
    for number, line in enumerate(piped_input(what), 1):
        try:
            if line.strip():
                handle(_checked(line, what))
                codes.append(0)
        except SemQLError as error:
            report(error, input_line=number)
            codes.append(error.exit_code)
    if not codes:
        raise SemQLError(f"The input is empty. Give a {what}, or pipe in one a line.")
    if any(codes):
        raise click.exceptions.Exit(min(filter(None, codes)))
    return None


def _checked(text: str, what: str) -> str:
    if not text.strip():
        raise SemQLError(f"The {what} is empty.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise SemQLError(f"The {what} is not UTF-8 text.") from None
    return text.strip()
