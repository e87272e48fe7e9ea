"""SemQL text to a tree. Lark parses `semql.lark`, and is loaded on first use."""

from __future__ import annotations

from semql import tree as t
from semql.errors import LimitError
from semql.limits import MAX_DEPTH, MAX_LENGTH


def parse(text: str) -> t.Query:
    """The tree of a SemQL query. Raises `ParseError`, or `LimitError` for text that is too long or too deep."""
    query = _parse(text, "start")
    assert isinstance(query, t.Query)
    return query


def parse_expression(text: str) -> t.Value | t.Condition:
    """The tree of one value or one condition, such as a definition. Raises as `parse` does."""
    expression = _parse(text, "expression")
    assert isinstance(expression, t.Value | t.Condition)
    return expression


def parse_condition(text: str) -> t.Condition:
    """The tree of one condition, such as a table's standing filter. Raises as `parse` does."""
    condition = _parse(text, "condition")
    assert isinstance(condition, t.Condition)
    return condition


def check_depth(node: t.Node) -> None:
    level = [node]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in parent.children()]
        if not level:
            return
    raise LimitError(f"The query nests more than {MAX_DEPTH} levels deep.")


def _parse(text: str, start: str) -> t.Node:
    if len(text) > MAX_LENGTH:
        raise LimitError(f"The query has {len(text):,} characters; the limit is {MAX_LENGTH:,}.")
    from semql.parser.loading import run_lark

    node = run_lark(text, start)
    if len(text) > MAX_DEPTH:  # each level takes a character at least
        check_depth(node)
    return node
