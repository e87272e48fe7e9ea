"""Word vectors from a GloVe text file. A plural gets its singular's, and an unknown word is split into known ones."""

from __future__ import annotations

from collections.abc import Container
from itertools import islice
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from neural.runtime.onnx import Floats
from semql.english import STOP_WORDS, singular
from semql.errors import SourceError

MOST_WORDS = 200_000  # the files list the commonest first
_COMMON = 5_000  # words, whose mean is taken off every vector so that cosines tell words apart
_SPECIAL = ["[UNK]", "[CLS]", "[SEP]"]  # with zero vectors


def read_glove(path: Path) -> tuple[Floats, Tokenizer]:
    vectors: dict[str, Floats] = {}
    try:
        with path.open(encoding="utf-8-sig") as lines:
            width = 0
            for line in islice(filter(str.strip, lines), MOST_WORDS):
                width = width or len(line.split()) - 1
                word, *numbers = line.rstrip().rsplit(" ", width)
                vectors.setdefault(word.lower(), np.array(numbers, dtype=np.float32))
        table = np.stack([*[np.zeros(width, np.float32)] * len(_SPECIAL), *vectors.values()])
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        width = 0
    if not width:
        raise SourceError(f"{path} is not a GloVe text file, in which each line is a word and as many numbers.")
    table[len(_SPECIAL) :] -= table[len(_SPECIAL) : _COMMON].mean(0)
    rows = {word: i for i, word in enumerate([*_SPECIAL, *vectors])}
    table = table[[rows[_singular(word, rows)] for word in rows]]
    tokenizer = Tokenizer(models.WordPiece(rows, unk_token="[UNK]", continuing_subword_prefix=""))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    return table, tokenizer


def _singular(word: str, known: Container[str]) -> str:
    one = word if word in STOP_WORDS else singular(word)
    return one if one in known else word
