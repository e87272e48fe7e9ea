"""The search's hypotheses as queries that compile, each with the evidence by which it is ranked."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import Any

from neural.grounding import Cells, Grounder, Misfit
from neural.grounding.intent import with_zeros, without_nulls
from neural.linking import Match, Mention, text_of
from neural.ranking.evidence import Evidence, Examiner, naming
from neural.runtime.onnx import Floats
from neural.search.beam import Hypothesis
from neural.text.words import Word
from semql import tree as t
from semql.compiler import to_sql
from semql.errors import AmbiguousJoinError, SemQLError

MOVES = 3  # other columns that are tried for a value


@dataclass
class Candidate:
    """`rivals` are the readings of a join or a date that the question leaves open."""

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
        """Hypotheses that mean the same are one candidate, with the sum of their probabilities."""
        found: dict[Hashable, Candidate] = {}
        odds = dict(zip(self.items, self.relevance[len(self.words) :].tolist(), strict=True))
        examiner = Examiner(self.words, self.mentions, self.cells, odds)
        waiting = [(hypothesis.state.query, hypothesis, False) for hypothesis in hypotheses]
        for raw, hypothesis, is_moved in waiting:
            with suppress(Misfit, SemQLError):
                candidate = self.settle(raw)
                key = _meaning(candidate.query)
                if key not in found:
                    candidate.evidence |= examiner.examine(raw, hypothesis.spans)
                    candidate.evidence |= {"log_probability": hypothesis.score, "value_moved": is_moved}
                    found[key] = candidate
                elif not is_moved:
                    evidence = found[key].evidence
                    evidence["log_probability"] += math.log1p(math.exp(hypothesis.score - evidence["log_probability"]))
                has_room = len(waiting) < len(hypotheses) + MOVES
                if has_room and not is_moved and candidate.evidence.get("cells_elsewhere"):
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
        return Candidate(query, sql, dict(grounder.found), grounder.notes, rivals)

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
        return len(naming(self.mentions, items).keys() - naming(self.mentions, ends).keys())


def _meaning(query: t.Query) -> Hashable:
    """The same for queries that differ only in the order of their columns or conditions."""
    if not isinstance(query, t.Select):
        return query
    parts = frozenset(query.items), len(query.items), frozenset(t.conjuncts(query.filter))
    return *parts, query.ranking, query.per, query.via, query.distinct


def _without_repeats(node: Any) -> Any:
    if isinstance(node, t.Junction):
        parts = tuple(dict.fromkeys(node.parts))
        return t.Junction(node.operator, parts) if len(parts) > 1 else parts[0]
    return node
