"""Finds questions that are an evaluation question with a few words changed.

    corpus       How much does the youngest animal weigh?
    evaluation   How much does the youngest dog weigh?
    shared       how much does the youngest weigh

The shared words make a copy if they are most of both questions, and no question of the public training sets has them
in that order. The second test lets through the frames that everybody uses, such as "how many ... are there".
Questions are compared twice: as written, and with their schema's words and their values blanked out.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import count, groupby

from rapidfuzz import process
from rapidfuzz.distance import Indel, LCSseq

from semql.english import stem
from semql.schema import name_words

BLANK = "_"
# For each way to compare: (words shared, their share of both questions). The shorter a question, the more must match.
WRITTEN_LIMITS = ((5, 0.8), (7, 0.7))
BLANKED_LIMITS = ((9, 0.9),)
# Schemas use these words too, as in `date_of_birth`, but they belong to a question's frame.
JOINING_WORDS = frozenset({"a", "and", "at", "by", "for", "from", "has", "in", "is", "of", "on", "per", "the", "to"})
BATCH = 2000  # questions compared at once, which bounds the table of scores


@dataclass(frozen=True)
class Question:
    place: str
    text: str
    schema_words: frozenset[str]


def words_of_schema(schema):
    names = [part.name for table in schema.tables for part in (table, *table.columns)]
    return frozenset(stem(word) for name in names for word in name_words(name) if word not in JOINING_WORDS)


def written(question):
    return re.findall(r"\w+", question.text.lower())


def blanked(question):
    """`Which Acme orders weigh over 20?` is `which _ weigh over _`. A capital letter is taken to mark a value."""
    words = []
    for position, word in enumerate(re.findall(r"\w+", question.text)):
        is_value = word[0].isdigit() or (position > 0 and word[0].isupper())
        is_name = stem(word.lower()) in question.schema_words
        words.append(BLANK if is_value or is_name else word.lower())
    return [word for word, _ in groupby(words)]


def copied_questions(corpus, evaluation, training):
    """Each corpus question that is a near copy, with an evaluation question that it copies."""
    with_nouns_changed = _copies(corpus, evaluation, training, blanked, BLANKED_LIMITS)
    as_written = _copies(corpus, evaluation, training, written, WRITTEN_LIMITS)
    return dict(with_nouns_changed) | dict(as_written)


def _copies(corpus, evaluation, training, words_of, limits):
    # With one character for each word, rapidfuzz's fast string measures compare sequences of words.
    characters = defaultdict(map(chr, count()).__next__)

    def encoded(questions):
        return ["".join(characters[word] for word in words_of(question)) for question in questions]

    ours, theirs, public = encoded(corpus), encoded(evaluation), encoded(training)
    for our_index, their_index, similarity in _similar_pairs(ours, theirs, min(share for _, share in limits)):
        shared = _shared_in_order(ours[our_index], theirs[their_index])
        shared_count = len(shared.replace(characters[BLANK], ""))
        if not any(shared_count >= words and similarity >= share for words, share in limits):
            continue
        is_common = process.extractOne(shared, public, scorer=LCSseq.similarity, score_cutoff=len(shared))
        if not is_common:
            yield corpus[our_index], evaluation[their_index]


def _similar_pairs(ours, theirs, least_similarity):
    for start in range(0, len(ours), BATCH):
        batch = ours[start : start + BATCH]
        # The cutoff is a little lower, so that rounding does not lose a pair that is exactly at the limit.
        scores = process.cdist(batch, theirs, scorer=Indel.normalized_similarity, score_cutoff=least_similarity - 0.01)
        for row, column in zip(*scores.nonzero(), strict=True):
            yield start + row, column, round(float(scores[row, column]), 3)


def _shared_in_order(first, second):
    blocks = LCSseq.editops(first, second).as_matching_blocks()
    return "".join(first[block.a : block.a + block.size] for block in blocks)
