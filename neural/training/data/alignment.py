"""A label's literals, replaced by the words of the question that stand for them. `grounding` goes the other way."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz

from neural.linking import Match, Mention, spans
from neural.linking.catalog import Catalog
from neural.linking.question import Question
from neural.search.vocabulary import LONGEST_VALUE
from neural.text.aliases import FLAGS, aliases
from neural.text.calendar import Period
from neural.text.numerals import read_number
from neural.text.periods import read_periods
from neural.text.words import Span, text_of
from semql import tree as t
from semql.english import STOP_WORDS, fold, stem
from semql.schema import NUMERIC, Column

_SIGNS = ("-", "−", "minus", "negative")
_CLOCKS = (t.Call("now", ()), t.Call("today", ()))


class Aligner:
    """`reads_context` says that the model can write a definition's name, and point at a column's choices."""

    def __init__(self, question: Question, catalog: Catalog, reads_context: bool = True) -> None:
        self.question, self.catalog, self.reads_context = question, catalog, reads_context
        self.words = question.words
        self.texts = {span: text_of(question.text, self.words, span) for span in spans(self.words, LONGEST_VALUE)}
        self._implied: list[Mention] = []

    def align(self, query: t.Query) -> t.Query:
        return query.rewrite(self._definition).rewrite(self._condition)

    def with_implied_cells(self) -> Question:
        """The question with the mentions of cells that the label implies, for a database that comes without rows."""
        return replace(self.question, cells=[*self.question.cells, *self._implied])

    def saying(self, number: Decimal) -> list[Span]:
        """The spans that spell a number: the newest words first, then those that are no part of a longer number."""
        found = [span for span, read in self._numbers.items() if read == number]

        def order(span: Span) -> tuple[bool, bool, bool, int]:
            is_part = sum(map(span.overlaps, self._numbers)) > 1
            return span.first > self.question.asked, is_part, not self.texts[span][0].isdigit(), span.first - span.last

        return sorted(found, key=order)

    @cached_property
    def _numbers(self) -> dict[Span, Decimal]:
        short = ((span, text) for span, text in self.texts.items() if span.last - span.first < 7)
        return {span: Decimal(number) for span, text in short if (number := read_number(text))}

    def _definition(self, node: Any) -> Any:
        """A definition that the question does not name is written out."""
        meaning = self.catalog.schema.definition(node.name) if isinstance(node, t.Output) else None
        if meaning is None:
            return node
        for found in self.question.defined if self.reads_context else ():
            if found.name.casefold() == node.name.casefold():
                return t.Output(found.name)
        return meaning.rewrite(self._definition)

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
            case t.Negate(t.Number() as number) if any(word.text in _SIGNS for word in self.words):
                return number  # grounding takes the sign from the question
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
        for code, label in column.codes if column else ():
            if str(code) == text:
                said = self._spelling(label) or (self._spelling(text) if text.isdigit() else None)
                return t.String(self.texts[said] if said else label)
        amount = re.fullmatch(r"[$£€]?(\d+(?:\.\d+)?)(?: ?[A-Za-z]+)?", text)
        if column and column.kind in NUMERIC and amount and not text.isdigit() and self.saying(Decimal(amount[1])):
            return t.Number(amount[1])  # grounding takes the unit from the question
        span = self._spelling(text)
        if text.endswith(" ago"):
            span = self._spelling(text.removesuffix(" ago"))
            age = text.split()[0]
            if span is None and age.isdigit() and self.saying(Decimal(age)):
                return t.Number(age)  # "under 18", which grounding counts back in years
            span = span or self._spelling(f"{age}s")  # "the over 60s"
        if column and operator in ("=", "!=") and text.lower() in FLAGS and (span is None or column.kind == "boolean"):
            is_letter = len(text) == 1 and text.isalpha() and re.search("sex|gender", column.name.lower())
            is_count = text.isdigit() and re.search(r"\b(no|zero|one|single|first)\b", self.question.text)
            if not is_letter and not is_count and self._may_be_flag(compared):
                return t.Constant("true" if FLAGS[text.lower()] else "false")
        if self._is_choice(text, compared) and (span is None or self._is_accident(span)):
            return t.String(text)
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

    def _is_choice(self, text: str, compared: t.Value) -> bool:
        items = self.catalog.named_by([compared]) if self.reads_context else ()
        return any(choice.text == text for item in items for choice in self.catalog.choices[item])

    def _may_be_flag(self, compared: t.Value) -> bool:
        """Without rows, any column may be one."""
        (item,) = self.catalog.named_by([compared])
        return self.catalog.kinds[item] == "boolean" or not self.catalog.spreads[item]

    def _is_accident(self, span: Span) -> bool:
        """As the article "a" is, for the code 'A'."""
        return self.texts[span] in STOP_WORDS

    def _note_cell(self, span: Span, compared: t.Value, match: Match) -> None:
        if isinstance(compared, t.ColumnRef | t.Path):
            name = self.catalog.words[self.catalog.resolve(compared)]
            is_specific = name[-1] not in ("name", "title", "type", "status", "description", "code", "id")
            twins = self.catalog.by_name.get("".join(map(stem, name)), []) if is_specific else []
            items = {self.catalog.resolve(compared), *(i for i in twins if not self.catalog.is_table[i])}
            self._implied += [Mention(span, item, match) for item in sorted(items)]

    def _spelling(self, text: str) -> Span | None:
        """The span that spells the text, as nearly as any does."""
        for form in (str.strip, lambda s: s.strip().lower(), fold, lambda s: stem(fold(s))):
            wanted = form(text)
            near = (s for s, spelled in self.texts.items() if abs(len(spelled) - len(text)) < 6 + len(text) // 4)
            found = [span for span in near if wanted and form(self.texts[span]) == wanted]
            if found:
                return min(found, key=self._preference)
        return None

    def _preference(self, span: Span) -> tuple[bool, bool, int]:
        is_quoted = self.question.text[self.words[span.first].start - 1] in "'\""
        return span.first > self.question.asked, not is_quoted, span.last - span.first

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
