"""The `semql check` command."""

from __future__ import annotations

from dataclasses import asdict

import click

import semql
from semql.cli.inputs import for_each, piped_input, with_database
from semql.cli.messages import say
from semql.cli.output import text_format_option, write_data, write_text
from semql.database import Database

FOUND = 4  # the exit status


@click.command()
@with_database()
@click.argument("sql", required=False)
@click.option("--dialect", metavar="NAME", help="The SQL to read, such as postgres. By default, the database's own.")
@text_format_option
def check(database: Database, sql: str | None, dialect: str | None, format: str) -> None:
    """Name what will silently go wrong in SQL, and exit with 4 if anything will. The SQL is not run.

    Without SQL, check piped input: queries that end in semicolons, or else one a line.
    """
    from semql.checks.scripts import queries_in

    counts = []

    def check_one(text: str) -> None:
        findings = semql.check(text, database, dialect)
        counts.append(len(findings))
        if format == "json":
            write_data({"sql": text, "findings": [asdict(finding) for finding in findings]})
            return
        if findings and sql is None:
            say(text, dim=True)
        for finding in findings:
            say(f"{finding.kind}: {finding.message}")
        if mended := next((finding.sql for finding in findings if finding.sql), None):
            write_text(f"Mended: {mended}")

    queries = [sql] if sql is not None else queries_in(piped_input("query").read(), dialect or database.schema.dialect)
    for query in queries or [""]:
        for_each(query, "query", check_one)
    if any(counts):
        raise click.exceptions.Exit(FOUND)
    if format == "text":
        say("No findings.")
