"""Which rows of a ranking the question asks for.

"the oldest"              most born       becomes    least born
"the second dearest"      most price                 order price desc limit 1 offset 1
"rank them by price"      most price                 order price desc
"from lowest to highest"  order price desc           order price asc
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.literals.dates import is_birth
from neural.grounding.mending.comparisons import RANKS
from neural.grounding.storage import storage_of
from neural.grounding.trees import substitute
from neural.grounding.wording import Wording
from neural.text.numerals import read_number
from semql import tree as t

_SUPERLATIVE = r"(?:\w{2,}est|best|worst|most|least)"
NTH_PLACE = (
    rf"(?:second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|2nd|3rd|[4-9]th|1\dth)(?= (?:- )?{_SUPERLATIVE}\b)"
)
_ALL_IN_ORDER = r"^(?:please |can you )?(?:rank|sort)"
_HIGH = "highest|largest|biggest|greatest|tallest|longest|heaviest|most|high|dearest"
_LOW = "lowest|smallest|shortest|lightest|fewest|least|low|cheapest"
_LATE, _EARLY = "newest|latest|youngest|most recent", "oldest|earliest"


def with_rankings(query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    query = _by_age(query, wording, columns)
    if not isinstance(query, t.Select):
        return query
    return _in_said_direction(_nth_place(_whole_ranking(query, wording), wording, findings), wording, columns)


def _in_said_direction(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    """By "lowest to highest", "newest first" or "the second tallest"."""
    if not isinstance(block.ranking, t.Order) or len(block.ranking.keys) != 1:
        return block
    key = block.ranking.keys[0]
    stored = columns.of(key.value)
    if stored and RANKS & {*stored.words}:
        return block
    high, low = (_LATE, _EARLY) if stored and storage_of(stored) else (_HIGH, _LOW)

    def opens_with(first: str, last: str) -> bool:
        pattern = rf"(?:{first})(?: \w+)? to (?:the )?(?:{last})|(?:{first}) first|{NTH_PLACE} (?:- )?(?:{first})"
        return bool(wording.find(rf"(?:{pattern})(?! (?:recent|popular|serious))"))

    is_descending = opens_with(high, low)
    if is_descending in (opens_with(low, high), key.descending):
        return block
    return replace(block, ranking=replace(block.ranking, keys=(t.SortKey(key.value, is_descending),)))


def _by_age(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """The oldest has the least date of birth."""
    spans = wording.find("oldest|eldest|youngest")
    if len(spans) != 1:
        return query
    direction: Any = "most" if wording.lowered[spans[0].first] == "youngest" else "least"
    rankings = (node for node in query.walk() if isinstance(node, t.Superlative))
    births = [node for node in rankings if (stored := columns.of(node.value)) and is_birth(stored)]
    return substitute(query, {node: replace(node, direction=direction) for node in births})


def _whole_ranking(block: t.Select, wording: Wording) -> t.Select:
    match block.ranking:
        case t.Superlative(direction, value, 1, ()) if wording.find(_ALL_IN_ORDER):
            if not wording.find("top|winner|one|1|only|which|who"):
                return replace(block, ranking=t.Order((t.SortKey(value, direction == "most"),)))
    return block


def _nth_place(block: t.Select, wording: Wording, findings: Findings) -> t.Select:
    spans = wording.find(NTH_PLACE)
    if len(spans) != 1 or wording.word_at(spans[0].first - 1) in ("and", "to", "or", "per"):
        return block
    match block.ranking:
        case t.Superlative(direction, value, _, ()):
            keys: tuple[t.SortKey, ...] = (t.SortKey(value, direction == "most"),)
        case t.Order(keys) if keys:
            pass
        case _:
            return block
    findings.used.add(spans[0].first)
    place = int(read_number(wording.lowered[spans[0].first]) or 1)
    return replace(block, ranking=t.Order(keys, 1, place - 1))
