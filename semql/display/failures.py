"""An error as text or as data, with no password in it."""

from __future__ import annotations

import re
from typing import Any

from semql.errors import AmbiguousJoinError, ParseError


def redact(text: str) -> str:
    """For messages that quote an argument, which may be a URL given in the wrong place."""
    return re.sub(r"(?i)(://?[^:/\s]*:)\S*(?=@|$)|(passw(?:or)?d=)[^&\s]*", r"\1\2***", text, flags=re.MULTILINE)


def error_data(error: BaseException) -> dict[str, Any]:
    data: dict[str, Any] = {"error": redact(str(error)), "kind": type(error).__name__}
    if isinstance(error, ParseError):
        data |= {"line": error.line, "column": error.column}
    if isinstance(error, AmbiguousJoinError):
        data["choices"] = [str(choice) for choice in error.choices]
    return data
