"""What the network proposes for a question: link, encode, search. Its queries still hold the question's own words."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from neural.factory import architecture_for
from neural.features.featurizer import Featurizer
from neural.linking import Mention
from neural.linking.catalog import Catalog, Choice
from neural.linking.question import Question, following, read_question
from neural.runtime.folder import Description, locate
from neural.runtime.onnx import Encoding, Floats, Runtime
from neural.search.beam import MARGIN, Hypothesis
from neural.search.shortlist import Shortlist
from neural.search.vocabulary import Vocabulary
from neural.text.words import Word, split
from semql import tree as t
from semql.actions import Masks
from semql.errors import LimitError, SemQLError, UnanswerableError
from semql.schema import Schema

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex

LONGEST_QUESTION = 1000  # characters
MOST_TOKENS = 200  # of a question
# The log odds past which a question is a follow-up. Below that, those that are follow-ups can mostly stand alone.
FOLLOWS = 3.0


@dataclass(frozen=True)
class Proposals:
    """In a follow-up, `text` and `words` go on with the earlier query, and only the first `asked` words are new."""

    text: str
    words: Sequence[Word]
    asked: int
    mentions: Sequence[Mention]
    catalog: Catalog
    items: Sequence[int]  # those that the network read
    relevance: Floats  # for each word and then each item, the log odds that the query uses it
    hypotheses: list[Hypothesis]
    refusal: float  # the probability that there is no answer
    search_wider: Callable[[], list[Hypothesis]]

    @property
    def is_follow_up(self) -> bool:
        return self.asked < len(self.words)


class _Encoded(NamedTuple):
    items: list[int]
    choices: list[Choice]
    encoding: Encoding


class Proposer:
    """Threads may share one."""

    def __init__(self, runtime: Runtime, featurizer: Featurizer, description: Description) -> None:
        self.runtime, self.featurizer, self.description = runtime, featurizer, description
        self.vocabulary = Vocabulary(description.symbols)
        self._search = architecture_for(description.network).search
        self._prepared = lru_cache(maxsize=32)(self._prepare)

    @staticmethod
    def load(folder: str | os.PathLike[str] | None = None) -> Proposer:
        path, description = locate(folder)
        architecture = architecture_for(description.network)
        return Proposer(architecture.runtime(path, description), architecture.load_featurizer(path), description)

    def propose(
        self, text: str, schema: Schema, cell_index: ValueIndex | None, earlier: t.Query | None = None
    ) -> Proposals:
        """`earlier` is the answer before this one as the network wrote it, which the question may follow up."""
        catalog, shortlist, masks = self._prepared(schema, cell_index)
        question = read_question(self._clean(text), catalog, cell_index, self.featurizer.is_word)
        names = self.featurizer.link(question, catalog)
        if earlier is not None and self.featurizer.reads_context:
            longer = following(question, earlier, catalog, cell_index)
            if self._length(longer.words) <= MOST_TOKENS:
                encoded = self._encode(longer, names, shortlist)
                if encoded.encoding.relevance[question.asked] > FOLLOWS:
                    return self._decode(longer, names, encoded, catalog, masks)
        return self._decode(question, names, self._encode(question, names, shortlist), catalog, masks)

    def _encode(self, question: Question, names: list[Mention], shortlist: Shortlist) -> _Encoded:
        mentions = [*question.cells, *names] if self.featurizer.reads_cells else names

        def encode(items: Sequence[int], choices: Sequence[Choice] = ()) -> Encoding:
            return self.runtime.encode(self.featurizer(question, shortlist.catalog, mentions, items, choices))

        items, choices = shortlist.choose(
            question, mentions, lambda chunk: encode(chunk).relevance[len(question.words) :]
        )
        return _Encoded(items, choices, encode(items, choices))

    def _decode(
        self, question: Question, names: list[Mention], encoded: _Encoded, catalog: Catalog, masks: Masks
    ) -> Proposals:
        items, choices, encoding = encoded
        search = self._search(question, items, choices, catalog, self.vocabulary)
        hypotheses = search.run(self.runtime, encoding, masks)
        return Proposals(
            question.text,
            question.words,
            question.asked,
            [*question.cells, *names],
            catalog,
            items,
            encoding.relevance[: len(question.words) + len(items)],
            hypotheses,
            search.refusal,
            lambda: search.run(self.runtime, encoding, masks, 4 * MARGIN),
        )

    def _length(self, words: Sequence[Word]) -> int:
        return sum(len(self.featurizer.tokens(word.text)) for word in words)

    def _clean(self, question: str) -> str:
        if len(question) > LONGEST_QUESTION:
            raise LimitError(f"The question has {len(question):,} characters, and the limit is {LONGEST_QUESTION:,}.")
        question = " ".join(re.sub(r"[\0-\x1f\x7f\u200b\ufeff\ud800-\udfff]", " ", question).split())
        words = split(question)
        if not any(word.text.isalnum() for word in words):
            raise SemQLError("The question is empty." if not words else "The question has no words.")
        if self._length(words) > MOST_TOKENS:
            raise LimitError(f"The question is longer than the {MOST_TOKENS} word pieces that the model reads.")
        return question

    def _prepare(self, schema: Schema, cell_index: ValueIndex | None) -> tuple[Catalog, Shortlist, Masks]:
        if not schema.tables:
            raise UnanswerableError("The schema has no tables.")
        catalog = Catalog(schema, cell_index, is_word=self.featurizer.is_word)
        return catalog, Shortlist(catalog, self.featurizer, self.runtime), Masks(schema, joins=False)
