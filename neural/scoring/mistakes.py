"""Sort a wrong query into one class: the first aspect in which it differs from the gold query."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import Literal, get_args

from neural.scoring.clauses import Clauses, Term
from neural.scoring.exact import key_families, plain_term
from semql.schema import Schema

Mistake = Literal["column", "nesting", "operator", "value", "join", "grouping", "other", "invalid", "refused"]
MISTAKES: tuple[Mistake, ...] = get_args(Mistake)

Plain = Callable[[Term], Term]
Aspect = Callable[[Clauses, Plain], Iterable[Hashable]]  # what one SELECT shows of an aspect, in any order


def classify(gold: Clauses, predicted: Clauses, schema: Schema) -> Mistake:
    def plain(term: Term) -> Term:
        return plain_term(_without_subqueries(term), key_families(schema))

    def seen(aspect: Aspect, query: Clauses) -> Counter[Hashable]:
        return Counter(part for block in query.blocks() for part in aspect(block, plain))

    return next((name for name, aspect in _ASPECTS if seen(aspect, gold) != seen(aspect, predicted)), "other")


def _without_subqueries(term: Term) -> Term:
    return replace(term, args=tuple(map(_without_subqueries, term.args)), query=None)


def _stated(block: Clauses) -> list[tuple[str, Term]]:
    """The terms that a question states, with their roles. Joins and grouping follow from them."""
    roles = {"select": block.select, "filter": block.where.tests + block.having.tests, "order": block.order}
    return [(role, term) for role, terms in roles.items() for term in terms]


def _leaves(term: Term) -> Iterator[Term]:
    """The columns and values in a term, also those that exact match sets aside."""
    for part in term.walk():
        if isinstance(part.value, tuple):
            yield from (leaf for hidden in part.value for leaf in _leaves(hidden))
        elif part.kind in ("column", "value"):
            yield part


def _nesting(block: Clauses, _: Plain) -> Iterable[Hashable]:
    return [block.set_operator]


def _columns(block: Clauses, plain: Plain) -> Iterable[Hashable]:
    return {(role, plain(leaf)) for role, term in _stated(block) for leaf in _leaves(term) if leaf.kind == "column"}


def _tables(block: Clauses, plain: Plain) -> Iterable[Hashable]:
    return [*map(plain, block.tables), block.outer_joins]


def _grouping(block: Clauses, plain: Plain) -> Iterable[Hashable]:
    return map(plain, block.group)


def _operators(block: Clauses, plain: Plain) -> Iterable[Hashable]:
    terms = [(role, plain(term)) for role, term in _stated(block)]
    return [*terms, *block.where.connectives, *block.having.connectives, (block.descending, block.limit)]


def _values(block: Clauses, _: Plain) -> Iterable[Hashable]:
    terms = [term for _, term in _stated(block)] + ([block.limit] if block.limit else [])
    return [str(leaf.value) for term in terms for leaf in _leaves(term) if leaf.kind == "value"]


def _join_conditions(block: Clauses, _: Plain) -> Iterable[Hashable]:
    return [frozenset(_leaves(test)) for test in block.on.tests]


def _distincts(block: Clauses, _: Plain) -> Iterable[Hashable]:
    return [block.distinct, *(role for role, term in _stated(block) for part in term.walk() if part.kind == "distinct")]


_ASPECTS: tuple[tuple[Mistake, Aspect], ...] = (
    ("nesting", _nesting),
    ("column", _columns),
    ("join", _tables),
    ("grouping", _grouping),
    ("operator", _operators),
    ("value", _values),
    ("join", _join_conditions),
    ("operator", _distincts),
)
