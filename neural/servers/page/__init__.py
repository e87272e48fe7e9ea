"""The page of `semql serve`: a Flask application behind Waitress, on loopback."""

from __future__ import annotations

import logging
import os
import socket
from typing import TYPE_CHECKING, Any

from waitress import wasyncore
from waitress.server import create_server

from neural.servers.page.application import create_application
from neural.servers.page.guard import Guard
from semql.errors import SemQLError

if TYPE_CHECKING:
    from neural.translator import Translator
    from semql.database import Database

LOOPBACK = "127.0.0.1"
_THREADS = 12  # more than the six connections of a browser, so that slow queries never hold up typing
_LARGEST_REQUEST = 2**20  # bytes
_BUFFERED = 2**19  # bytes of a download that wait for the browser; so few that none goes to a temporary file


class PageServer:
    """It listens as soon as it is made, and answers once `run` is called."""

    def __init__(self, translator: Translator, database: Database, port: int = 0) -> None:
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
            raise SemQLError(f"Cannot listen on port {port}: {reason}. Choose another, or leave out --port.") from None
        guard = Guard(listener.getsockname()[1])
        self.address = f"http://{LOOPBACK}:{guard.port}/?token={guard.token}"
        self.launch_address = f"http://{LOOPBACK}:{guard.port}/?token={guard.ticket}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._server = create_server(
            create_application(translator, database, guard),
            map=self._sockets,
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=_LARGEST_REQUEST,
            outbuf_high_watermark=_BUFFERED,
            channel_request_lookahead=1,  # without it, Waitress does not notice that a browser has hung up
            ident="semql",
        )

    def run(self) -> None:
        """Until Ctrl-C, or `stop`."""
        try:
            self._server.run()
        finally:
            self._server.task_dispatcher.shutdown()

    def stop(self) -> None:
        """From another thread. Waitress's loop ends once it has no socket left."""
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
