"""A label's literals, replaced by the words of the question that stand for them. `grounding` goes the other way."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz

from neural.linking import Match, Mention, spans, text_of
from neural.linking.catalog import Catalog
from neural.search.vocabulary import LONGEST_VALUE
from neural.text.aliases import FLAGS, aliases
from neural.text.numerals import read_number
from neural.text.periods import Period, read_periods
from neural.text.words import STOP_WORDS, Span, fold, split, stem
from semql import tree as t
from semql.schema import Column

_CLOCKS = (t.Call("now", ()), t.Call("today", ()))


class Aligner:
    """`cells` gathers the mentions of cells that the label implies, for databases that come without rows."""

    def __init__(self, question: str, catalog: Catalog) -> None:
        self.question, self.catalog = question, catalog
        self.words = split(question)
        self.texts = {span: text_of(question, self.words, span) for span in spans(self.words, LONGEST_VALUE)}
        self.cells: list[Mention] = []

    def align(self, query: t.Query) -> t.Query:
        return query.rewrite(self._condition)

    @cached_property
    def _periods(self) -> list[tuple[str, Period]]:
        """Longest first."""
        texts = [text for span, text in self.texts.items() if span.last - span.first < 6 and self._is_tight(span)]
        return [(x, period) for x in sorted(texts, key=len, reverse=True) for period in read_periods(x, date.today())]

    def _is_tight(self, span: Span) -> bool:
        ends = [self.words[i].text.lower() for i in span]
        return all(word.isalnum() and (word not in STOP_WORDS or word in ("this", "s")) for word in ends)

    def _condition(self, node: Any) -> Any:
        match node:
            case t.Compare(operator, t.Call("year" | "date" | "year_month", (t.ColumnRef() as day,)), right) if (
                isinstance(right, t.Number | t.String) and "like" not in operator
            ):
                return self._condition(t.Compare(operator, day, right))
            case t.Between(t.Call("year" | "date" | "year_month", (t.ColumnRef() as day,))):
                return self._condition(replace(node, value=day))
            case t.Compare(">" | ">=", left, t.Call("date_add" | "date") as moment) if set(_CLOCKS) & {*moment.walk()}:
                recent = (text for text, _ in self._periods if re.match("(last|past|previous) ", text))
                return next((t.Compare("=", left, t.String(text)) for text in recent), node)
            case t.Compare("like" | "not like", left, t.String(pattern)):
                return self._like(node, left, pattern)
            case t.Compare(operator, left, right):
                return t.Compare(operator, left, self._literal(right, left, operator))
            case t.InList(value, options, negated):
                return t.InList(value, tuple(self._literal(option, value, "=") for option in options), negated)
            case t.Between(value, low, high, negated):
                low, high = self._literal(low, value, ">="), self._literal(high, value, "<=")
                return t.Compare("=", value, low) if low == high else t.Between(value, low, high, negated)
        return node

    def _like(self, node: t.Compare, left: t.Value, pattern: str) -> t.Compare:
        core = pattern.strip("%")
        column = self._column(left)
        is_date = column and (column.kind in ("date", "datetime") or "date" in column.name.lower())
        if core == pattern or is_date and re.fullmatch(r"\d{4}(-\d\d){0,2}-?%", pattern):
            literal = self._literal(t.String(core.rstrip("-")), left, "=")
            return t.Compare("=" if node.operator == "like" else "!=", left, literal)
        span = self._spelling(core)
        if span is None:
            return node
        self._note_cell(span, left, Match.PARTIAL_VALUE)
        return replace(node, right=t.String(pattern.replace(core, self.texts[span])))

    def _column(self, value: t.Value) -> Column | None:
        if not isinstance(value, t.ColumnRef | t.Path):
            return None
        return self.catalog.items[self.catalog.resolve(value)].column

    def _literal(self, literal: t.Value, compared: t.Value, operator: str) -> t.Value:
        if not isinstance(literal, t.String | t.Number):
            return literal
        text = literal.value if isinstance(literal, t.String) else literal.text
        column = self._column(compared)
        span = self._spelling(text)
        if column and operator in ("=", "!=") and text.lower() in FLAGS and (span is None or column.kind == "boolean"):
            is_letter = len(text) == 1 and text.isalpha() and re.search("sex|gender", column.name.lower())
            if not is_letter and not (text.isdigit() and re.search(r"\b(no|zero|one|single|first)\b", self.question)):
                return t.Constant("true" if FLAGS[text.lower()] else "false")
        if re.fullmatch(r"\d+(\.\d+)?", text, re.ASCII):
            return t.Number(text)
        if isinstance(literal, t.Number):
            return literal
        if span is None and (period := self._period(text, operator)):
            return t.Number(period) if period.isdigit() else t.String(period)
        span = span or self._paraphrase(text)
        if span is None:
            return literal
        if column and column.kind in ("text", "other") and len(text) > 1 and not read_periods(text, date.today()):
            self._note_cell(span, compared, Match.VALUE)
        return t.String(self.texts[span])

    def _note_cell(self, span: Span, compared: t.Value, match: Match) -> None:
        if isinstance(compared, t.ColumnRef | t.Path):
            name = self.catalog.words[self.catalog.resolve(compared)]
            is_specific = name[-1] not in ("name", "title", "type", "status", "description", "code", "id")
            twins = self.catalog.by_name.get("".join(map(stem, name)), []) if is_specific else []
            items = {self.catalog.resolve(compared), *(i for i in twins if not self.catalog.is_table[i])}
            self.cells += [Mention(span, item, match) for item in sorted(items)]

    def _spelling(self, text: str) -> Span | None:
        """The span that spells the text, as nearly as any does."""
        for form in (str.strip, lambda s: s.strip().lower(), fold, lambda s: stem(fold(s))):
            wanted = form(text)
            near = (s for s, spelled in self.texts.items() if abs(len(spelled) - len(text)) < 6 + len(text) // 4)
            found = [span for span in near if wanted and form(self.texts[span]) == wanted]
            if found:
                return min(
                    found, key=lambda s: (self.question[self.words[s.first].start - 1] not in "'\"", s[1] - s[0])
                )
        return None

    def _paraphrase(self, text: str) -> Span | None:
        short = [span for span in self.texts if span.last - span.first < 6 and self._is_tight(span)]
        for span in short:
            others = [fold(alias) for alias in aliases(self.texts[span])]
            if fold(text) in others or fold(text) in ("f", "m") and {"f": "girl", "m": "boy"}[fold(text)] in others:
                return span
        best = max(short, key=lambda span: fuzz.ratio(fold(text), fold(self.texts[span])), default=None)
        is_close = best and len(text) > 3 and fuzz.ratio(fold(text), fold(self.texts[best])) >= 75
        return best if is_close and read_number(text) is None else None

    def _period(self, text: str, operator: str) -> str | None:
        """The mention of a period that gives this bound, or is this period."""
        for stated in (
            read_periods(re.sub(r"[ T]\d\d:\d\d.*", "", text), date(2000, 1, 1)) if text[:1].isdigit() else ()
        ):
            for mention, period in self._periods:
                starts, ends = period.start == stated.start, period.end in (stated.end, stated.end - timedelta(1))
                if starts and ends or starts and operator in (">=", "<") or ends and operator in (">", "<=", "<"):
                    return mention
        return None
