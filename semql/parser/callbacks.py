"""What Lark calls for each terminal and each alternative, so that it builds our tree and none of its own."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from lark import Token

from semql import tree as t
from semql.language import is_list, productions, wordings
from semql.parser.rules import Phrase, builder, per_keys

_PART = re.compile(r'"[^"]*(?:""[^"]*)*"|[^."]+')
_LONGEST_COUNT = 18  # digits, so that it fits in 64 bits
_NO_CHILD = Token("WORDING", "")  # is dropped from a rule's children, as a keyword is


class MisuseError(Exception):
    """Text that fits the grammar and still has no tree."""


def tree_builder() -> SimpleNamespace:
    """Lark's `transformer`: a method for each terminal that has a value, each name, and each rule."""
    methods: dict[str, Callable[..., Any]] = dict(_TERMINALS)
    for origin, name, symbols in productions():
        if name and name in _SPECIAL:
            methods[name] = partial(_named, _SPECIAL[name])
        elif name:
            methods[name] = partial(_scoped if "scope" in symbols else _named, builder(name))
        elif origin in wordings():
            methods[origin] = lambda _: _NO_CHILD
        else:
            methods[origin] = _extend_list if is_list(origin) else _only_child
    return SimpleNamespace(**methods)


# Lark drops the marks from a rule's children. The keywords are the children that are still tokens.


def _named(build: Callable[..., Any], children: list[Any]) -> Any:
    return build(*[child for child in children if type(child) is not Token])


def _scoped(build: Callable[..., Any], children: list[Any]) -> t.Value:
    """An aggregate, inside the nodes that its own `filter` and `per` stand for."""
    condition, per = children.pop()
    value: t.Value = _named(build, children)
    if condition is not None:
        value = t.Filtered(value, condition)
    if per is not None:
        value = t.Per(value, per)
    return value


def _only_child(children: list[Any]) -> Any:
    return children[-1] if children else None


def _extend_list(children: list[Any]) -> list[Any]:
    if len(children) == 1:
        return children
    items: list[Any] = children[0]
    items.append(children[1])
    return items


def _holds(value: t.Value) -> t.Output:
    if not isinstance(value, t.Output):
        raise MisuseError("A value alone is no condition: compare it, as in `= true`, `> 0` or `is not null`.")
    return value


def _scope(condition: t.Condition | None, per: Phrase | None) -> tuple[t.Condition | None, tuple[t.Value, ...] | None]:
    return condition, per_keys(per)


def _over(function: t.Value, *window: Any) -> Any:
    if isinstance(function, t.Per):
        raise MisuseError("An aggregate takes `per` or `over`, and not both.")
    return builder("over")(function, *window)


_SPECIAL: dict[str, Callable[..., Any]] = {"holds": _holds, "scope": _scope, "over": _over}


def _unquote(name: str) -> str:
    return name[1:-1].replace('""', '"') if name[0] == '"' else name


def _column(text: str) -> t.ColumnRef:
    if '"' not in text and text.count(".") == 1:
        table_name, name = text.split(".")
        return t.ColumnRef(table_name, name)
    parts = _PART.findall(text)
    outer = 0
    while len(parts) - outer > 2 and parts[outer].lower() == "outer":
        outer += 1
    table = _table(".".join(parts[outer:-1]))
    return t.ColumnRef(table.name, _unquote(parts[-1]), table.namespace, outer)


def _table(text: str) -> t.TableRef:
    *namespace, name = map(_unquote, _PART.findall(text))
    if len(namespace) > 1:
        raise MisuseError("This name has too many parts: a table is `table` or `schema.table`.")
    return t.TableRef(name, *namespace)


def _count(text: str) -> int:
    if len(text) > _LONGEST_COUNT:
        raise MisuseError("This number of rows is too large.")
    return int(text)


_TERMINALS: dict[str, Callable[[Token], Any]] = {
    "COLUMN": lambda token: _column(token.value),
    "STAR": lambda token: _table(token.value.removesuffix(".*")),
    "TABLE": lambda token: _table(token.value),
    "NAME": lambda token: _unquote(token.value),
    "BARE_NAME": lambda token: _unquote(token.value),
    "STEP": lambda token: _unquote(token.value.removeprefix("->").lstrip()),
    "NUMBER": lambda token: token.value,
    "COUNT": lambda token: _count(token.value),
    "STRING": lambda token: t.String(token.value[1:-1].replace("''", "'")),
}
