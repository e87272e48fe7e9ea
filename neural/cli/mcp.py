"""The `semql mcp` command."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec

import click

import neural
from neural.cli.ask import model_option
from semql.cli.inputs import with_database
from semql.cli.messages import note
from semql.database.guarded import GuardedDatabase
from semql.errors import SemQLError


@click.command()
@with_database(runs=True, opens=GuardedDatabase)
@click.option(
    "--max-rows",
    type=click.IntRange(1, 1000),
    default=100,
    show_default=True,
    metavar="N",
    help="Rows that a result holds.",
)
@model_option
def mcp(database: GuardedDatabase, max_rows: int, model: str | None) -> None:
    """Serve the database to an agent by the Model Context Protocol, on standard input and output."""
    if find_spec("mcp") is None:
        raise SemQLError('The MCP server needs its SDK. Install it with: pip install "irnet-semql[mcp]"')
    from neural.servers.mcp import make_server

    if database.withheld:
        note(f"Not served, since they would expose secrets or filtered rows: {', '.join(database.withheld)}.")
    load_translator = cache(lambda: neural.Translator.load(model))
    if model is not None:
        load_translator()  # so that a wrong folder is an error now
    make_server(database, load_translator, max_rows).run()
