"""The parts of a question that a query leaves out: values, cells, negations, operations and breakdowns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain

from neural.grounding.columns import Columns
from neural.grounding.trees import answering_blocks, has_negation, is_negative, literal_text
from neural.grounding.wording import Wording, numbers_for
from neural.linking import Match, Mention
from neural.ranking.operations import asked_operations
from neural.text.aliases import aliases
from neural.text.cues import NEGATED
from neural.text.phrases import Phrase
from neural.text.words import GENERAL_WORDS, Span
from semql import tree as t
from semql.english import QUESTION_WORDS, stem
from semql.schema import NUMERIC

_EARLIER = re.compile(r"(previous|prior|last) \w+|(a|one) \w+ (ago|back)")
_WITHDRAWAL = r"(?:drop|remove|forget|ignore|rather than|instead of|, not)(?: [^ ,]+){1,5}|^no (?:,|sorry)"
_INCLUSION = r"(?:, including|incl|regardless of|whether or not)(?: [^ ,\d]+){1,6}"
_TO_DATE = re.compile(r"[yqm]td|\w+[ -]to[ -]date")


class Coverage:
    """Of one query, as its `label` with the question's own words and as it is `grounded`.

    `used` starts as the words that mending used, and gains those that the query copies or that name its parts.
    """

    def __init__(self, label: t.Query, grounded: t.Query, used: set[int], wording: Wording, columns: Columns) -> None:
        self.label, self.wording, self.columns = label, wording, columns
        self.nodes = list(columns.nodes(label))
        catalog = columns.catalog
        self.items = catalog.named_by(self.nodes)
        self.items |= set(catalog.table_of[list(self.items)].tolist())
        self.named = wording.naming(self.items)
        self.used = used | self._copied(grounded)
        self._operations = list(asked_operations(self.nodes, wording, columns))
        self._operating = {place for span, is_done in self._operations if is_done for place in span.places}

    def _copied(self, grounded: t.Query) -> set[int]:
        wording = self.wording
        spans = [span for node in self.label.walk() if isinstance(node, t.String) for span in wording.sources(node)]
        cells = {literal_text(node) for node in self.columns.nodes(grounded)}
        spans += [m.span for m in wording.mentions if m.value is not None and m.value in cells]
        names = {node.name for node in self.nodes if isinstance(node, t.Output)}
        spans += [defined.span for defined in wording.defined if defined.name in names]
        inside = {word for node in self.label.walk() if isinstance(node, t.String) for word in node.value.split()}
        capitals = {place for place, word in enumerate(wording.words) if word.text in inside and word.text.istitle()}
        return capitals.union(*(span.places for span in spans))

    def unused(self) -> list[Span]:
        """In the order of the question, and without overlaps."""
        values = list(self._values())
        cues = [cue.span for cue in map(self.wording.comparison, values) if cue]  # these go with their values
        missing = (span for span, is_done in self._operations if not is_done and not any(map(span.overlaps, cues)))
        operations = (span for span in missing if not self._is_explained(span))
        defined = (found.span for found in self.wording.defined if found.span.first not in self.used)
        spans: list[Span] = []
        parts = (
            defined,
            (value.span for value in values),
            operations,
            self._negations(),
            self._cells(),
            self._proper_names(),
        )
        for span in chain(*parts, self._measures(), self._breakdowns()):
            if span.last < self.wording.asked and not any(map(span.overlaps, [*spans, *self._withdrawn()])):
                spans.append(span)
        return sorted(spans)

    def _withdrawn(self) -> list[Span]:
        """The words for what is to limit nothing: ", including paused ones", or in a follow-up, "drop the limit"."""
        is_follow_up = self.wording.asked < len(self.wording.words)
        return self.wording.find(f"{_INCLUSION}|{_WITHDRAWAL}" if is_follow_up else _INCLUSION)

    def _is_explained(self, span: Span) -> bool:
        """Whether some word of it is part of a value or of a name that the query has."""
        words = self.wording.lowered
        places = [place for place in span.places if words[place].isalpha() and words[place] not in QUESTION_WORDS]
        return any(place in self.used or place in self.named for place in places or span.places)

    def _values(self) -> Iterator[Phrase]:
        numbers = Counter(_numbers_in(self.label))
        for phrase in sorted(self.wording.asked_phrases, key=lambda phrase: phrase.span.first not in self.used):
            written = next((amount for amount in numbers_for(phrase) if numbers[amount] > 0), None)
            if written is not None and phrase.kind != "period":  # a year may be said twice
                numbers[written] -= 1
            if written is None and not self._is_spelled(phrase) and not self._is_implied(phrase):
                yield phrase

    def _is_spelled(self, phrase: Phrase) -> bool:
        """Each of its words is used, perhaps apart: "March 2025" as a month and a year."""
        numbers = {number.text for number in self.label.walk() if isinstance(number, t.Number)}
        words = {place: self.wording.lowered[place] for place in phrase.span.places}
        needed = [place for place, word in words.items() if word.isalnum() and word not in QUESTION_WORDS]
        if phrase.kind == "quoted" and not needed:  # such as "_" or "A"
            return any(phrase.text.lower() in n.value.lower() for n in self.nodes if isinstance(n, t.String))
        if re.fullmatch(r"[12]\d\d0s", phrase.text) and phrase.text[:4] in numbers:  # a decade, as two years
            return True
        if phrase.kind == "period":
            needed = [place for place in needed if words[place] not in numbers and words[place] != "year"]
        return all(place in self.used or place in self.named for place in needed)

    def _is_implied(self, phrase: Phrase) -> bool:
        """A join says "at least 1", and `most` says "top 1". A bound may be off by one: `> 1` for "at least 2"."""
        text, cue = phrase.text.lower(), self.wording.comparison(phrase)
        if text.split()[0] in ("1", "one") and phrase.kind != "period":
            return cue is None or cue.operator == ">=" or cue.scale == "time"
        if text in ("0", "zero"):
            return has_negation(self.label)
        if text == "a quarter":
            return any(isinstance(node, t.Number) and node.text in ("25", "0.25", "4") for node in self.nodes)
        if text == "this month" and t.Call("month", (t.Call("today", ()),)) in self.nodes:
            return True
        if text.endswith(("%", "percent")) and self.wording.word_at(phrase.span.first - 1) in ("top", "bottom"):
            ends = {end for share in numbers_for(phrase) for end in (share / 100, 1 - share / 100)}
            return any(isinstance(node, t.Number) and Decimal(node.text) in ends for node in self.nodes)
        if text in ("today", "now"):
            return text == "now" or t.Call("today", ()) in self.nodes or t.Call("now", ()) in self.nodes
        if phrase.kind == "period":
            looks_back = any(isinstance(node, t.Series) and node.function != "running" for node in self.nodes)
            is_running = any(isinstance(node, t.Series) and node.function == "running" for node in self.nodes)
            return bool(looks_back and _EARLIER.fullmatch(text) or is_running and _TO_DATE.fullmatch(text))
        if text in ("grand", "thousand", "million", "dozen"):
            return cue is None
        return cue is None and text.isalpha() and self.wording.word_at(phrase.span.first - 1) in ("the", "these", "all")

    def _negations(self) -> Iterator[Span]:
        wording = self.wording
        spans = [span for span in wording.negations if span.first not in self.used and span.first not in self.named]
        spans = [span for span in spans if not self._is_no_negation(span)]
        if spans and not has_negation(self.label) and not any(map(self._may_negate, self.nodes)):
            yield from spans

    def _is_no_negation(self, span: Span) -> bool:
        before, word, after = (self.wording.word_at(span.first + step) for step in (-1, 0, 1))
        is_number = word == "no" and (after in ("of", ".") or after.isdigit())
        is_correction = span.first == 0 and after in (",", "i")
        is_about_repeats = any(word.startswith(("duplic", "repe")) for word in self.wording.lowered[span.last :][:4])
        return (
            is_number
            or is_correction
            or is_about_repeats
            or before in ("or", "vs")
            or after in ("only", "just", "matter")
        )

    def _may_negate(self, node: t.Node) -> bool:
        """Besides the plain forms: a count of 0, a cell in other words, and a bound that is turned round."""
        if not isinstance(node, t.Compare):
            return is_negative(node) or isinstance(node, t.Not) or getattr(node, "operator", "") == "-"
        if node.operator == "<" and self.wording.find("since"):
            return True
        if is_negative(node) or node.right == t.Number("0") or (node.operator, node.right) == ("<", t.Number("1")):
            return True
        sources = self.wording.sources(node.right) if isinstance(node.right, t.String | t.Number) else []
        if node.operator in ("=", "like"):
            return isinstance(node.right, t.String) and not sources
        phrases = [phrase for phrase in self.wording.asked_phrases if any(map(phrase.span.overlaps, sources))]
        cues = [cue for cue in map(self.wording.comparison, phrases) if cue and cue.scale != "age"]
        return not cues or any(NEGATED[cue.operator][0] == node.operator[0] or cue.operator == "=" for cue in cues)

    def _cells(self) -> Iterator[Span]:
        """Whole cells that the question spells, longest first."""
        cells = [mention for mention in self.wording.mentions if mention.match is Match.VALUE]
        for cell in sorted(cells, key=lambda mention: mention.span.first - mention.span.last):
            words = [self.wording.lowered[place] for place in cell.span.places]
            is_plain = all(word in QUESTION_WORDS or word.isdigit() or len(word) < 2 for word in words)
            is_name = all(self.wording.names.get(place, 0) > 1 for place in cell.span.places)
            is_name = is_name and not self._is_role(cell)
            is_name = is_name or self._operating.issuperset(cell.span.places)
            if not is_plain and not is_name and not self._is_explained(cell.span) and self._is_meant(cell):
                yield cell.span

    def _is_role(self, cell: Mention) -> bool:
        """As "the sitters" are the users whose `role` is 'sitter', though `sitter_id` has the word too."""
        catalog = self.columns.catalog
        is_table = any(m.span == cell.span and catalog.is_table[m.item] for m in self.wording.mentions)
        return "role" in catalog.words[cell.item] and catalog.table_of[cell.item] in self.items and not is_table

    def _proper_names(self) -> Iterator[Span]:
        """Words in capitals that match nothing, unless the question has capitals throughout."""
        wording = self.wording
        capitals = [place for place in range(wording.asked) if re.match(r"[A-Z][a-z]", wording.words[place].text)]
        known = (
            self.used
            | self._operating
            | wording.names.keys()
            | {place for p in wording.phrases for place in p.span.places}
        )
        for place in capitals if 2 * len(capitals) <= wording.asked else ():
            opens_sentence = place == 0 or wording.lowered[place - 1] in ".?!:"
            is_known = place in known or wording.lowered[place] in QUESTION_WORDS
            if not opens_sentence and not is_known and self.used.isdisjoint({place - 1, place + 1}):
                yield Span(place, place)

    def _is_meant(self, cell: Mention) -> bool:
        """A word in lower case may spell a name by accident, as "won" does, or be near a cell's spelling."""
        text = self.wording.text_of(cell.span)
        if not text.islower():
            return True
        stored, tables = self.columns.at(cell.item), {self.columns.catalog.items[item].table for item in self.items}
        parents = {key.parent for table in tables for key in self.columns.schema.keys_from(table)}
        if text in GENERAL_WORDS or (" " not in text and stored.table not in tables | parents):
            return False
        labels = [label for code, label in stored.column.codes if str(code) == cell.value]
        is_exact = stem(text) in map(stem, [cell.value or "", *labels, *aliases(cell.value or "")])
        return is_exact and bool(stored.complete or stored.column.choices or labels or " " in text)

    def _measures(self) -> Iterator[Span]:
        """A column of numbers that is named in full after "total" or "average", and that the query lacks."""
        wording, catalog = self.wording, self.columns.catalog
        starts = {cue.last + 1 for cue in wording.find("total|average|avg|sum of|maximum|minimum")}
        if any(isinstance(node, t.Output) or getattr(node, "operator", "") == "*" for node in self.nodes):
            return  # a formula may stand for it
        for span, item, match, _ in wording.mentions:
            is_measure = match is Match.EXACT and span.first in starts and catalog.kinds[item] in NUMERIC
            if is_measure and not self._is_explained(span) and span.last + 1 not in self.named:
                yield span

    def _breakdowns(self) -> Iterator[Span]:
        """An "each K" or "by K", where the query has one total for all, one ranking for all, or no K."""
        block = next(answering_blocks(self.label))
        if any(isinstance(node, t.Arithmetic) and node.operator == "/" for node in self.nodes):
            return  # "revenue per order"
        for cue in self.wording.find(r"(?:each|every|per|by)(?= \w)"):
            is_explained = cue.first in self.named or bool({cue.first, cue.first + 1} & (self.used | self._operating))
            if not is_explained and self._lacks_breakdown(block, cue.first):
                yield Span(cue.first, cue.first + 1)

    def _lacks_breakdown(self, block: t.Select, place: int) -> bool:
        wording, catalog = self.wording, self.columns.catalog
        named = {m.item for m in wording.mentions if m.span.first == place + 1 and m.match is Match.EXACT}
        totals = [self.columns.is_aggregated(item) for item in block.items]
        has_inner_groups = any(isinstance(n, t.Per | t.Subquery) or getattr(n, "within", ()) for n in self.nodes)
        if block.per is None and not has_inner_groups:
            if all(totals) and wording.lowered[place] != "by":
                return not self._is_over_rows_of(named, block)
            is_within = wording.word_at(place - 1) in ("in", "for", "of", "from", "within")
            if isinstance(block.ranking, t.Superlative) and is_within and wording.lowered[place] == "each":
                return True
        parents = {catalog.table_of[catalog.target_of[item]] for item in self.items if item in catalog.key_of}
        return any(totals) and bool(named) and place + 1 not in self.named and named.isdisjoint(parents)

    def _is_over_rows_of(self, named: set[int], block: t.Select) -> bool:
        """As "the average salary per employee" is one average over the employees' own rows."""
        statistics = [n for n in block.walk() if isinstance(n, t.Aggregate) and n.function not in ("sum", "count")]
        tables = {self.columns.catalog.tables[table] for node in statistics for table in self.columns.tables(node)}
        return bool(statistics) and (not named or bool(named & tables))


def _numbers_in(query: t.Query) -> Iterator[Decimal]:
    for node in query.walk():
        if isinstance(node, t.Number):
            yield Decimal(node.text)
        elif isinstance(node, t.Aggregate) and node.fraction:
            yield Decimal(node.fraction.text) * 100
        for field in ("count", "limit", "offset", "places"):
            if isinstance(value := getattr(node, field, None), int):
                yield Decimal(value)
