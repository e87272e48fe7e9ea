"""Binds a whole query, and turns a tie between joins into the complete queries that settle it."""

from __future__ import annotations

from dataclasses import replace

from semql import tree as t
from semql.compiler.binder.definitions import expand_definitions
from semql.compiler.binder.queries import Clauses, bind
from semql.compiler.ir.blocks import Relation
from semql.compiler.ir.kinds import value_kind
from semql.compiler.planner.rule1_joins import MAX_CHOICES, Tie
from semql.errors import AmbiguousJoinError, CompileError, SemQLError
from semql.limits import MAX_EXPANSION
from semql.schema import Kind, Schema


def bind_query(query: t.Query, schema: Schema) -> Relation:
    try:
        return bind(query, schema, {})
    except Tie as tie:
        if all(node != tie.select for node in query.walk()):  # the tie lies in a definition's subquery
            query = expand_definitions(query, schema)
        raise AmbiguousJoinError(tie.problem, _choices(query, tie, schema)) from None


def kind_of_value(value: t.Value, schema: Schema) -> Kind:
    """The kind of a value that stands alone, or `other` if it has no meaning there."""
    try:
        return value_kind(Clauses(schema, {}, None).value(value))
    except (Tie, SemQLError):
        return "other"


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
        except CompileError:
            continue
        else:
            choices.append(candidate)
    return list(dict.fromkeys(choices or waiting))[:MAX_CHOICES]


def _settled(query: t.Query, tie: Tie) -> list[t.Query]:
    def with_via(option: list[t.Via]) -> t.Query:
        return query.rewrite(lambda node: replace(node, via=(*option, *node.via)) if node == tie.select else node)

    return [settled for settled in map(with_via, tie.options) if settled != query]
