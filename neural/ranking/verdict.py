"""The best candidate as a translation: how sure it is, what it leaves out, and what the asker should know."""

from __future__ import annotations

import json
import math
import textwrap
from collections.abc import Iterable
from dataclasses import replace
from typing import NoReturn

import semql
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.ranking.candidates import Candidate
from neural.ranking.doubts import BUSINESS_WORDS, guessed_formulas, note_keys, shows_unnamed, unmatched_things
from neural.ranking.evidence import weigh
from neural.ranking.pool import CandidatePool
from neural.runtime.folder import Description
from neural.text.commands import asks_about_schema
from neural.text.words import Span
from neural.translation import Reading, Translation
from semql import tree as t
from semql.errors import UnanswerableError
from semql.schema import Schema

UNSURE = 0.55  # an answer with less confidence is marked unsure
DOUBTED = 0.4  # the most confidence that an answer has with a part left out, or with another reason for doubt
UNRELATED = 0.3  # with less confidence, a query that no word of the question names is not shown
REFUSAL = 0.9  # the network's probability of refusing, past which there is no answer
SUSPICION = 0.02  # the same, past which a word that matches nothing is not taken for a synonym


def decide(pool: CandidatePool, description: Description) -> Translation:
    """Raises `UnanswerableError` where no candidate is worth showing."""
    wording = pool.maker.wording
    if pool.refusal > REFUSAL:
        _refuse("This does not look like a question that a query of this database can answer.", wording)
    if not pool.candidates:
        reason = str(pool.maker.unfit[0][1]) if pool.maker.unfit else "Try other words."
        _refuse(f"No query that SemQL can write fits this question. {reason}", wording)
    (best, share), *others = pool.ranked(description.ranking)
    confidence = (1 + math.tanh(weigh(pool.doubts(best, share), description.confidence) / 2)) / 2
    is_open = bool(best.evidence.get("ambiguous_joins") or best.evidence.get("ambiguous_dates"))
    if is_open:
        confidence = min(confidence, 1 / (1 + len(best.rivals)))
    guessed = _review(best, pool, confidence)
    findings = best.findings
    unused = _different([*map(wording.text_of, best.left_out), *findings.unused])
    is_doubted = bool(unused or findings.doubts)
    if is_doubted:
        confidence = min(confidence, DOUBTED)
    rival = confidence if is_open else 0.0
    readings = {sql: Reading(query, sql, rival, note) for query, sql, note in pool.maker.offers(best)}
    for other, part in others:
        readings.setdefault(other.sql, Reading(other.query, other.sql, min(confidence, (1 - confidence) * part)))
    return Translation(
        best.query,
        best.sql,
        confidence,
        unsure=is_open or is_doubted or confidence < UNSURE,
        alternatives=tuple(readings.values()),
        notes=_different(findings.doubts + findings.notes + findings.details),
        reading=semql.to_english(best.query, pool.maker.schema),
        unused=unused,
        details=_different(findings.details),
        guessed=guessed,
        is_follow_up=wording.asked < len(wording.words),
        label=best.coverage.label,
    )


def built_on(found: Translation, earlier: Translation) -> Translation:
    """A follow-up keeps most of the earlier query, so it is no surer than that."""
    confidence = min(found.confidence, earlier.confidence)
    others = tuple(other._replace(confidence=min(other.confidence, confidence)) for other in found.alternatives)
    found = replace(found, confidence=confidence, alternatives=others)
    if found.unsure or not earlier.unsure:
        return found
    return replace(found, unsure=True, notes=("This builds on an answer that was unsure.", *found.notes))


def _review(best: Candidate, pool: CandidatePool, confidence: float) -> tuple[tuple[str, str], ...]:
    """Adds the findings that only the answer needs, and returns the words whose formula was guessed."""
    maker, findings, coverage = pool.maker, best.findings, best.coverage
    wording, catalog = maker.wording, maker.columns.catalog
    note_keys(best.query, maker.schema, findings)
    for score, error in maker.unfit:  # the network's first thought had a value that the answer lacks
        spans = wording.sources(t.String(error.said))
        if score > best.evidence["log_probability"] and spans and coverage.used.isdisjoint(spans[0].places):
            if spans[0].first not in coverage.named and not any(map(spans[0].overlaps, best.left_out)):
                findings.unused.append(error.said)
            findings.doubts.append(str(error))
    guessed = tuple(
        (word, str(maker.stand_ins.with_fields(formula)))
        for word, formula in guessed_formulas(coverage, wording, maker.columns).items()
    )
    for word, formula in guessed:
        setting = f"{word if word.isalpha() else json.dumps(word)} = {json.dumps(formula, ensure_ascii=False)}"
        findings.notes.append(
            f'"{word}" has no definition, and is read as {formula}. To settle it, put {setting} under [define] in the '
            "settings, or use :define in the prompt."
        )
    explained = [*best.left_out, *(wording.find(BUSINESS_WORDS) if guessed else ())]
    unmatched = [span for span in unmatched_things(coverage, wording) if not any(map(span.overlaps, explained))]
    may_be_absent = not pool.knows_absence or pool.refusal > SUSPICION
    if unmatched and (confidence < UNSURE or (may_be_absent and shows_unnamed(coverage, wording))):
        if confidence < UNRELATED and not coverage.named and not coverage.used:
            _refuse("No query is shown, since it would be about something else.", wording)
        findings.unused += map(wording.text_of, unmatched)
        findings.doubts.append(_no_match(unmatched, wording))
    if len(maker.odds) < len(catalog.items):
        read = f"the {len(maker.odds)} that best fit the question were read"
        findings.details.append(f"Of {len(catalog.items):,} tables and columns, {read}.")
    return guessed


def refuse_schema_question(wording: Wording, schema: Schema) -> None:
    """No query gives a table's columns, so the refusal lists them."""
    question = wording.text_of(Span(0, wording.asked - 1))
    if not asks_about_schema(question, wording.catalog.by_word):
        return
    named = {mention.item for mention in wording.mentions if mention.match is Match.EXACT}
    tables = [
        table for table, item in zip(schema.tables, wording.catalog.tables.values(), strict=True) if item in named
    ]
    facts = [f"{table.full_name} has the columns {_listed(c.name for c in table.columns)}." for table in tables]
    facts = facts or [f"The tables are {_listed(table.full_name for table in schema.tables)}."]
    raise UnanswerableError(f"This asks about the schema, which `semql schema` and :schema show. {' '.join(facts)}")


def _listed(names: Iterable[str]) -> str:
    return textwrap.shorten(", ".join(names), 400, placeholder=" ...")


def _refuse(reason: str, wording: Wording) -> NoReturn:
    unmatched = unmatched_things(None, wording)
    raise UnanswerableError(f"{_no_match(unmatched, wording)} {reason}" if unmatched else reason)


def _no_match(spans: list[Span], wording: Wording) -> str:
    words = " or ".join(f'"{wording.text_of(span)}"' for span in spans)
    return f"Nothing in this database matches {words}."


def _different(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))
