"""The page's addresses. Reading a question and running its query are separate, so nothing runs while the user types."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import BadRequest, HTTPException

from neural.servers.page import views
from neural.servers.page.guard import Guard, add_headers
from neural.servers.page.results import Turns
from neural.session import Session, Turn
from neural.session.examples import example_questions
from neural.session.exporting import row_pieces
from semql.display.answers import present
from semql.display.charts import NO_CHART, Chart
from semql.display.failures import error_data
from semql.errors import SemQLError

if TYPE_CHECKING:
    from neural.translator import Translator
    from semql.database import Database

T = TypeVar("T")
Data = dict[str, Any]
_TYPES = {"csv": "text/csv", "json": "application/json", "png": "image/png"}
_CHART_WIDTHS = (240, 1400)  # pixels


class _HungUp(threading.Event):
    """Set once the browser has dropped the request, as it does on Cancel and when its tab is closed."""

    def __init__(self) -> None:
        super().__init__()
        self._has_hung_up = request.environ.get("waitress.client_disconnected", lambda: False)

    def is_set(self) -> bool:
        return bool(self._has_hung_up())


def _optional(name: str, kind: type[T]) -> T | None:
    body = request.get_json()
    if not isinstance(body, dict):
        raise BadRequest("The request must be a JSON object.")
    value = body.get(name)
    if value is not None and not isinstance(value, kind):
        raise BadRequest(f"`{name}` must be of type {kind.__name__}.")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise BadRequest("The text has half of a character in it.")
    return value


def _given(name: str, kind: type[T]) -> T:
    value = _optional(name, kind)
    if value is None:
        raise BadRequest(f"The request has no `{name}`.")
    return value


class _Handlers:
    def __init__(self, translator: Translator, database: Database) -> None:
        self._translator, self._database = translator, database
        self._turns = Turns()

    def _session(self, last: int | None = None) -> Session:
        """Each tab keeps its own place in the conversation, and says it with every request."""
        kept = self._turns.find(last)
        return Session(self._translator, self._database, kept.turn if kept else None)

    def _at(self, number: int) -> Session:
        return Session(self._translator, self._database, self._turns[number].turn)

    def _added(self, turn: Turn) -> Data:
        return views.turn_view(turn, self._database.schema) | {"id": self._turns.add(turn)}

    def database(self) -> Data:
        return views.database_view(self._database)

    def examples(self) -> Data:
        questions = example_questions(self._translator, self._database)
        # Matplotlib loads while the user reads them.
        threading.Thread(target=import_module, args=["semql.display.charts.drawing"], daemon=True).start()
        return {"questions": questions}

    def read(self) -> Data:
        question = _given("question", str)
        try:
            return views.typing_view(question, self._session(_optional("after", int)).read(question))
        except SemQLError as error:  # half a question is no failure
            return {"refusal": error_data(error)["error"]}

    def ask(self) -> Data:
        question = _given("question", str)
        turn = self._session(_optional("after", int)).ask(question)
        return self._added(turn) | {"pieces": views.marked_pieces(question, turn.offered)}

    def state(self) -> Data:
        return self._added(self._session().edit(_given("semql", str), _optional("question", str)))

    def define(self) -> Data:
        return {"message": self._session().define(_given("name", str), _given("meaning", str))}

    def pick(self, number: int) -> Data:
        return self._added(self._at(number).pick(_given("reading", int)))

    def edit(self, number: int) -> Data:
        return self._added(self._at(number).edit(_given("semql", str)))

    def save(self, number: int) -> Data:
        return {"message": self._at(number).save()}

    def run(self, number: int) -> Data:
        first = self._turns[number].run(self._database, _HungUp())
        shown = first.presentation
        return {
            "semql": str(shown.query),
            "sql": shown.sql,
            "remarks": shown.remarks,
            "table": views.table_view(shown, first.rows, first.is_whole),
            "chart": views.chart_summary(first.chart) if first.chart else None,
        }

    def sort(self, number: int) -> Data:
        kept = self._turns[number]
        rows = kept.sorted_rows(_given("column", int), _given("descending", bool), self._database, _HungUp())
        return views.table_view(kept.result().presentation, rows, kept.result().is_whole)

    def _chart(self, number: int) -> Chart:
        chart = self._turns[number].result().chart
        if chart is None:
            raise SemQLError(NO_CHART)
        return chart

    def chart(self, number: int) -> Data:
        narrowest, widest = _CHART_WIDTHS
        return views.chart_view(self._chart(number), min(widest, max(narrowest, _given("width", int))))

    def download(self, number: int, format: str) -> Response:
        body = self._chart(number).to_bytes(format) if format == "png" else self._rows(number, format)
        response = Response(body, mimetype=_TYPES[format])
        name = "-".join(re.findall("[a-z0-9]+", self._turns[number].turn.question.lower()))[:60] or "answer"
        response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{format}")
        return response

    def _rows(self, number: int, format: str) -> Iterator[str]:
        kept, cancel = self._turns[number], _HungUp()
        shown = kept.first.presentation if kept.first else present(kept.turn.chosen.query, self._database, cancel)
        pieces = row_pieces(kept.turn, shown, self._database, format, cancel)
        first = next(pieces)  # a query that fails at once gives an error, and not an empty file

        def all_pieces() -> Iterator[str]:
            with closing(pieces):
                yield first
                yield from pieces

        return all_pieces()


def create_application(translator: Translator, database: Database, guard: Guard) -> Flask:
    base = f"/{guard.token}"
    app = Flask(__name__, static_url_path=f"{base}/static")
    app.before_request(guard.check)
    app.after_request(add_headers)
    app.register_error_handler(SemQLError, lambda error: (error_data(error), 400))
    app.register_error_handler(HTTPException, lambda error: ({"error": error.description}, error.code))
    app.add_url_rule("/", "page", lambda: render_template("page.html", base=base))
    handlers = _Handlers(translator, database)
    for whole in (handlers.database, handlers.examples, handlers.read, handlers.ask, handlers.state, handlers.define):
        app.add_url_rule(f"{base}/{whole.__name__}", view_func=whole, methods=["POST"])
    turn = f"{base}/turns/<int:number>"
    for of_turn in (handlers.pick, handlers.edit, handlers.save, handlers.run, handlers.sort, handlers.chart):
        app.add_url_rule(f"{turn}/{of_turn.__name__}", view_func=of_turn, methods=["POST"])
    app.add_url_rule(f"{turn}/download.<any({', '.join(_TYPES)}):format>", view_func=handlers.download)
    return app
