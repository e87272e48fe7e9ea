"""The `semql serve` command."""

from __future__ import annotations

import threading

import click

import neural
from neural.cli.ask import model_option
from semql.cli.inputs import with_database
from semql.cli.messages import say
from semql.database import Database


@click.command()
@with_database(runs=True)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="By default, any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@model_option
def serve(database: Database, port: int, no_browser: bool, model: str | None) -> None:
    """Open a page to ask questions in. Only this computer can reach it, and only by the printed address."""
    import webbrowser

    from neural.servers.page import PageServer

    server = PageServer(neural.Translator.load(model), database, port)
    click.echo(server.address)
    say("Open this address in a browser. Ctrl-C stops the page.", err=True, dim=True)
    if not no_browser:  # in a thread, since a browser in the terminal returns only when it is closed
        threading.Thread(target=webbrowser.open, args=[server.launch_address], daemon=True).start()
    server.run()
