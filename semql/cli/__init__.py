"""The `semql` command. Other packages add commands through the `semql.commands` entry points."""

from __future__ import annotations

import errno
import io
import sys
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Any

import click

from semql.cli.check import check
from semql.cli.describe import grammar, schema
from semql.cli.messages import WANTS_JSON, report, wants_json
from semql.cli.queries import from_sql, run, to_sql
from semql.display.failures import redact
from semql.errors import SemQLError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

CANCELLED = 130


def _added_commands() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="semql.commands")}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *_added_commands()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        point = _added_commands().get(cmd_name)
        command: click.Command | None = point.load() if point else None
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[WANTS_JSON] = _format_in(args) == "json"
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            _prepare_streams()
            super().invoke(ctx)
            sys.stdout.flush()
        except SemQLError as error:
            report(error)
            ctx.exit(error.exit_code)
        except click.UsageError as error:
            plain = click.UsageError(redact(error.format_message()), error.ctx)  # it quotes the arguments
            if not wants_json():
                raise plain from None
            report(plain)
            ctx.exit(plain.exit_code)
        except KeyboardInterrupt:
            if wants_json():
                report(KeyboardInterrupt("Cancelled."))
            else:
                click.echo("Cancelled.", err=True)
            ctx.exit(CANCELLED)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when the reader has gone
                raise
            report(error)
            _drop_unwritten_output()
            ctx.exit(1)


def _format_in(args: list[str]) -> str | None:
    """Read before the command's options are, since a mistake among those must be reported in this format too."""
    chosen = None
    for argument, following in pairwise([*takewhile(lambda argument: argument != "--", args), ""]):
        if argument == "--format":
            chosen = following
        elif argument.startswith("--format="):
            chosen = argument.removeprefix("--format=")
    return chosen


def _prepare_streams() -> None:
    """A file or a pipe gets UTF-8 with its line ends as they are, whatever the locale, so that no cell is changed."""
    if sys.stderr is None:  # closed, so there is no one to tell
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        raise SemQLError("Standard output is closed, so there is nowhere to write the result.")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def _drop_unwritten_output() -> None:
    """On a full disk, Python would try again as it exits, and print that error too."""
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = io.StringIO()


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[to_sql, from_sql, run, check, schema, grammar],
)
@click.version_option(package_name="irnet-semql")
def main() -> None:
    """Ask a database questions in English, or in SemQL. The database is never changed.

    DB is a SQLite or DuckDB file, a CSV, Parquet, JSON lines or Excel file or a folder of them, a URL such as
    postgresql://user@host/name, or a .sql file of DDL.
    """
