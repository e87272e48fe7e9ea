"""The tools as a Model Context Protocol server. Each result is one JSON object, as text and as structured content."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from mcp.server import MCPServer
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from neural.servers.mcp import wording
from neural.servers.mcp.tools import Tools
from semql.database.guarded import GuardedDatabase
from semql.display.failures import error_data
from semql.errors import SemQLError

if TYPE_CHECKING:
    from neural.translator import Translator

_READS_ONLY = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)


def make_server(database: GuardedDatabase, load_translator: Callable[[], Translator], max_rows: int) -> MCPServer:
    tools = Tools(database, load_translator, max_rows)
    server = MCPServer("semql", instructions=wording.INSTRUCTIONS, version=version("irnet-semql"), log_level="WARNING")
    for name, description in wording.descriptions(database.schema.dialect, max_rows).items():
        tool = _with_results(getattr(tools, name))
        server.add_tool(tool, name, description=description, annotations=_READS_ONLY, structured_output=False)
    return server


def _with_results(tool: Callable[..., dict[str, Any]]) -> Callable[..., CallToolResult]:
    @wraps(tool)
    def call(**arguments: Any) -> CallToolResult:
        try:
            return _result(tool(**arguments), is_error=False)
        except SemQLError as error:
            return _result(error_data(error) | {"next": wording.next_step(tool.__name__, error)}, is_error=True)

    return call


def _result(data: dict[str, Any], is_error: bool) -> CallToolResult:
    text = json.dumps(data, ensure_ascii=False).encode(errors="replace").decode()  # a cell may hold half a character
    return CallToolResult(
        content=[TextContent(type="text", text=text)], structured_content=json.loads(text), is_error=is_error
    )
