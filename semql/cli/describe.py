"""The commands that describe a database: `schema` and `grammar`."""

from __future__ import annotations

import json

import click

from semql.cli.inputs import with_database
from semql.cli.queries import write_query
from semql.database import Database


@click.command()
@with_database()
@click.option("--format", type=click.Choice(["text", "json", "mermaid"]), default="text", show_default=True)
def schema(database: Database, format: str) -> None:
    """Show the tables, columns and keys, declared and inferred."""
    from semql.display import schemas as describe

    if format == "json":
        click.echo(json.dumps(describe.as_data(database.schema)))
    else:
        click.echo((describe.as_mermaid if format == "mermaid" else describe.as_text)(database.schema))


@click.command()
@with_database(required=False)
def grammar(database: Database | None) -> None:
    """Print the grammar. With DB, narrow it to that database's names, for llguidance."""
    from semql.language import grammar_text
    from semql.parser.narrowing import narrowed_grammar

    write_query((narrowed_grammar(database.schema) if database else grammar_text()).rstrip("\n"))
