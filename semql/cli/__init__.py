"""The `semql` command. Other packages add commands through the `semql.commands` entry points."""

from __future__ import annotations

import errno
import io
import sys
from typing import TYPE_CHECKING, Any

import click

from semql.cli.describe import grammar, schema
from semql.cli.messages import redact, report
from semql.cli.queries import from_sql, run, to_sql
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

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except SemQLError as error:
            report(error)
            ctx.exit(error.exit_code)
        except click.UsageError as error:  # which quotes the arguments
            raise click.UsageError(redact(error.format_message()), error.ctx) from None
        except KeyboardInterrupt:
            click.echo("Cancelled.", err=True)
            ctx.exit(CANCELLED)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when the reader has gone
                raise
            report(error)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[to_sql, from_sql, run, schema, grammar],
)
@click.version_option(package_name="irnet-semql")
def main() -> None:
    """Ask a database questions in English, or in SemQL. The database is never changed.

    DB is a SQLite or DuckDB file, a URL such as postgresql://user@host/name, or a .sql file of DDL.
    """
