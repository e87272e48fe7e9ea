"""The queries in a file of SQL."""

from __future__ import annotations

from sqlglot.errors import TokenError
from sqlglot.tokenizer_core import Token, TokenType

from semql.lifter.reading.syntax import sqlglot_dialect

_OPENING = (TokenType.SELECT, TokenType.WITH)
_SET_OPERATORS = (TokenType.UNION, TokenType.ALL, TokenType.DISTINCT, TokenType.INTERSECT, TokenType.EXCEPT)


def queries_in(script: str, dialect: str) -> list[str]:
    """A query ends at a semicolon, or where a new line starts another."""
    try:
        tokens = sqlglot_dialect(dialect).tokenize(script)
    except TokenError:
        return [script]  # which is then reported as unchecked
    queries: list[list[Token]] = [[]]
    depth, has_select = 0, False
    for token in tokens:
        kind = token.token_type
        if kind == TokenType.SEMICOLON or (has_select and depth == 0 and _starts_another(token, queries[-1][-1])):
            queries.append([])
            depth, has_select = 0, False
        if kind != TokenType.SEMICOLON:
            queries[-1].append(token)
        depth += (kind == TokenType.L_PAREN) - (kind == TokenType.R_PAREN)
        has_select |= depth == 0 and kind == TokenType.SELECT
    return [script[query[0].start : query[-1].end + 1] for query in queries if query]


def _starts_another(token: Token, previous: Token) -> bool:
    return token.token_type in _OPENING and token.line > previous.line and previous.token_type not in _SET_OPERATORS
