"""A cell as text that is safe where it is going: a terminal, a notebook, a spreadsheet or JSON."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterable
from datetime import timedelta
from decimal import Decimal
from html import escape
from typing import Any

# C0 and C1 controls, line and paragraph separators, bidirectional overrides, and lone surrogates.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")
_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def as_text(value: Any) -> str:
    if isinstance(value, bytes | bytearray | memoryview):
        return "\\x" + value.hex()
    if isinstance(value, list | tuple | dict):
        return json.dumps(as_json(value), ensure_ascii=False)
    if isinstance(value, timedelta) and value.days < 0:
        return f"-{-value}"
    return format(value, "f") if isinstance(value, Decimal) else str(value)


def printable(text: str, keep: str = "") -> str:
    """The text with each control character, except those in `keep`, written as its escape."""
    if text.isprintable():
        return text
    return _CONTROLS.sub(lambda found: found[0] if found[0] in keep else ascii(found[0])[1:-1], text)


def as_html(value: Any) -> str:
    return "<i>NULL</i>" if value is None else escape(printable(as_text(value), keep="\n\t"))


def notebook_output(parts: Iterable[str]) -> str:
    """Pieces of HTML as one. The classes stop notebooks from typesetting the text between two dollar signs."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def as_csv(value: Any) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay as they are."""
    if value is None:
        return ""
    if isinstance(value, int | float):
        return str(value)
    text = safe = value if isinstance(value, str) else as_text(value)
    if not text.isprintable():
        safe = "\r\n".join(printable(part, keep="\t\n") for part in text.split("\r\n"))
    is_formula = _FORMULA.match(text) and not _NUMBER.fullmatch(text) and not isinstance(value, Decimal)
    return f"'{safe}" if is_formula else safe


def as_json(value: Any) -> Any:
    """A JSON value. A number that JSON readers could not hold exactly becomes a string."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    if isinstance(value, Decimal) and value.is_finite():
        if value == value.to_integral_value():
            return int(value)
        if Decimal(repr(float(value))) == value:
            return float(value)
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items()}
    return as_text(value)
