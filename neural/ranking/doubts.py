"""What a query has that the question and the database do not vouch for: numbers, formulas, keys and names."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal

from neural.grounding.columns import Columns, StoredColumn
from neural.grounding.findings import Findings
from neural.grounding.literals.dates import days_of_week
from neural.grounding.trees import answering_blocks, is_counting, tested
from neural.grounding.wording import Wording
from neural.ranking.coverage import Coverage
from neural.text.calendar import MONTHS
from neural.text.words import GENERAL_WORDS, Span
from semql import tree as t
from semql.compiler import joined_keys
from semql.english import QUESTION_WORDS
from semql.schema import Schema

_CODE_WORDS = frozenset(
    """status stat sts state type typ kind category cat class code cd stage role tier priority reason method
    channel id""".split()  # noqa: SIM905
)
_PERCENTAGES = {"half": [50], "third": [33], "quarter": [25], "fifth": [20], "tenth": [10], "all": [100]}
BUSINESS_WORDS = r"(?:(?:net|gross) )?(?:revenues?|sales|profits?|margins?|turnover|earnings|income|spend|gmv|takings)"
_ARITHMETIC_WORDS = r"times|multipl\w+|divid\w+|minus|plus|difference|ratio|per|[*/+]|percent\w*|%"
_BEFORE_A_THING = (
    "how many|how much|number of|average|avg|total|sum of|highest|lowest|maximum|minimum|by|per|each|which|['’] s"
    "|(?:what|who) (?:is|are|was|were|['’] s) (?:the|our|my)"
    "|(?:list|show|give|find)(?: me)?(?: all)?(?: of)?(?: the| our)?"
)


def invented_values(label: t.Query, wording: Wording, columns: Columns) -> Iterator[str]:
    """A doubt for each number or flag that the network supplied, and that means nothing by itself."""
    for node in label.walk():
        value = tested(node)
        stored = columns.of(value) if value else None
        if value is None or not isinstance(node, t.Compare | t.Between | t.InList):
            continue
        is_equality = isinstance(node, t.InList) or getattr(node, "operator", "") in ("=", "!=")
        for literal in list(node.children())[1:]:
            is_unsaid = isinstance(literal, t.Number) and not wording.sources(literal)
            if stored and is_equality and _holds_codes(stored) and (is_unsaid or isinstance(literal, t.Constant)):
                if not _is_labelled(literal, stored):
                    yield f"`{node}` is a guess, since nothing says what these codes mean. Settings can label them."
            elif isinstance(literal, t.Number) and is_unsaid and not _goes_without_saying(literal, value, wording):
                yield f"The question does not say {literal}, so `{node}` is a guess."


def _holds_codes(stored: StoredColumn) -> bool:
    is_flag = stored.column.kind == "boolean" or stored.words[:1] in (["is"], ["has"])
    return stored.holds_numbers and not is_flag and bool(stored.column.codes or _CODE_WORDS & {*stored.words})


def _is_labelled(literal: t.Node, stored: StoredColumn) -> bool:
    return isinstance(literal, t.Number) and literal.text in (str(code) for code, _ in stored.column.codes)


def _goes_without_saying(literal: t.Number, value: t.Value, wording: Wording) -> bool:
    """None of something, first place, more than one, or a number that a word stands for."""
    meanings = {0, 1, 2} if any(map(is_counting, value.walk())) else {0, 1}
    for word in wording.lowered:
        meanings.update(days_of_week(word), _PERCENTAGES.get(word, ()))
        meanings.add(MONTHS.get(word, 0))
    return Decimal(literal.text) in meanings


def note_keys(query: t.Query, schema: Schema, findings: Findings) -> None:
    if not any(key.inferred for key in schema.foreign_keys):
        return
    for key in joined_keys(query, schema):
        if key.doubtful:
            findings.doubts.append(f"The join on {key} is a guess: names and rows do not both support it.")
        elif key.inferred:
            findings.notes.append(f"The join on {key} rests on an inferred key, which the database does not declare.")


def unmatched_things(coverage: Coverage | None, wording: Wording) -> list[Span]:
    """The things that are asked for, counted or grouped by, where no word of them matches a name or a cell."""
    known = {place for mention in wording.mentions for place in mention.span.places}
    known |= {place for phrase in wording.phrases for place in phrase.span.places}
    known |= {place for defined in wording.defined for place in defined.span.places}
    known |= coverage.used if coverage else set()
    things = []
    for cue in wording.find(_BEFORE_A_THING):
        places = []
        for place in range(cue.last + 1, min(cue.last + 4, wording.asked)):
            word = wording.lowered[place]
            if not word.isalpha() or word in QUESTION_WORDS:
                break
            if word not in GENERAL_WORDS or place in known:
                places.append(place)
        if places and known.isdisjoint(places):
            things.append(Span(places[0], places[-1]))
    return [span for place, span in enumerate(things) if not any(map(span.overlaps, things[:place]))]


def shows_unnamed(coverage: Coverage, wording: Wording) -> bool:
    """Whether the answer shows or counts something that no word of the question matches."""
    items = (item for block in answering_blocks(coverage.label) for item in block.items)
    shown = wording.catalog.named_by(node for item in items for node in item.walk())
    return bool(shown - {mention.item for mention in wording.mentions})


def guessed_formulas(coverage: Coverage, wording: Wording, columns: Columns) -> dict[str, t.Value]:
    """Each word that has no definition and no column, with the formula that the network made up for it."""
    formulas = [node for block in answering_blocks(coverage.label) for node in _formulas(block, columns)]
    said = [span for span in wording.find(BUSINESS_WORDS) if span.last not in coverage.named.keys() | coverage.used]
    is_computed = any(map(_has_arithmetic, formulas))
    if is_computed and not said and not wording.find(_ARITHMETIC_WORDS):
        said = unmatched_things(coverage, wording)
    formulas = [formula for formula in dict.fromkeys(formulas) if not is_computed or _has_arithmetic(formula)]
    return {wording.text_of(said[0]).lower(): formulas[0]} if len(said) == len(formulas) == 1 else {}


def _has_arithmetic(value: t.Node) -> bool:
    return any(isinstance(node, t.Arithmetic) for node in value.walk())


def _formulas(node: t.Node, columns: Columns) -> Iterator[t.Value]:
    """The outermost sums, and arithmetic on several columns."""
    is_sum = isinstance(node, t.Aggregate) and node.function == "sum"
    is_formula = isinstance(node, t.Arithmetic) and node.operator != "||" and not isinstance(node.right, t.Number)
    if not is_sum and not is_formula:
        for child in node.children():
            yield from _formulas(child, columns)
    elif not any(isinstance(part, t.Output | t.String | t.Filtered) for part in node.walk()):
        yield node  # type: ignore[misc]
