"""Gold SQL to the tree that the model learns: one tree for each meaning, without the accidents of the SQL.

`from_sql` keeps every row. A label keeps the question's meaning, as the conventions of corpus/README.md write it, and
so may differ over NULLs, ties and rows that have no partner.
"""

from __future__ import annotations

import semql
from neural.training.data.labels.blocks import extreme_row, plain_block
from neural.training.data.labels.forms import FORMS
from neural.training.data.labels.values import plain_count, plain_period, plain_value
from semql import tree as t
from semql.lifter.shortening import shorten
from semql.schema import Schema


def label(sql: str, schema: Schema) -> t.Query:
    """Raises a `SemQLError` where the SQL does not lift."""
    query = semql.from_sql(sql, schema).rewrite(extreme_row).rewrite(plain_value)
    query = query.rewrite(lambda node: plain_period(node, schema))
    if any(
        isinstance(node, t.Case | t.Window | t.Subquery | t.Exists | t.With | t.Per | t.Series | t.Filtered)
        for node in query.walk()
    ):
        query = shorten(query, schema, FORMS, exact=False)
    query = query.rewrite(lambda node: plain_count(node, schema))
    return query.rewrite(lambda node: plain_block(node, schema) if isinstance(node, t.Select) else node)
