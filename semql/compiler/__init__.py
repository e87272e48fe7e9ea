"""SemQL to SQL: the binder resolves names, the planner applies the six rules, and the writer spells the plan."""

from __future__ import annotations

from dataclasses import replace

from semql import tree as t
from semql.compiler.binder import bind
from semql.compiler.dialects import find_dialect
from semql.compiler.ir.bound import Relation
from semql.compiler.planner.joins import MAX_CHOICES, Tie
from semql.compiler.writer import write
from semql.errors import AmbiguousJoinError, LimitError
from semql.limits import MAX_EXPANSION
from semql.parser import check_depth, parse
from semql.schema import Schema

__all__ = ["explain_joins", "to_sql"]

_TOO_DEEP = "The query nests too deeply."


def to_sql(query: t.Query | str, schema: Schema, dialect: str | None = None, *, pretty: bool = False) -> str:
    """The SQL of a tree or of SemQL text, in the schema's own dialect unless another is named.

    `pretty` gives each clause its own line. Any query that has no exact SQL raises a `SemQLError`.
    """
    target = find_dialect(schema.dialect if dialect is None else dialect)
    try:
        return write(_bound(query, schema), schema, target, pretty)
    except RecursionError:
        raise LimitError(_TOO_DEEP) from None


def explain_joins(query: t.Query | str, schema: Schema) -> list[str]:
    """A sentence for each join of the query, and for each decision on its groups and repeated rows."""
    from semql.compiler.explanation import explain

    try:
        return explain(_bound(query, schema))
    except RecursionError:
        raise LimitError(_TOO_DEEP) from None


def _bound(query: t.Query | str, schema: Schema) -> Relation:
    if isinstance(query, str):
        query = parse(query)
    else:
        check_depth(query)
    try:
        return bind(query, schema, {})
    except Tie as tie:
        raise AmbiguousJoinError(tie.problem, _choices(query, tie, schema)) from None


def _choices(query: t.Query, tie: Tie, schema: Schema) -> list[t.Query]:
    """The query with each way to settle the tie, and any ties in its other blocks."""
    choices: list[t.Query] = []
    waiting = _settled(query, tie)
    for _ in range(min(2 * MAX_CHOICES, MAX_EXPANSION // 4 // sum(1 for _ in query.walk()))):
        if not waiting:
            break
        candidate = waiting.pop(0)
        try:
            bind(candidate, schema, {})
        except Tie as further:
            waiting[:0] = _settled(candidate, further)
        else:
            choices.append(candidate)
    return (choices or waiting)[:MAX_CHOICES]


def _settled(query: t.Query, tie: Tie) -> list[t.Query]:
    def with_via(option: list[t.Via]) -> t.Query:
        return query.rewrite(lambda node: replace(node, via=(*option, *node.via)) if node == tie.select else node)

    return [with_via(option) for option in tie.options]
