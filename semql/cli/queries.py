"""The commands that take a query: `to-sql`, `from-sql` and `run`."""

from __future__ import annotations

from dataclasses import replace

import click

import semql
from semql.cli.inputs import for_each, with_database
from semql.cli.output import format_option, max_rows_option, text_format_option, write_data, write_rows, write_text
from semql.database import Database


@click.command("to-sql")
@with_database()
@click.argument("query", metavar="[SEMQL]", required=False)
@click.option("--dialect", metavar="NAME", help="The SQL to write, such as postgres. By default, the database's own.")
@click.option("--pretty", is_flag=True, help="Write the SQL on several lines.")
@text_format_option
def to_sql(database: Database, query: str | None, dialect: str | None, pretty: bool, format: str) -> None:
    """Compile SemQL to SQL. Without SEMQL, compile each line of piped input."""

    def compile_one(text: str) -> None:
        tree = semql.parse(text)
        sql = semql.to_sql(tree, database.schema, dialect, pretty=pretty)
        if format == "json":
            write_data({"semql": str(tree), "sql": sql, "reading": semql.to_english(tree, database.schema)})
        else:
            write_text(sql)

    for_each(query, "query", compile_one)


@click.command("from-sql")
@with_database()
@click.argument("sql", required=False)
@click.option("--dialect", metavar="NAME", help="The SQL to read, such as postgres. By default, the database's own.")
@text_format_option
def from_sql(database: Database, sql: str | None, dialect: str | None, format: str) -> None:
    """Lift SQL to SemQL. Without SQL, lift each line of piped input."""

    def lift_one(text: str) -> None:
        tree = semql.from_sql(text, database.schema, dialect)
        if format == "json":
            write_data({"semql": str(tree), "sql": text, "reading": semql.to_english(tree, database.schema)})
        else:
            write_text(str(tree))

    for_each(sql, "query", lift_one)


@click.command()
@with_database(runs=True)
@click.argument("query", metavar="[SEMQL]", required=False)
@format_option
@max_rows_option
def run(database: Database, query: str | None, format: str, max_rows: int) -> None:
    """Run SemQL as it is written, and print its rows. Without SEMQL, run each line of piped input."""
    from semql.display.answers import fields_of, streamed

    def run_one(text: str) -> None:
        tree, schema = semql.parse(text), database.schema
        sql = semql.to_sql(tree, schema)
        with streamed(database, sql) as (columns, rows):
            fields = [replace(one, heading=name) for one, name in zip(fields_of(tree, schema), columns, strict=True)]
            write_rows(fields, rows, format, max_rows, {"semql": str(tree), "sql": sql})

    for_each(query, "query", run_one)
