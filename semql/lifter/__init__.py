"""SQL to SemQL, exactly or not at all.

Stage        Does
reading      turns SQL into the compiler's bound blocks, with every join and group stated
flattening   merges derived tables into the blocks that read them
overrides    removes from each block what the compiler's own planner infers again; `layout` sorts its joins
unbinder     writes what is left as a tree
shortening   puts the short forms in the place of SQL's idioms
"""

from __future__ import annotations

from semql import tree as t
from semql.errors import LimitError
from semql.lifter.reading.queries import Reader
from semql.lifter.reading.syntax import parse_sql
from semql.lifter.shortening import shorten
from semql.lifter.unbinder import Unbinder
from semql.limits import MAX_DEPTH, MAX_LENGTH
from semql.parser import check_depth
from semql.schema import Schema


def from_sql(sql: str, schema: Schema, dialect: str | None = None) -> t.Query:
    """The SemQL query with the same rows as one SQL query, which is in the schema's own dialect unless given."""
    dialect = dialect or schema.dialect
    try:
        statement, dialect = parse_sql(sql, dialect)
        unbinder = Unbinder()
        query: t.Query = unbinder.query(Reader(sql, schema, dialect).query(statement, None, {}))
        if unbinder.may_shorten:
            query = shorten(query, schema)
        if len(sql) > 2 * MAX_DEPTH:  # the result must be within the language's limits too
            check_depth(query)
            if len(str(query)) > MAX_LENGTH:
                raise LimitError(f"Written in SemQL, the query would have more than {MAX_LENGTH:,} characters.")
        return query
    except RecursionError:
        raise LimitError(f"The query nests more than {MAX_DEPTH} levels deep.") from None
