"""Spider's exact set match (Yu et al. 2018)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from neural.scoring.clauses import Clauses, Term, operator_of
from neural.scoring.reader import column_term
from semql.schema import Schema


def exact_match(gold: Clauses, predicted: Clauses, schema: Schema) -> bool:
    """Whether each clause holds the same set of parts. Values, DISTINCT and ON are left out of it."""
    return _parts(gold, _same_columns(gold, schema)) == _parts(predicted, _same_columns(predicted, schema))


@lru_cache(maxsize=256)
def key_families(schema: Schema) -> dict[Term, Term]:
    """For each column that declared keys tie to others, the one that stands for them all."""
    families: dict[Term, set[Term]] = {}
    for key in (key for key in schema.foreign_keys if not key.inferred):
        for column, reference in zip(key.columns, key.references, strict=True):
            ends = column_term(key.child.full_name, column), column_term(key.parent.full_name, reference)
            family = set(ends).union(*(families.get(end, ()) for end in ends))
            families.update(dict.fromkeys(family, family))
    columns = [column_term(table.full_name, column.name) for table in schema.tables for column in table.columns]
    position = {column: index for index, column in enumerate(columns)}
    return {column: min(family, key=lambda member: position.get(member, 0)) for column, family in families.items()}


def _same_columns(query: Clauses, schema: Schema) -> dict[Term, Term]:
    """Keys count as one column only for the tables of the first FROM."""
    prefixes = tuple(f"{table.name}." for table in query.tables)
    return {column: head for column, head in key_families(schema).items() if column.name.startswith(prefixes)}


def _parts(query: Clauses, same: Mapping[Term, Term]) -> tuple[object, ...]:
    """What two queries must share. A subquery is part of its term, and is compared as it is written."""

    def plain(terms: tuple[Term, ...]) -> list[Term]:
        return [plain_term(term, same) for term in terms]

    return (
        Counter(plain(query.select)),
        (Counter(query.tables), query.outer_joins),
        (Counter(plain(query.where.tests)), set(query.where.connectives)),
        (plain(query.group), plain(query.having.tests), query.having.connectives),
        (plain(query.order), query.descending, query.limit),
        _keywords(query),
        (query.set_operator, query.rest and _parts(query.rest, same)),
    )


def plain_term(term: Term, same: Mapping[Term, Term]) -> Term:
    """The term without DISTINCT, and with each key replaced by the column that stands for its family."""
    if term.kind == "distinct" and len(term.args) == 1:
        return plain_term(term.args[0], same)
    return same.get(term) or replace(term, args=tuple(plain_term(arg, same) for arg in term.args))


def _keywords(query: Clauses) -> set[str]:
    """These count wherever they stand, in ON too."""
    used = {*query.connectives, *(test.kind for test in query.tests), *map(operator_of, query.tests)}
    return used & {"or", "not", "in", "like"}
