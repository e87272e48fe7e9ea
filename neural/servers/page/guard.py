"""Who may use the page: a browser on this computer that has the token, on no other site's behalf."""

from __future__ import annotations

import secrets

from flask import Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

# Scripts come only from this server, and nothing can be loaded from or sent to another. Matplotlib's SVG has styles
# of its own, and the icon is a data address.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """The token is in the page's own address, and starts the path of every other. A cookie would go to other ports.

    The `ticket` opens the page once. It is what a browser is started with, since other users can read its arguments.
    """

    def __init__(self, port: int) -> None:
        self.port = port
        self.token, self.ticket = secrets.token_hex(24), secrets.token_hex(24)
        self._is_ticket_used = False
        self._hosts = {name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")}

    def check(self) -> AnyResponse | None:
        """None lets the request through."""
        host = request.headers.get("Host", "")
        if host not in self._hosts:
            return _refusal("This page answers only to the address that `semql serve` printed.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _refusal("This page takes no requests from other sites.")
        given = request.args.get("token", "") if request.path == "/" else request.path.split("/")[1]
        if _is_same(given, self.token):
            return None
        if request.path == "/" and not self._is_ticket_used and _is_same(given, self.ticket):
            self._is_ticket_used = True
            return redirect(f"/?token={self.token}")
        return _refusal("Open the whole address that `semql serve` printed, with the token of this start.")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _is_same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


def _refusal(reason: str) -> Response:
    return Response(reason, 403, mimetype="text/plain")
