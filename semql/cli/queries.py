"""The commands that take a query: `to-sql`, `from-sql` and `run`."""

from __future__ import annotations

import sys

import click

import semql
from semql.cli.inputs import for_each, with_database
from semql.cli.messages import say
from semql.cli.output import format_option, max_rows_option, write_rows
from semql.database import Database


def write_query(text: str) -> None:
    """Exactly as it is for a program, since an escape would change a string in it."""
    say(text) if sys.stdout.isatty() else click.echo(text, color=True)


@click.command("to-sql")
@with_database()
@click.argument("query", metavar="[SEMQL]", required=False)
@click.option("--dialect", metavar="NAME", help="The SQL to write, such as postgres. By default, the database's own.")
@click.option("--pretty", is_flag=True, help="Write the SQL on several lines.")
def to_sql(database: Database, query: str | None, dialect: str | None, pretty: bool) -> None:
    """Compile SemQL to SQL. Without SEMQL, compile each line of piped input."""
    schema = database.schema
    for_each(query, "query", lambda text: write_query(semql.to_sql(semql.parse(text), schema, dialect, pretty=pretty)))


@click.command("from-sql")
@with_database()
@click.argument("sql", required=False)
@click.option("--dialect", metavar="NAME", help="The SQL to read, such as postgres. By default, the database's own.")
def from_sql(database: Database, sql: str | None, dialect: str | None) -> None:
    """Lift SQL to SemQL. Without SQL, lift each line of piped input."""
    for_each(sql, "query", lambda text: write_query(str(semql.from_sql(text, database.schema, dialect))))


@click.command()
@with_database(runs=True)
@click.argument("query", metavar="[SEMQL]", required=False)
@format_option
@max_rows_option
def run(database: Database, query: str | None, format: str, max_rows: int) -> None:
    """Run SemQL and print its rows. Without SEMQL, run each line of piped input."""

    def run_one(text: str) -> None:
        tree = semql.parse(text)
        sql = semql.to_sql(tree, database.schema)
        write_rows(database, sql, format, max_rows, {"semql": str(tree), "sql": sql})

    for_each(query, "query", run_one)
