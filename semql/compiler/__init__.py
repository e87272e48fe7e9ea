"""SemQL to SQL.

Stage      Gives                                            In
binder     a `Block` for each select, with names resolved   binder/
planner    its `Plan`, by the six rules                     planner/, routing/, and steps/ for several steps
rewrites   plain `Select`s that one engine accepts          rewrites/
writer     their text                                       writer/, dialects/
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from semql import tree as t
from semql.compiler.binder.choices import bind_query, kind_of_value
from semql.compiler.binder.definitions import expand_definitions
from semql.compiler.dialects import find_dialect
from semql.compiler.explanation import Decisions, decisions_in, explain, keys_in
from semql.compiler.ir.blocks import Relation
from semql.compiler.settings import check_definition, check_filter
from semql.compiler.writer.statement import write
from semql.errors import LimitError
from semql.parser import check_depth, parse
from semql.schema import ForeignKey, Schema

__all__ = [
    "Decisions",
    "check_definition",
    "check_filter",
    "decisions",
    "expand_definitions",
    "explain_joins",
    "joined_keys",
    "kind_of_value",
    "to_sql",
]

T = TypeVar("T")


def to_sql(query: t.Query | str, schema: Schema, dialect: str | None = None, *, pretty: bool = False) -> str:
    """The SQL of a tree or of SemQL text, in the schema's own dialect unless another is named.

    `pretty` gives each clause its own line. Any query that has no exact SQL raises a `SemQLError`.
    """
    target = find_dialect(schema.dialect if dialect is None else dialect)
    return _from_plan(query, schema, lambda relation: write(relation, schema, target, pretty))


def explain_joins(query: t.Query | str, schema: Schema) -> list[str]:
    """A sentence for each join of the query, and for each decision on its groups and repeated rows."""
    return _from_plan(query, schema, explain)


def joined_keys(query: t.Query | str, schema: Schema) -> list[ForeignKey]:
    """Every foreign key that the query joins along. Each says whether it is `inferred`, and whether `doubtful`."""
    return _from_plan(query, schema, keys_in)


def decisions(query: t.Query | str, schema: Schema) -> dict[t.Select, Decisions]:
    """What the rules decided for each block of the query, its subqueries included."""
    return _from_plan(query, schema, decisions_in)


def _from_plan(query: t.Query | str, schema: Schema, use: Callable[[Relation], T]) -> T:
    try:
        if isinstance(query, str):
            query = parse(query)
        else:
            check_depth(query)
        return use(bind_query(query, schema))
    except RecursionError:
        raise LimitError("The query nests too deeply.") from None
