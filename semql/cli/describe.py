"""The commands that describe a database: `schema` and `grammar`."""

from __future__ import annotations

import click

from semql.cli.inputs import with_database
from semql.cli.output import text_format_option, write_data, write_text
from semql.database import Database


@click.command()
@with_database()
@click.option("--format", type=click.Choice(["text", "json", "mermaid"]), default="text", show_default=True)
def schema(database: Database, format: str) -> None:
    """Show the tables, columns, definitions and keys, declared and inferred."""
    from semql.display.schemas import schema_data, schema_diagram, schema_text

    if format == "json":
        write_data(schema_data(database.schema))
    else:
        click.echo(schema_diagram(database.schema) if format == "mermaid" else schema_text(database.schema))


@click.command()
@with_database(required=False)
@text_format_option
def grammar(database: Database | None, format: str) -> None:
    """Print the grammar. With DB, narrow it to that database's names, for llguidance."""
    from semql.language import grammar_text
    from semql.parser.narrowing import narrowed_grammar

    text = narrowed_grammar(database.schema) if database else grammar_text()
    if format == "json":
        write_data({"grammar": text})
    else:
        write_text(text.rstrip("\n"))
