"""The texts that an enum type or a CHECK constraint allows in a column."""

from __future__ import annotations

import re
from contextlib import suppress

import sqlglot
from sqlglot import exp

from semql.database.reflection.statements import statements


def enum_choices(declared_type: str, dialect: str) -> tuple[str, ...]:
    """From a type written as `enum('a', 'b')`."""
    if not re.match(r"enum\s*\(", declared_type, re.IGNORECASE):
        return ()
    tokens = next(statements(declared_type, "mysql" if dialect == "mysql" else "sqlite"))
    tokens.next()
    return tuple(part.next().text for part in tokens.group())


def check_choices(condition: str, dialect: str) -> dict[str, tuple[str, ...]]:
    """For each column that the condition limits to a list of texts, that list.

    `status IN ('a', 'b')`, `status = 'a' OR status = 'b'` and `status = ANY (ARRAY['a', 'b'])` give the same.
    """
    if "'" not in condition and '"' not in condition:
        return {}
    found = {}
    with suppress(sqlglot.errors.SqlglotError, RecursionError):
        for part in _operands(sqlglot.parse_one(condition, dialect=dialect), exp.And):
            options = [option for option in _operands(part, exp.Or) if not _is_null_test(option)]
            allowed = [_allowed(option, dialect) for option in options]
            if len({name.lower() for name, _ in allowed}) == 1 and all(texts for _, texts in allowed):
                found[allowed[0][0]] = tuple(dict.fromkeys(text for _, texts in allowed for text in texts))
    return found


def _bare(node: exp.Expr) -> exp.Expr:
    """Without the parentheses, casts and character sets that a server adds."""
    while isinstance(node, exp.Paren | exp.Cast | exp.Any | exp.Introducer | exp.Collate):
        node = node.expression if isinstance(node, exp.Introducer) else node.this
    return node


def _operands(node: exp.Expr, junction: type[exp.And | exp.Or]) -> list[exp.Expr]:
    node = _bare(node)
    return [leaf for part in node.flatten() for leaf in _operands(part, junction)] if type(node) is junction else [node]


def _is_null_test(node: exp.Expr) -> bool:
    return isinstance(node, exp.Is) and isinstance(node.expression, exp.Null)


def _allowed(test: exp.Expr, dialect: str) -> tuple[str, list[str]]:
    """The column that is tested, and its texts. There are none unless the test is a plain list of them."""
    if not isinstance(test, exp.In | exp.EQ) or not isinstance(column := _bare(test.this), exp.Column):
        return "", []
    items = test.expressions if isinstance(test, exp.In) else [_bare(test.expression)]
    if len(items) == 1 and isinstance(items[0], exp.Array):
        items = items[0].expressions
    items = [_bare(item) for item in items if not isinstance(item, exp.Null)]
    # SQLite reads a name in double quotes as a text, and scripts for it rely on that in lists.
    takes_names = dialect == "sqlite" and isinstance(test, exp.In)
    are_texts = all(
        item.is_string or isinstance(item, exp.National) or (takes_names and isinstance(item, exp.Column))
        for item in items
    )
    return column.name, [item.name for item in items] if are_texts else []
