"""Passwords, tokens and identity numbers stay out of an answer, unless the question names them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.trees import change_answering_blocks, is_counting
from neural.grounding.wording import Wording
from neural.linking import Match
from semql import tree as t
from semql.schema import Column, Table

IsSecret = Callable[[Table, Column], bool]

_GENERAL_WORDS = frozenset({"number", "numbers", "id", "ids", "no", "code", "value", "last", "user", "users"})


def without_secrets(
    query: t.Query, is_secret: IsSecret, wording: Wording, columns: Columns, findings: Findings
) -> t.Query:
    """`t.*` becomes the list of its other columns."""
    catalog = columns.catalog

    def is_withheld(item: int) -> bool:
        table, column = catalog.items[item]
        return column is not None and is_secret(table, column) and not _is_named(item, wording, columns)

    def change(block: t.Select) -> t.Select:
        items: list[t.Item] = []
        withheld: list[int] = []
        for item in block.items:
            if isinstance(item, t.Star):
                shown = list(catalog.columns_of(catalog.items[catalog.resolve(item.table)].table))
                secrets = list(filter(is_withheld, shown))
                items += [catalog.items[i].column_ref for i in shown if i not in secrets] if secrets else [item]
            else:
                secrets = sorted(filter(is_withheld, _shown_by(item, columns)))
                items += [] if secrets else [item]
            withheld += secrets
        names = ", ".join(str(catalog.items[item]) for item in withheld)
        if not items:
            raise UnfitValueError(f"{names} holds secrets, and is shown only where a question names it.")
        if withheld:
            findings.notes.append(f"Left out as secret, unless a question names them: {names}.")
        return replace(block, items=tuple(items))

    return change_answering_blocks(query, change)


def _shown_by(value: t.Node, columns: Columns) -> set[int]:
    """The columns whose cells a value can show. A count, a condition and the user's own definition show none."""
    if isinstance(value, t.Condition) or is_counting(value):
        return set()
    if isinstance(value, t.ColumnRef | t.Path):
        return columns.catalog.named_by([value])
    return {item for child in value.children() for item in _shown_by(child, columns)}


def _is_named(item: int, wording: Wording, columns: Columns) -> bool:
    """By its whole name, by a word that names nothing else as well, or by the words of which it is the initials."""
    catalog = columns.catalog
    table = wording.naming([catalog.table_of[item]])
    exact = {place for m in wording.mentions if m.match is Match.EXACT and m.item != item for place in m.span.places}
    for mention in wording.mentions:
        if mention.item == item and mention.match is Match.EXACT:
            return True
        if mention.item == item and mention.match is Match.PARTIAL:
            place = mention.span.first
            if place not in table and place not in exact and wording.lowered[place] not in _GENERAL_WORDS:
                return True
    name = "".join(catalog.words[item])
    return len(name) > 2 and name.isalpha() and bool(wording.find(" ".join(rf"{letter}\w{{3,}}" for letter in name)))
