"""SQL to SemQL, exactly or not at all.

`reader` turns SQL into the compiler's bound blocks with everything stated. `overrides` removes from each block what
the compiler's own planner infers again, and `unbinder` writes what is left as a tree.
"""

from __future__ import annotations

from semql import tree as t
from semql.errors import LimitError
from semql.lifter.reader import Reader
from semql.lifter.syntax import parse_sql
from semql.lifter.unbinder import Unbinder
from semql.limits import MAX_DEPTH
from semql.parser import parse
from semql.schema import Schema


def from_sql(sql: str, schema: Schema, dialect: str | None = None) -> t.Query:
    """The SemQL query with the same rows as one SQL query, which is in the schema's own dialect unless given."""
    dialect = dialect or schema.dialect
    try:
        statement, dialect = parse_sql(sql, dialect)
        query = Unbinder().query(Reader(sql, schema, dialect).query(statement, None, {}))
        return query if len(sql) < 2 * MAX_DEPTH else parse(str(query))  # which holds it to the language's limits
    except RecursionError:
        raise LimitError(f"The query nests more than {MAX_DEPTH} levels deep.") from None
