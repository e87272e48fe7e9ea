"""The words of a question that matched a table, a column, a cell or a definition, for showing to the asker."""

from __future__ import annotations

from collections.abc import Container

from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.words import Span
from neural.translation import Link


def links(question: str, wording: Wording, read: Container[int]) -> tuple[Link, ...]:
    """Each span's best matches among the items that were read. `question` is the text as it was typed."""
    places = _typed_places(question, wording.text[: wording.words[wording.asked - 1].end])
    if -1 in places:  # the question was reworded
        return ()
    mentions = [m for m in wording.mentions if m.item in read and m.span.last < wording.asked]
    best: dict[int, Match] = {}
    for mention in mentions:
        for place in mention.span.places:
            best[place] = max(best.get(place, mention.match), mention.match)

    def link(span: Span, target: str, kind: str) -> Link:
        start, end = places[wording.words[span.first].start], places[wording.words[span.last].end - 1] + 1
        return Link(wording.text_of(span), target, kind, start, end)

    found = [link(d.span, d.name, "definition") for d in wording.defined if d.span.last < wording.asked]
    for mention in sorted(mentions, key=lambda mention: -mention.match):
        if mention.match >= min(best[mention.span.first], Match.VALUE):
            item = wording.catalog.items[mention.item]
            target = str(item) if mention.value is None else f"{item} = {mention.value!r}"
            found.append(link(mention.span, target, mention.match.name.lower().replace("_", " ")))
    return tuple(sorted(dict.fromkeys(found), key=lambda link: (link.start, link.end)))


def _typed_places(typed: str, cleaned: str) -> list[int]:
    """Where each character was before runs of spaces and control characters became one space."""
    places, start = [], 0
    for character in cleaned:
        if character != " ":
            start = typed.find(character, start) + 1
        places.append(start - 1)
    return places
