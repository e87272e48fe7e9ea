"""Spider's four levels of hardness, as its evaluator counts them."""

from __future__ import annotations

from typing import Literal, get_args

from neural.scoring.clauses import AGGREGATES, Clauses, operator_of, subqueries

Hardness = Literal["easy", "medium", "hard", "extra"]
LEVELS: tuple[Hardness, ...] = get_args(Hardness)


def hardness(query: Clauses) -> Hardness:
    components, plurals = _components(query), _plurals(query)
    nested = len(subqueries(query.tests)) + bool(query.rest)
    if components <= 1 and plurals == 0 and nested <= 1:
        return "hard" if nested else "easy"
    if nested:
        return "extra"
    if (components <= 1 and plurals <= 2) or (components <= 2 and plurals <= 1):
        return "medium"
    if (components <= 2 and plurals > 2) or (components == 3 and plurals <= 2):
        return "hard"
    return "extra"


def _components(query: Clauses) -> int:
    """WHERE, GROUP BY, ORDER BY and LIMIT, and each JOIN, OR and LIKE."""
    clauses = sum(map(bool, (query.where.tests, query.group, query.order, query.limit)))
    likes = sum(operator_of(test) == "like" for test in query.tests)
    return clauses + len(query.tables[1:]) + query.connectives.count("or") + likes


def _plurals(query: Clauses) -> int:
    """Of aggregates, selected terms, WHERE tests and GROUP BY terms, how many kinds come more than once."""
    return sum(count > 1 for count in (_aggregates(query), *map(len, (query.select, query.where.tests, query.group))))


def _aggregates(query: Clauses) -> int:
    """In conditions, the evaluator counts negations and HAVING's connectives in place of aggregates."""
    terms = (*query.select, *query.group, *query.order)
    negations = sum(test.kind == "not" for test in query.where.tests + query.having.tests)
    return (
        sum(part.kind in AGGREGATES for term in terms for part in term.walk())
        + negations
        + len(query.having.connectives)
    )
