"""Each comparison as the question says it: the whole value with its sign and unit, under the operator of its cue.

The network copies a word or two, and may miss what stands around them.

    "a fee of at least $20"      fee_cents > 20        becomes    fee_cents >= '$20'
    "older than 60"              born > 60                        born < '60 years ago'
    "not between 0 and 100"      balance != 0                     balance not between 0 and 100
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, NamedTuple

from neural.grounding.columns import Columns, StoredColumn
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.literals.dates import is_birth
from neural.grounding.phrasing import in_full, is_rolling, looks_ahead, neighbours_of, speaks_of_age
from neural.grounding.storage import date_columns, storage_of
from neural.grounding.trees import has_negation, literal_text, number
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.calendar import MONTHS
from neural.text.cues import MIRRORED, NEGATED, Comparison
from neural.text.numerals import in_digits
from neural.text.periods import read_length, read_periods
from neural.text.phrases import Phrase
from neural.text.quantities import read_quantities
from neural.text.units import UNITS
from neural.text.words import Span
from semql import tree as t
from semql.english import fold, singular

_DATE_PARTS = ("year", "quarter", "month", "day", "date", "hour", "year_month", "year_quarter")
_BEFORE_THROUGH = frozenset({"get", "got", "go", "went", "gone", "come", "came", "put", "pass", "passed", "fell"})
RANKS = frozenset({"rank", "ranking", "position", "place", "priority", "seed"})  # where higher is a smaller number


class Statement(NamedTuple):
    """A comparison's two sides as the question has them. With `is_reversed`, more in words is less in the column."""

    value: t.Value
    literal: t.Value
    is_dated: bool = False
    is_reversed: bool = False


def _times_events(stored: StoredColumn) -> bool:
    """Whether the column holds hours or less, and is no age."""
    is_short = any(unit.dimension == "time" and unit.size < UNITS["days"][0].size for unit in stored.units)
    return is_short and "age" not in stored.words


