"""SQL text to sqlglot's tree, and refusals that name what they refuse."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import lru_cache
from typing import Any, TypeAlias

from sqlglot import Dialect, errors, exp
from sqlglot.tokenizer_core import Token, TokenType

from semql.errors import LimitError, ParseError, UnsupportedError
from semql.limits import MAX_DEPTH, MAX_LENGTH

Sql: TypeAlias = Any  # a node of sqlglot's tree

_BROKEN = (ValueError, TypeError, AttributeError, IndexError, KeyError, AssertionError)  # sqlglot on broken text
_OPENING = {TokenType.L_PAREN, TokenType.L_BRACKET, TokenType.L_BRACE, TokenType.CASE}
_CLOSING = {TokenType.R_PAREN, TokenType.R_BRACKET, TokenType.R_BRACE, TokenType.END}
_NAMES = {exp.Tuple: "A row value", exp.Lateral: "LATERAL", exp.Escape: "ESCAPE", exp.Collate: "COLLATE"}
_NAMES |= dict.fromkeys((exp.Placeholder, exp.Parameter), "A parameter")


@lru_cache(maxsize=64)
def sqlglot_dialect(name: str) -> Dialect:
    try:
        return Dialect.get_or_raise({"postgresql": "postgres", "mariadb": "mysql"}.get(name.lower(), name.lower()))
    except ValueError as error:
        raise UnsupportedError(str(error)) from None


def parse_sql(sql: str, dialect_name: str) -> tuple[Sql, str]:
    """The one statement of the text, and sqlglot's name for the dialect."""
    if len(sql) > MAX_LENGTH:
        raise LimitError(f"The query has {len(sql):,} characters, and the limit is {MAX_LENGTH:,}.")
    dialect, sql = sqlglot_dialect(dialect_name), re.sub("^\ufeff", " ", sql)
    try:
        tokens = dialect.tokenize(sql)
        if len(tokens) > MAX_DEPTH:
            _check_depth(tokens)
        if tokens and tokens[0].text.isalpha() and tokens[0].token_type not in (TokenType.SELECT, TokenType.WITH):
            raise UnsupportedError(f"Only queries lift to SemQL, and this text starts with {tokens[0].text[:40]}.")
        parsed = dialect.parser().parse(tokens, sql)
    except errors.ParseError as error:
        found = error.errors[0] if error.errors else {}
        start = sum(len(line) + 1 for line in sql.split("\n")[: (found.get("line") or 1) - 1])
        position = start + max(0, (found.get("col") or 0) - len(found.get("highlight") or ""))
        problem = str(found.get("description")).split(" but got <")[0]
        problem = "something is missing near here" if "<class" in problem else problem
        raise ParseError(f"This is not SQL: {problem}.", sql, min(position, len(sql))) from None
    except errors.TokenError:
        raise ParseError("A quote or a comment is never closed.", sql, len(sql.rstrip())) from None
    except _BROKEN:
        raise ParseError("This is not SQL.", sql) from None
    statements = [statement for statement in parsed if statement and not isinstance(statement, exp.Semicolon)]
    if len(statements) != 1:
        raise ParseError(f"Expected one SQL query, and found {len(statements)}.", sql)
    return statements[0], type(dialect).__name__.lower()


def _check_depth(tokens: list[Token]) -> None:
    """sqlglot's compiled parser recurses without a limit of its own."""
    depth = run = 0
    for token in tokens:
        kind = token.token_type
        depth = max(0, depth + (kind in _OPENING) - (kind in _CLOSING))
        run = run + 1 if kind in (TokenType.NOT, TokenType.DASH, TokenType.PLUS, TokenType.TILDE) else 0
        if depth + run > MAX_DEPTH:
            raise RecursionError


def refusal(node: Sql, what: str = "") -> UnsupportedError:
    try:
        text = node.sql(unsupported_level=errors.ErrorLevel.IGNORE)
    except _BROKEN:
        text = type(node).__name__.upper()
    if not what and isinstance(node, exp.Func):
        what = f"The function {node.name if isinstance(node, exp.Anonymous) else node.sql_name()}, used this way,"
    what = what or _NAMES.get(type(node), f"SQL's {type(node).__name__}")
    shown = text if len(text) <= 100 else f"{text[:100]}..."
    return UnsupportedError(f"{what} has no exact form in SemQL: {shown}")


def only(node: Sql, known: Container[str]) -> dict[str, Any]:
    """The node's parts. One that the caller does not know is refused, so that nothing is ever dropped."""
    parts: dict[str, Any] = node.args
    for name, part in parts.items():
        if part and name not in known:
            raise refusal(node, f"{type(node).__name__.upper()} with {name.strip('_').upper()}")
    return parts


def bare(node: Sql) -> Sql:
    while type(node) is exp.Paren:
        node = node.this
    return node
