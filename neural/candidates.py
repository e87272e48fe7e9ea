"""The search's hypotheses as queries that compile, each with the evidence by which it is ranked."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import Any

from neural.grounding import Cells, Grounder, Misfit
from neural.grounding.intent import with_zeros, without_nulls
from neural.linking import Match, Mention, text_of
from neural.runtime import Floats
from neural.search import Hypothesis
from neural.words import STOP_WORDS, Word
from semql import tree as t
from semql.compiler import to_sql
from semql.errors import AmbiguousJoinError, SemQLError
from semql.schema import NUMERIC, TEMPORAL

Evidence = dict[str, float]

MOVES = 3  # other columns that are tried for a value


def weigh(evidence: Evidence, weights: Mapping[str, float]) -> float:
    return sum(weight * evidence.get(name, 0.0) for name, weight in weights.items())


@dataclass
class Candidate:
    """`raw` is the model's own tree. `rivals` are the readings of a join or a date that the question leaves open."""

    raw: t.Query
    query: t.Query
    sql: str
    evidence: Evidence
    notes: list[str]
    rivals: list[tuple[t.Query, str]] = field(default_factory=list)


@dataclass
class Context:
    """One question, as the network read it. `relevance` holds each unit's log odds of being used."""

    question: str
    words: Sequence[Word]
    mentions: Sequence[Mention]
    cells: Cells
    items: Sequence[int]
    relevance: Floats
    today: date

    def candidates(self, hypotheses: Sequence[Hypothesis]) -> list[Candidate]:
        """Hypotheses with the same SQL are one candidate, with the sum of their probabilities."""
        found: dict[str, Candidate] = {}
        waiting = [(hypothesis.state.query, hypothesis, False) for hypothesis in hypotheses]
        for raw, hypothesis, is_moved in waiting:
            with suppress(Misfit, SemQLError):
                candidate = self.settle(raw)
                if candidate.sql not in found:
                    candidate.evidence |= self._evidence(raw, hypothesis) | {"value_moved": is_moved}
                    found[candidate.sql] = candidate
                elif not is_moved:
                    evidence = found[candidate.sql].evidence
                    evidence["log_probability"] += math.log1p(math.exp(hypothesis.score - evidence["log_probability"]))
                if candidate.evidence.get("cells_elsewhere") and not is_moved and len(waiting) < len(hypotheses) + MOVES:
                    waiting += ((moved, hypothesis, True) for moved in islice(self._moves(raw), MOVES))
        return list(found.values())

    def _moves(self, raw: t.Query) -> Iterator[t.Query]:
        """The query with a value that its column lacks compared, in turn, with each column that holds it."""
        catalog = self.cells.catalog
        for node in raw.walk():
            if isinstance(node, t.Compare) and isinstance(node.left, t.ColumnRef) and isinstance(node.right, t.String):
                said = (m for m in self.mentions if text_of(self.question, self.words, m.span) == node.right.value)
                holders = dict.fromkeys(m.item for m in said if m.match is Match.VALUE and m.item in self.items)
                for item in holders if catalog.resolve(node.left) not in holders else ():
                    swap = {node: replace(node, left=catalog.items[item].column_ref)}
                    yield raw.rewrite(lambda part, swap=swap: swap.get(part, part))  # type: ignore[misc]

    def settle(self, raw: t.Query, reading: int = 0) -> Candidate:
        grounder = Grounder(self.question, self.words, self.mentions, self.cells, self.today, reading)
        query = without_nulls(grounder.ground(raw.rewrite(_without_repeats)), self.cells)
        rivals, schema = [], self.cells.catalog.schema
        try:
            sql = to_sql(query, schema)
        except AmbiguousJoinError as error:
            if not error.choices:
                raise
            query, *others = sorted(error.choices, key=lambda choice: -self._support(choice))
            sql = to_sql(query, schema)
            rivals = [(other, "another join") for other in others]
            grounder.found["ambiguous_joins"] = any(self._support(other) >= self._support(query) for other in others)
        if grounder.found["ambiguous_dates"] and not reading:
            rivals.append((self.settle(raw, 1).query, "day and month the other way round"))
        return Candidate(raw, query, sql, dict(grounder.found), grounder.notes, rivals)

    def offers(self, candidate: Candidate) -> Iterator[tuple[t.Query, str, str]]:
        """The readings to list beside an answer, however sure it is: their queries, SQL and notes."""
        query, schema, offered = candidate.query, self.cells.catalog.schema, list(candidate.rivals)
        if isinstance(query, t.Select) and query.via and not offered and not self._support(query):
            try:
                to_sql(replace(query, via=tuple(v for v in query.via if not isinstance(v, t.ViaKey))), schema)
            except SemQLError as error:
                offered = [(choice, "another join") for choice in getattr(error, "choices", ())]
        if zeros := with_zeros(query, self.cells.catalog):
            offered.append((zeros, "also those with a count of zero"))
        for other, note in offered:
            with suppress(SemQLError):
                if (sql := to_sql(other, schema)) != candidate.sql:
                    yield other, sql, note

    def _support(self, query: t.Query) -> float:
        """How many words name the query's join keys, and not just the tables at their ends."""
        catalog = self.cells.catalog
        hints = [node for node in query.walk() if isinstance(node, t.ViaKey | t.ViaTable)]
        items = {catalog.resolve(hint.column if isinstance(hint, t.ViaKey) else hint.table) for hint in hints}
        keys = [catalog.key_of[item] for item in items if item in catalog.key_of]
        ends = {catalog.tables[table] for key in keys for table in (key.child, key.parent)} - items
        return len(self._naming(items) - self._naming(ends))

    def _naming(self, items: set[int]) -> set[int]:
        named = (m.span for m in self.mentions if m.item in items and m.value is None)
        return {word for span in named for word in range(span.first, span.last + 1)}

    def _evidence(self, raw: t.Query, hypothesis: Hypothesis) -> Evidence:
        catalog, offset = self.cells.catalog, len(self.words)
        nodes = list(raw.walk())
        used = {catalog.resolve(node) for node in nodes if isinstance(node, t.ColumnRef | t.Path | t.TableRef)}
        used |= set(catalog.table_of[list(used)].tolist())
        odds = dict(zip(self.items, self.relevance[offset:].tolist(), strict=True))
        copied = Counter(word for span in hypothesis.spans for word in range(span.first, span.last + 1))
        covered = self._naming(used) | copied.keys()
        left = {i for i, word in enumerate(self.words) if i not in covered and word.text.lower() not in STOP_WORDS}

        def unused(match: Match) -> int:
            return len({m.span.first for m in self.mentions if m.match is match and left.issuperset(m.span)})

        blocks = [node for node in nodes if isinstance(node, t.Select)]
        return {
            "log_probability": hypothesis.score,
            "size": len(nodes) / 10,
            "blocks": len(blocks),
            "tables": sum(catalog.is_table[item] for item in used),
            "overrides": sum(len(block.via) + (block.per is not None) for block in blocks),
            "unlikely_items": sum(min(0.0, odds[item]) for item in used) / 5,
            "likely_items_unused": sum(max(0.0, value) for item, value in odds.items() if item not in used) / 5,
            "unlinked_items": len(used - {m.item for m in self.mentions}),
            "cells_unused": unused(Match.VALUE),
            "names_unused": unused(Match.EXACT),
            "numbers_unused": sum(self.words[i].text.isdigit() for i in left),
            "capitals_unused": sum(
                i > 0 and self.words[i].text.istitle() and self.words[i - 1].text != "." for i in left
            ),
            "words_unused": sum(self.words[i].text.isalpha() for i in left) / 5,
            "words_copied_twice": any(count > 1 for count in copied.values()),
            "nonsense": sum(map(_is_nonsense, nodes)),
            "unlike_columns": sum(map(self._compares_unlike, nodes)),
            "nulls_absent": sum(self._lacks_nulls(node.value) for node in nodes if isinstance(node, t.IsNull)),
        }

    def _lacks_nulls(self, value: t.Value) -> bool:
        held = self.cells.of(value)
        return bool(held and not held.has_nulls)

    def _compares_unlike(self, node: t.Node) -> bool:
        """A date with an amount, or in `in` and set operations, columns that share neither a key nor a name."""
        catalog = self.cells.catalog
        match node:
            case t.Compare(_, left, right):
                kinds = {catalog.kinds[held.item] for held in map(self.cells.of, (left, right)) if held}
                return bool(kinds & NUMERIC and kinds & TEMPORAL)
            case t.InQuery(one, t.Select((other, *_))) | t.SetOperation(_, t.Select((one, *_)), t.Select((other, *_))):
                items = [held.item for held in map(self.cells.of, (one, other)) if held]
                ends = {item if catalog.target_of[item] < 0 else catalog.target_of[item] for item in items}
                return len(ends) == 2 and catalog.words[items[0]] != catalog.words[items[1]]
        return False


def _without_repeats(node: Any) -> Any:
    if isinstance(node, t.Junction):
        parts = tuple(dict.fromkeys(node.parts))
        return t.Junction(node.operator, parts) if len(parts) > 1 else parts[0]
    return node


def _is_nonsense(node: t.Node) -> bool:
    """What no question asks for: a thing twice, or one column equal to two values."""
    match node:
        case t.Select(items):
            return len(set(items)) < len(items)
        case t.SetOperation(_, left, right) | t.Compare(_, left, right) | t.Arithmetic("-" | "/", left, right):
            return left == right
        case t.Junction(operator, parts):
            equal = [part.left for part in parts if isinstance(part, t.Compare) and part.operator == "="]
            return len(set(parts)) < len(parts) or (operator == "and" and len(set(equal)) < len(equal))
    return False