class Restater:
    """For one query. The words that it uses are added to `findings.used`."""

    def __init__(self, query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> None:
        self.query, self.wording, self.columns, self.findings = query, wording, columns, findings
        self._taken: set[Span] = set()

    def restated(self) -> t.Query:
        return self.query.rewrite(self._node)

    def _node(self, node: Any) -> Any:
        match node:
            case t.Compare("like" | "not like", _, t.String(pattern) as literal):
                sought = pattern.replace(pattern.strip("%"), self._sought(literal), 1)
                return replace(node, right=t.String(self._earlier_pattern(literal) or sought))
            case t.Compare(operator, left, right) if operator in NEGATED and literal_text(right) is not None:
                return self._compare(operator, left, self._said_sex(left, self._cell_inside(left, right)))
            case t.Between():
                return self._between(node)
            case t.InList(value, options):
                statements = [self._statement(value, option, self._phrase(option)) for option in options]
                is_whole = all(statement.value == value for statement in statements)
                return replace(node, options=tuple(s.literal for s in statements)) if is_whole else node
        return node

    def _phrase(self, literal: t.Value, operator: str = "=") -> Phrase | None:
        """Where a value is said twice, each literal takes the next, or the one whose cue is like its operator."""
        copied = literal.value if isinstance(literal, t.Negate) else literal
        if not isinstance(copied, t.String | t.Number):
            return None
        sources = self.wording.sources(copied)
        phrases = [phrase for span in sources for phrase in self.wording.phrases if phrase.span.overlaps(span)]
        phrases = [p for p in phrases if self.wording.word_at(p.span.first - 1) not in ("top", "bottom", "first")]
        if not phrases:
            return None

        def distance(phrase: Phrase) -> tuple[bool, bool]:
            cue = self.wording.comparison(phrase)
            return phrase.span in self._taken, (cue.operator if cue else "=")[0] != operator[0]

        phrase = min(phrases, key=distance)
        self._taken.add(phrase.span)
        return phrase

    def _own_end(self, phrase: Phrase | None, literal: t.Value) -> Phrase | None:
        """In "growth from 2024 to 2025", aggregates that are set against each other have a year each."""
        if phrase is None or phrase.kind != "period" or not isinstance(literal, t.String | t.Number):
            return phrase
        conditions = (node.condition for node in self.query.walk() if isinstance(node, t.Filtered))
        literals = {node for test in conditions for node in test.walk() if isinstance(node, t.String | t.Number)}
        ends = {end: span for end in literals for span in self.wording.sources(end) if span.overlaps(phrase.span)}
        if literal not in ends or all(map(ends[literal].overlaps, ends.values())):
            return phrase
        return Phrase(ends[literal], "period", self.wording.text_of(ends[literal]))

    def _cell_inside(self, value: t.Value, literal: t.Value) -> t.Value:
        """'Seattle' for 'Seattle sitters', where the copy runs on into a word that names something else."""
        wording, stored = self.wording, self.columns.of(value)
        if stored is None or not isinstance(literal, t.String):
            return literal
        cells = [m.span for m in wording.mentions if m.item == stored.item and m.match is Match.VALUE]
        for copied in wording.sources(literal):
            head = Span(copied.first, copied.last - 1)
            is_noun = wording.words[copied.last].text.islower() and copied.last in wording.names
            if is_noun and head in cells and copied not in cells:
                return t.String(wording.text_of(head))
        return literal

    def _said_sex(self, value: t.Value, literal: t.Value) -> t.Value:
        """The question's own word, where the network picked one of the stored letters."""
        stored, said = self.columns.of(value), self.wording.find("(?:wo)?m[ae]n|(?:fe)?males?|girls?|boys?")
        is_letter = literal in (t.String("M"), t.String("F"))
        if stored and is_letter and len(said) == 1 and {"sex", "gender"} & {*stored.words}:
            return t.String(self.wording.text_of(said[0]))
        return literal

    def _earlier_pattern(self, literal: t.String) -> str | None:
        """The earlier query's pattern, where the network copied it with its `%`."""
        tests = self.wording.earlier.walk() if self.wording.earlier else ()
        patterns = (node.right for node in tests if isinstance(node, t.Compare) and node.operator.endswith("like"))
        same = [p.value for p in patterns if isinstance(p, t.String) and p.value.strip("%") == literal.value.strip("%")]
        return same[0] if same and not self.wording.says_anew(literal) else None

    def _sought(self, pattern: t.String) -> str:
        """All of a quoted text, and otherwise the singular: a text about "doors" may say only "door"."""
        text, sources = self._with_marks(pattern), self.wording.sources(pattern)
        quoted = [p for p in self.wording.phrases if p.kind == "quoted" and any(map(p.span.overlaps, sources))]
        if quoted and len(fold(quoted[0].text)) > len(fold(text)) and not re.search(r"[ %]", quoted[0].text):
            return quoted[0].text
        is_noun = text.isalpha() and text.islower() and len(text) > 4 and pattern.value == f"%{text}%"
        is_quoted = any(phrase.kind == "quoted" for phrase in self.wording.phrases)
        return singular(text) if is_noun and not is_quoted and text.startswith(singular(text)) else text

    def _with_marks(self, literal: t.String) -> str:
        """The copied text with the punctuation that belongs to it, as in "tmp_"."""
        text = literal.value.strip("%")
        for phrase in self.wording.phrases:
            if phrase.kind == "quoted" and fold(phrase.text) == fold(text) and not phrase.text.startswith("%"):
                quoted = phrase.text.strip()
                return quoted if literal.value.startswith("%") else quoted.removesuffix("%") or text
        underscored = re.search(rf"(?<!\w)_*{re.escape(text)}_*(?!\w)", self.wording.text)
        return underscored[0] if underscored else text

    def _compare(self, operator: Any, left: t.Value, right: t.Value) -> t.Condition:
        phrase = self._own_end(self._phrase(right, operator), right)
        statement = self._statement(left, right, phrase)
        if phrase is None:
            return t.Compare(operator, left, statement.literal)
        pair = neighbours_of(phrase, self.wording)
        if widened := self._as_range(left, phrase, is_whole=operator == "!=" and bool(pair and pair.is_negated)):
            return widened
        return t.Compare(self._operator(operator, statement, phrase), statement.value, statement.literal)

    # The value

    def _statement(self, value: t.Value, literal: t.Value, phrase: Phrase | None) -> Statement:
        """Where the phrase does not suit the value, the literal stays as it was copied."""
        if isinstance(literal, t.String) and (phrase is None or phrase.kind == "quoted"):
            is_marked = "%" not in literal.value and (phrase is None or fold(phrase.text) == fold(literal.value))
            literal = t.String(self._with_marks(literal)) if is_marked else literal
        if phrase is None:
            return Statement(value, literal)
        if phrase.kind == "quoted" and phrase.span.first >= self.wording.asked:  # the earlier query's, mended already
            is_value = read_periods(phrase.text, self.wording.today) or read_quantities(phrase.text)
            return Statement(value, t.String(phrase.text) if is_value else literal)
        text = in_full(phrase, self.wording)
        statement = self._dated(value, literal, phrase, text) or self._counted(value, literal, phrase, text)
        if statement is None:
            return Statement(value, literal)
        self.findings.used.update(phrase.span.places)
        return statement

    def _dated(self, value: t.Value, literal: t.Value, phrase: Phrase, text: str) -> Statement | None:
        is_time = phrase.kind == "clock" or bool(read_periods(text, self.wording.today))
        if isinstance(value, t.Call) and value.name in _DATE_PARTS and is_time and not text.isdigit():
            if text.lower() in MONTHS or re.fullmatch("q[1-4]", text.lower()):
                return None
            value = value.arguments[0]  # type: ignore[assignment]
        stored = self.columns.of(value)
        storage = storage_of(stored) if stored else None
        if stored is None:
            return None
        if phrase.kind == "clock" and (storage or stored.column.kind == "time" or stored.all_match(r"[\d:]+")):
            return Statement(value, t.String(text))
        is_part = bool({"year", "quarter", "month"} & {*stored.words}) and (not storage or storage.unit == "year")
        if is_part and isinstance(literal, t.String) and re.match("(?i)(last|this|past|next|prev)", text):
            days = date_columns(stored.table, self.columns)  # of a date dimension
            if len(days) == 1 and not (storage and text.lower().endswith(" year")):
                return Statement(self.columns.catalog.items[days[0].item].column_ref, t.String(text), True)
        if storage is None or (storage.unit == "year" and not is_part and not is_birth(stored)):
            return None
        is_age_group = is_birth(stored) and re.fullmatch(r"\d\ds", text) and not self.wording.find("born")  # "over 60s"
        if is_age_group:
            return self._aged(value, literal, phrase, is_born=True)
        if is_time and (storage.unit != "year" or isinstance(literal, t.String) or text.isdigit()):
            return Statement(value, t.Number(text) if text.isdigit() else t.String(text), True, text.endswith(" ago"))
        return None if is_time else self._aged(value, literal, phrase, is_birth(stored))

    def _aged(self, value: t.Value, literal: t.Value, phrase: Phrase, is_born: bool) -> Statement | None:
        """A length of time beside a date is counted from today."""
        wording, cue, text = self.wording, self.wording.comparison(phrase), in_full(phrase, self.wording)
        if re.fullmatch(r"\d{1,3}s?", text) and (is_born or speaks_of_age(wording)):
            text = f"{text.removesuffix('s')} years"
        if not read_length(text) or wording.word_at(phrase.span.last + 1) in ("of", "after", "before", "from"):
            return None
        if cue and cue.scale == "time" and cue.operator == "=":  # "within 7 days"
            return Statement(value, t.String(f"{'next' if looks_ahead(wording) else 'last'} {text}"), True)
        if looks_ahead(wording) and not is_born:
            return Statement(value, t.String(f"{text} from now"), True)
        is_elapsed = cue is None or wording.word_at(cue.span.first - 1) in ("for", "in", "after")
        is_elapsed = is_elapsed or (isinstance(literal, t.String) and not wording.find(r"took|tak\w+|last\w+"))
        if is_elapsed or is_born or speaks_of_age(wording):
            return Statement(value, t.String(f"{text} ago"), True, is_reversed=True)
        return None

    def _counted(self, value: t.Value, literal: t.Value, phrase: Phrase, text: str) -> Statement | None:
        stored, quantities = self.columns.of(value), read_quantities(text)
        is_text = stored and not (stored.holds_numbers or stored.is_interval) and isinstance(literal, t.String)
        storage = storage_of(stored) if stored else None
        if is_text or not quantities or (storage and storage.unit != "year" and text != literal_text(literal)):
            return None
        if stored and self._is_age(phrase) and _times_events(stored):
            dates = date_columns(stored.table, self.columns)
            if len(dates) == 1:
                return self._aged(self.columns.catalog.items[dates[0].item].column_ref, literal, phrase, is_born=False)
            raise UnfitValueError(f"{value} says how long something took, and not how old it is.", text)
        amount, unit = quantities[0]
        if len(quantities) > 1 and stored and not stored.units and stored.is_dwarfed_by(amount):
            return Statement(value, number(quantities[1].amount))  # "10 m" is no ten million here
        if isinstance(literal, t.Negate) and amount > 0:  # "overdrawn by 100"
            return None
        if unit is None and amount and self._is_in_cents(value) and phrase.span.last < self.wording.asked:
            self.findings.notes.append(f"{value} is in cents, so {text} is read as {in_digits(amount * 100)} cents.")
            return Statement(value, t.String(f"${in_digits(amount)}"))
        is_plain = unit is None and (len(quantities) == 1 or not self.columns.units(value))
        if not is_plain and not (stored and stored.samples and not stored.holds_numbers and not stored.is_interval):
            return Statement(value, t.String(text))
        return Statement(value, literal if literal_text(literal) == text else number(amount))

    def _is_age(self, phrase: Phrase) -> bool:
        cue = self.wording.comparison(phrase)
        return cue is not None and cue.scale == "age"

    def _is_in_cents(self, value: t.Value) -> bool:
        """While the asker, who does not speak of cents, thinks in whole units of money."""
        return UNITS["cents"][0] in self.columns.units(value) and not self.wording.find("cents?|pence|¢")

    # The operator

    def _operator(self, proposed: Any, statement: Statement, phrase: Phrase) -> Any:
        said = self._said_operator(proposed, statement, phrase)
        if said is None:
            return proposed
        stored = self.columns.of(statement.value)
        is_rank = bool(stored and RANKS & {*stored.words}) and not self._is_symbol(phrase)
        # "No order over 100" may be written with either operator, and the network has chosen.
        if is_rank or has_negation(self.query) or self.wording.is_negated_before(phrase.span.first):
            same_way = [op for op in (said, NEGATED[said]) if op[0] == proposed[0]]
            return same_way[0] if same_way and not is_rank else proposed
        return said

    def _said_operator(self, proposed: str, statement: Statement, phrase: Phrase) -> str | None:
        cue, text = self.wording.comparison(phrase), literal_text(statement.literal) or ""
        if statement.is_dated and is_rolling(text):
            is_past = not re.match("(?i)next|coming|upcoming", text)
            if cue is None or cue.operator == "=" or cue.scale == "amount":
                outside = ">" if is_past else "<"  # "after the last 30 days" can only mean within them
                return "=" if proposed[0] == outside or text != phrase.text else None
        if cue is None:
            return None
        if phrase.span.first not in self.findings.used:  # a text, or only a part of the phrase
            return "!=" if cue.operator == "!=" and text == phrase.text else None
        if cue.operator == "=":
            return "=" if cue.scale == "amount" or self._has_time_after(phrase) else None
        if statement.is_dated:
            return self._dated_operator(proposed, cue, statement)
        return cue.operator if cue.scale != "age" or not self._is_year(statement) else None

    def _dated_operator(self, proposed: str, cue: Comparison, statement: Statement) -> str | None:
        if cue.scale == "age" or (cue.scale == "amount" and statement.is_reversed):
            return MIRRORED[cue.operator]
        word, text = self.wording.lowered[cue.span.last], (literal_text(statement.literal) or "").lower()
        if word == "over":
            is_throughout = proposed == "=" or not text.isdigit()
        else:
            is_running = any(isinstance(node, t.Series) for node in self.query.walk())
            is_verb = self.wording.word_at(cue.span.first - 1) in _BEFORE_THROUGH
            is_throughout = word == "through" and (
                text.startswith("this ") or is_verb or (is_running and proposed == "=")
            )
        return None if is_throughout else cue.operator

    def _is_year(self, statement: Statement) -> bool:
        return bool(re.fullmatch(r"[12]\d{3}", literal_text(statement.literal) or ""))

    def _is_symbol(self, phrase: Phrase) -> bool:
        cue = self.wording.comparison(phrase)
        return bool(cue and not self.wording.text_of(cue.span)[-1].isalpha())

    def _has_time_after(self, phrase: Phrase) -> bool:
        """In "on May 6 after 14:00", the "after" is not the day's."""
        return any(other.kind == "clock" for other in self.wording.asked_phrases if other != phrase)

    # Ranges

    def _as_range(self, value: t.Value, phrase: Phrase, is_whole: bool) -> t.Condition | None:
        """From the question's own two ends, where the network wrote one of them, or a `between` as a whole."""
        pair = neighbours_of(phrase, self.wording)
        if not (pair and pair.is_range) or self.wording.find(
            r"difference|compar\w+|change\w*|grow\w*|grew|increase\w*"
        ):
            return None
        other = pair.second if phrase == pair.first else pair.first
        literals = (node for node in self.query.walk() if isinstance(node, t.String | t.Number))
        has_other_end = any(span.overlaps(other.span) for literal in literals for span in self.wording.sources(literal))
        if has_other_end and not is_whole:
            return None
        low, high = (self._statement(value, t.Number("0"), end) for end in (pair.first, pair.second))
        if low.value != high.value or not self.findings.used >= {pair.first.span.first, pair.second.span.first}:
            return None
        return t.Between(low.value, low.literal, high.literal, pair.is_negated and not has_negation(self.query))

    def _between(self, node: t.Between) -> t.Condition:
        first, second = self._phrase(node.low), self._phrase(node.high)
        pair = neighbours_of(first, self.wording) if first else None
        is_reordered = pair and second in pair[:2] and (first, second) != pair[:2]
        if first and is_reordered and (widened := self._as_range(node.value, first, is_whole=True)):
            return widened
        low, high = self._statement(node.value, node.low, first), self._statement(node.value, node.high, second)
        if low.value != high.value:
            return node
        if low == high and low.is_dated:
            return t.Compare("!=" if node.negated else "=", low.value, low.literal)
        if pair and (first, second) == pair[:2]:
            if not pair.is_range and not self.wording.find("between|from|range|within|btw|betw\\w+"):
                return t.InList(low.value, (low.literal, high.literal), node.negated)
            if pair.is_negated and not has_negation(self.query):
                node = replace(node, negated=True)
        return t.Between(low.value, low.literal, high.literal, node.negated)
