"""A question as the network reads it: its words, their links, and the earlier query that it may follow up.

"only 2025" after `select customer.name, sum(orders.total) filter orders.status = 'paid'` is read as

    only 2025 | name, sum(total) filter status = 'paid'

where `name`, `total` and `status` each refer to their column. The network writes the whole new query, and can copy a
value from either part.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from neural.linking import Match, Mention, link_codes, link_declared, link_values
from neural.linking.catalog import Catalog
from neural.linking.definitions import Defined, defined, find_defined
from neural.text.words import Span, Word, split
from semql import tree as t

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex


class Reference(NamedTuple):
    """Words of the earlier query that stand for a table or a column."""

    span: Span
    item: int


@dataclass(frozen=True)
class Question:
    """Only the first `asked` words were typed now. `cells` are the mentions of stored values."""

    text: str
    words: Sequence[Word]
    asked: int
    cells: Sequence[Mention] = ()
    defined: Sequence[Defined] = ()
    references: Sequence[Reference] = ()

    @property
    def has_earlier(self) -> bool:
        return self.asked < len(self.words)

    @property
    def needed_items(self) -> set[int]:
        """The tables and columns of the earlier query and of the definitions, which the network must see."""
        return {item for _, item in self.references} | {item for found in self.defined for item in found.items}


def read_question(
    text: str, catalog: Catalog, cell_index: ValueIndex | None, is_word: Callable[[str], bool] | None = None
) -> Question:
    words = split(text)
    cells = link_values(text, words, catalog, cell_index, is_word) if cell_index else []
    cells += [mention for mention in link_declared(words, catalog) if mention not in cells]
    spelled = {place for mention in cells if mention.match is Match.VALUE for place in mention.span.places}
    cells += [mention for mention in link_codes(words, catalog) if mention.span.first not in spelled]
    return Question(text, words, len(words), cells, find_defined(words, catalog))


def following(question: Question, earlier: t.Query, catalog: Catalog, cell_index: ValueIndex | None) -> Question:
    """The question with the earlier query after it."""
    text = question.text + " |"
    cells, definitions, references = list(question.cells), list(question.defined), []
    for piece in _pieces(earlier, catalog):
        if isinstance(piece, str):
            text += piece
            continue
        first = len(split(text))
        text += piece.text
        span = Span(first, len(split(text)) - 1)
        if piece.item is not None:
            references.append(Reference(span, piece.item))
        elif piece.meaning is not None:
            definitions.append(defined(span, piece.text, piece.meaning, catalog))
        else:
            cells += [
                m._replace(span=Span(m.span.first + first, m.span.last + first))
                for m in read_question(piece.text, catalog, cell_index).cells
            ]
    return replace(question, text=text, words=split(text), cells=cells, defined=definitions, references=references)


class _Piece(NamedTuple):
    """The words for a table or column, for a definition, or else of a value."""

    text: str
    item: int | None = None
    meaning: t.Node | None = None


def _pieces(query: t.Query, catalog: Catalog) -> list[str | _Piece]:
    """The query's text, cut around its names and values. Each of those is printed as a number that stands for it."""
    parts: list[list[str | _Piece]] = []
    originals: dict[t.Node, Any] = {}

    def stand_in(*pieces: str | _Piece) -> str:
        parts.append(list(pieces))
        return f"_{len(parts) - 1}_"

    def named(item: int) -> _Piece:
        return _Piece(" ".join(catalog.words[item]), item)

    def change(node: Any) -> Any:
        match node:
            case t.String(value):
                return t.String(stand_in(_Piece(" ".join(value.split()))))
            case t.Output(name) if meaning := catalog.schema.definition(name):
                return t.Output(stand_in(_Piece(name, meaning=meaning)))
            case t.TableRef() if items := catalog.named_by([node]):
                return t.TableRef(stand_in(*map(named, items)))
            case t.ColumnRef() if items := catalog.named_by([node]):
                changed = t.Output(stand_in(*map(named, items)))
                originals[changed] = node
                return changed
            case t.Path(key, name) if key in originals and (items := catalog.named_by([t.Path(originals[key], name)])):
                changed = t.Output(stand_in(*parts[int(key.name.strip("_"))], " / ", *map(named, items)))
                originals[changed] = t.Path(originals[key], name)
                return changed
        return node

    pieces: list[str | _Piece] = []
    printed = " " + str(query.rewrite(change)).removeprefix("select ")
    for place, text in enumerate(re.split(r"\b_(\d+)_\b(?:\.\*)?", printed)):
        pieces += parts[int(text)] if place % 2 else [text]
    return pieces
