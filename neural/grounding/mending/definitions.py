"""A defined word always wins over the network's guess.

"revenue of active customers"    sum(orders.total) filter customer.status = 'active'
becomes                          revenue filter "active customer"
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns
from neural.grounding.trees import change_answering_blocks, substitute, with_conditions
from neural.grounding.wording import Wording
from neural.linking import Match, Mention
from neural.linking.catalog import Catalog
from neural.linking.definitions import Defined, Role, defined, find_defined
from neural.text.words import Span, Word
from semql import tree as t
from semql.english import stem
from semql.schema import name_words


def find_all_defined(words: Sequence[Word], mentions: Sequence[Mention], catalog: Catalog) -> list[Defined]:
    """Also a condition whose noun stands apart: "active customer" in "customers who are active"."""
    found, stems = find_defined(words, catalog), [stem(word.text) for word in words]
    for name, meaning in catalog.schema.definitions.items():
        *qualities, noun = map(stem, name_words(name) or [name])
        if (
            not qualities
            or noun not in stems
            or not any(catalog.is_table[item] for item in catalog.by_word.get(noun, ()))
        ):
            continue
        for first in range(len(words)):
            span = Span(first, first + len(qualities) - 1)
            is_free = not any(span.overlaps(other.span) or other.name == name for other in found)
            if (
                stems[first : span.last + 1] == qualities
                and is_free
                and not _describes_another(span, mentions, catalog)
            ):
                candidate = defined(span, name, meaning, catalog)
                found += [candidate] if candidate.role is Role.CONDITION else []
    return sorted(found)


def _describes_another(span: Span, mentions: Sequence[Mention], catalog: Catalog) -> bool:
    """As "active" does in "customers with active subscriptions"."""
    return any(
        m.span.first == span.last + 1 and m.match >= Match.PARTIAL and catalog.is_table[m.item] for m in mentions
    )


def with_definitions(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    for said in wording.defined:
        is_written = any(isinstance(node, t.Output) and node.name == said.name for node in query.walk())
        if not is_written and said.span.last < wording.asked:
            mend = _with_condition if said.role is Role.CONDITION else _with_value
            query = mend(query, said, wording, columns)
    return query


def _with_condition(query: t.Query, said: Defined, wording: Wording, columns: Columns) -> t.Query:
    before = range(said.span.first - 3, said.span.first)
    between = [place for place in before if wording.word_at(place) not in ("a", "an", "-", "yet", "currently")]
    is_negated = any(span.last == between[-1] for span in wording.negations) if between else False
    condition = t.Not(t.Output(said.name)) if is_negated else t.Output(said.name)

    def change(block: t.Select) -> t.Select:
        kept = [part for part in t.conjuncts(block.filter) if _has_own_words(part, wording, columns)]
        return with_conditions(replace(block, filter=t.conjoin(*kept)), condition)

    if isinstance(query, t.SetOperation) and query.operator == "except":  # which limits its first side alone
        return replace(query, left=_with_condition(query.left, said, wording, columns))  # type: ignore[arg-type]
    return change_answering_blocks(query, change)


def _with_value(query: t.Query, said: Defined, wording: Wording, columns: Columns) -> t.Query:
    """In place of the measure that no other word asks for."""
    guesses = [
        value for value in dict.fromkeys(_measures(query, columns)) if not _has_own_words(value, wording, columns)
    ]
    guesses = [value for value in guesses if not isinstance(value, t.CountRows)] or guesses
    if not guesses:
        return query
    guess, name = guesses[0], t.Output(said.name)
    if said.role is Role.VALUE and isinstance(guess, t.Aggregate):
        return substitute(query, {guess: replace(guess, value=name)})
    return substitute(query, {guess: name})


def _measures(node: t.Node, columns: Columns) -> list[Any]:
    """The outermost values that are computed, and the columns of amounts outside them."""
    if isinstance(node, t.Arithmetic | t.Aggregate | t.CountRows):
        return [node]
    if isinstance(node, t.ColumnRef):
        stored, catalog = columns.of(node), columns.catalog
        is_amount = (
            stored and stored.holds_numbers and not catalog.is_key[stored.item] and stored.item not in catalog.key_of
        )
        return [node] if is_amount else []
    if isinstance(node, t.Call):
        return _measures(node.arguments[0], columns) if node.name in ("round", "abs") else []
    return [value for child in node.children() for value in _measures(child, columns)]


def _has_own_words(part: t.Node, wording: Wording, columns: Columns) -> bool:
    """Whether words outside the defined ones say a literal or a column of this part, or it is a definition itself."""
    nodes = list(part.walk())
    if any(isinstance(node, t.Output) for node in nodes):
        return True
    defining = {place for found in wording.defined for place in found.span.places}
    literals = (node for node in nodes if isinstance(node, t.String | t.Number))
    places = {place for literal in literals for span in wording.sources(literal) for place in span.places}
    named = wording.naming_nodes(node for node in nodes if isinstance(node, t.ColumnRef | t.Path))
    places |= named.keys() - wording.naming(columns.catalog.tables.values()).keys()
    if isinstance(part, t.CountRows):
        return bool(wording.find("how many|number of|count"))
    if isinstance(part, t.InQuery):
        places |= wording.naming([columns.catalog.tables[table] for table in columns.tables(part.query)]).keys()
    return bool(places - defining)
