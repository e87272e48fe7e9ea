"""The search's hypotheses as queries that compile, each with the evidence by which it is ranked."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from neural.grounding import ground
from neural.grounding.columns import Columns
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.intent import with_zeros
from neural.grounding.mending import mend
from neural.grounding.mending.omissions import with_omissions
from neural.grounding.mending.roles import join_support
from neural.grounding.secrets import IsSecret, without_secrets
from neural.grounding.stand_ins import StandIns
from neural.grounding.trees import substitute
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.ranking.coverage import Coverage
from neural.ranking.doubts import invented_values
from neural.ranking.evidence import Evidence, Examiner
from neural.search.beam import Hypothesis
from neural.text.words import Span
from semql import tree as t
from semql.compiler import to_sql
from semql.errors import AmbiguousJoinError, SemQLError
from semql.schema import Column, Table

VARIANTS = 3  # queries that are tried beside the network's own, with a value moved or a part added
UNLIKELY = -2.0  # the network's log odds that a query uses a column
OWN_ROLE = 2.0  # the log odds in favour of a key that is named after its own table


@dataclass
class Candidate:
    """`rivals` are the readings of a join or a date that the question leaves open."""

    query: t.Query
    sql: str
    findings: Findings
    coverage: Coverage
    left_out: list[Span]
    rivals: list[tuple[t.Query, str]]
    evidence: Evidence = field(default_factory=dict)


class CandidateMaker:
    """For one question. `odds` holds the network's log odds that the query uses each item that it read."""

    def __init__(
        self, wording: Wording, columns: Columns, stand_ins: StandIns, is_secret: IsSecret, odds: dict[int, float]
    ) -> None:
        self.wording, self.columns, self.stand_ins, self.is_secret, self.odds = (
            wording,
            columns,
            stand_ins,
            is_secret,
            odds,
        )
        self.schema = stand_ins.real_schema
        self.unfit: list[tuple[float, UnfitValueError]] = []  # why hypotheses failed, with their log probabilities

    def candidates(self, hypotheses: Sequence[Hypothesis]) -> list[Candidate]:
        """Hypotheses that mean the same are one candidate, with the sum of their probabilities."""
        found: dict[Hashable, Candidate] = {}
        examiner = Examiner(self.wording, self.columns, self.odds)
        waiting = [(hypothesis.state.query, hypothesis, "") for hypothesis in hypotheses]
        for proposed, hypothesis, variation in waiting:
            try:
                candidate = self.settle(proposed)
            except UnfitValueError as error:
                self.unfit.append((hypothesis.score, error))
                continue
            except SemQLError:
                continue
            first = found.setdefault(_meaning(candidate.query), candidate)
            if first is candidate:
                candidate.evidence |= examiner.examine(
                    candidate.coverage.label, hypothesis.spans, candidate.coverage.used
                )
                candidate.evidence |= {"log_probability": hypothesis.score}
                candidate.evidence |= {name: name == variation for name in ("value_moved", "part_added")}
            elif variation != "value_moved":
                scores = first.evidence["log_probability"], hypothesis.score
                first.evidence["log_probability"] = max(scores) + math.log1p(math.exp(min(scores) - max(scores)))
            if not variation and len(waiting) < len(hypotheses) + VARIANTS:
                waiting += [(query, hypothesis, name) for query, name in islice(self._variants(candidate), VARIANTS)]
        return list(found.values())

    def _variants(self, candidate: Candidate) -> Iterator[tuple[t.Query, str]]:
        label = candidate.coverage.label
        if candidate.findings.counts["cells_elsewhere"]:
            yield from ((moved, "value_moved") for moved in self._moves(label))
        elif candidate.left_out and not any(map(self._may_be_accidental, candidate.left_out)):
            whole = with_omissions(label, candidate.left_out, self.wording, self.columns)
            if whole:
                yield whole, "part_added"

    def _may_be_accidental(self, span: Span) -> bool:
        """One common word that is a cell, in a column for which the network saw no use."""
        holders = [m.item for m in self.wording.mentions if m.span == span and m.match is Match.VALUE]
        is_unlikely = all(self.odds.get(item, UNLIKELY) <= UNLIKELY for item in holders)
        return bool(holders) and is_unlikely and span.first == span.last and self.wording.text_of(span).islower()

    def _moves(self, label: t.Query) -> Iterator[t.Query]:
        """The query with a value that its column lacks compared, in turn, with each column that holds it."""
        catalog, wording = self.columns.catalog, self.wording
        for node in label.walk():
            if isinstance(node, t.Compare) and isinstance(node.left, t.ColumnRef) and isinstance(node.right, t.String):
                said = (m for m in wording.mentions if wording.text_of(m.span) == node.right.value)
                holders = dict.fromkeys(m.item for m in said if m.match is Match.VALUE and m.item in self.odds)
                for item in holders if catalog.resolve(node.left) not in holders else ():
                    yield substitute(label, {node: replace(node, left=catalog.items[item].column_ref)})

    def settle(self, proposed: t.Query, reading: int = 0) -> Candidate:
        """Mends, grounds and compiles one query. Raises `UnfitValueError`, or the compiler's error."""
        wording, columns, findings = self.wording, self.columns, Findings()
        label = mend(self.stand_ins.with_definitions(proposed), wording, columns, findings)
        grounded = ground(label, wording, columns, findings, reading)
        query = self.stand_ins.with_fields(without_secrets(grounded, self._is_secret, wording, columns, findings))
        findings.doubts += invented_values(label, wording, columns)
        coverage = Coverage(label, grounded, findings.used, wording, columns)
        rivals = []
        try:
            sql = to_sql(query, self.schema)
        except AmbiguousJoinError as error:
            if not error.choices:
                raise
            query, *others = sorted(error.choices, key=self._preference, reverse=True)
            sql = to_sql(query, self.schema)
            rivals = [(other, "another join") for other in others]
            support = self._support(query)
            findings.counts["ambiguous_joins"] = any(self._support(other) >= support for other in others)
        if findings.counts["ambiguous_dates"] and not reading:
            rivals.append((self.settle(proposed, 1).query, "day and month the other way round"))
        left_out = coverage.unused()
        evidence: Evidence = {**findings.counts, "parts_unused": len(left_out)}
        return Candidate(query, sql, findings, coverage, left_out, rivals, evidence)

    def offers(self, candidate: Candidate) -> Iterator[tuple[t.Query, str, str]]:
        """The readings to list beside an answer, however sure it is: their queries, SQL and notes."""
        query, offered = candidate.query, list(candidate.rivals)
        if isinstance(query, t.Select) and query.via and not offered and not self._support(query)[0]:
            try:
                to_sql(replace(query, via=tuple(v for v in query.via if not isinstance(v, t.ViaKey))), self.schema)
            except SemQLError as error:
                offered = [(choice, "another join") for choice in getattr(error, "choices", ())]
        if zeros := with_zeros(query, self.columns.catalog):
            offered.append((zeros, "also those with a count of zero"))
        for other, note in offered:
            with suppress(SemQLError):
                if (sql := to_sql(other, self.schema)) != candidate.sql:
                    yield other, sql, note

    def _is_secret(self, table: Table, column: Column) -> bool:
        real = self.stand_ins.real_table(table)
        return self.is_secret(real, column) if column in real.columns else column.secret

    def _support(self, query: t.Query) -> tuple[int, int, int]:
        return join_support(query, self.wording, self.columns.catalog)

    def _preference(self, query: t.Query) -> tuple[float, ...]:
        """Where neither a word nor a path decides between joins, the network's odds for their keys have a say."""
        words, paths, own_roles = self._support(query)
        odds = sum(self.odds.get(item, UNLIKELY) for item in self.columns.catalog.named_by(query.walk()))
        return words, paths, odds + OWN_ROLE * own_roles


def _meaning(query: t.Query) -> Hashable:
    """The same for queries that differ only in the order of their columns or conditions."""
    if not isinstance(query, t.Select):
        return query
    parts = frozenset(query.items), len(query.items), frozenset(t.conjuncts(query.filter))
    return *parts, query.ranking, query.per, query.via, query.distinct
