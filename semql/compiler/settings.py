"""Checks a schema's definitions and standing filters, so that a mistake shows when they are loaded."""

from __future__ import annotations

from semql import tree as t
from semql.compiler.binder.queries import Clauses
from semql.compiler.binder.standing import standing_conditions
from semql.compiler.ir.bound import Source
from semql.compiler.planner.rule1_joins import Tie, best_trees, keep_named_tables
from semql.errors import CompileError, LimitError
from semql.schema import Schema, Table


def check_definition(name: str, schema: Schema) -> None:
    """Raises a `SemQLError` for a cycle, an unknown name, a misused form, or tables that no keys connect.

    A choice between joins is left to the queries that use the definition, and so are its groups.
    """
    clauses = Clauses(schema, {}, None)
    try:
        clauses.value(t.Output(name))
    except Tie:
        raise CompileError(f"Several joins fit a subquery of {name}. Choose one with `via`.") from None
    except RecursionError:
        raise LimitError(f"{name} nests too deeply.") from None
    block = clauses.block
    if block.has_steps:
        block.items = [clauses.value(t.Output(name))]
        keep_named_tables(block)
    best_trees(block, schema)


def check_filter(table: Table, schema: Schema) -> None:
    """Raises a `SemQLError` unless the table's standing filter is a condition on one of its rows."""
    try:
        standing_conditions(Source(table), schema)
    except RecursionError:
        raise LimitError(f"The filter of {table.full_name} nests too deeply.") from None
