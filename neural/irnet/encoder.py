"""The paper's encoders: a BiLSTM over typed spans, and schema items with a cosine-weighted context."""

from __future__ import annotations

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from neural.features.layout import TABLE_TAG
from neural.irnet.linking import Type
from neural.network.encoder import Bert, unit_means, unit_rows
from neural.network.layers import HIDDEN, zeros
from neural.runtime.config import NetworkConfig

SWAPPED, STAND_INS = 0.4, 20_000  # the share of words that training swaps, and how many common words stand in


class _Spans(NamedTuple):
    """Each is [batch, spans, ...], with as many spans as units and zeros past the last."""

    members: Tensor  # 1 for each of a span's words
    vectors: Tensor
    states: Tensor  # the BiLSTM's


class _PaperEncoder(Bert):
    """What the two encoders share, once each unit has a vector `x`."""

    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__(config, 0.1 * bool(dropout))
        width = config.unit_width
        self.project, self.types = nn.Linear(config.width, width), nn.Embedding(len(Type), width)
        nn.init.normal_(self.types.weight, std=0.3)
        self.spans = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.owner, self.unit_norm = nn.Linear(width, width), nn.LayerNorm(width)
        self.unit_dropout = nn.Dropout(dropout)

    def read_spans(self, x: Tensor, units: Tensor, tags: Tensor, owners: Tensor) -> _Spans:
        numbers = torch.arange(x.shape[1], device=x.device)
        is_word = (tags[..., 0] < TABLE_TAG) & (numbers <= units.amax(1, keepdim=True))
        starts = is_word & (owners == numbers)
        members = (((starts.cumsum(1) - 1)[:, None] == numbers[:, None]) & is_word[:, None]).float()
        vectors = members @ (x + self.types(tags[..., 1]) * starts[..., None]) / (1 + members.sum(2, keepdim=True))
        packed = pack_padded_sequence(vectors, starts.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        states, _ = pad_packed_sequence(self.spans(packed)[0], batch_first=True, total_length=len(numbers))
        return _Spans(members, vectors, states)

    def finish(self, x: Tensor, spans: _Spans, items: Tensor, tables: Tensor, tags: Tensor, owners: Tensor) -> Tensor:
        """A word gains its span's state, and a column its type and its table's vector."""
        words = spans.members.transpose(1, 2) @ spans.states + x
        added = self.types(tags[..., 1]) + self.owner(unit_rows(owners, tags) @ tables)
        is_word = spans.members.sum(1)[..., None] > 0
        out: Tensor = self.unit_norm(torch.where(is_word, words, items + added * (tags[..., :1] > TABLE_TAG)))
        return out


class BertEncoder(_PaperEncoder):
    """BERT reads the question and the schema together. Types and column starts are added to its tokens."""

    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__(config, dropout)
        self.token_types, self.column_start = zeros(len(Type), config.width), zeros(2, config.width)

    def forward(self, tokens: Tensor, units: Tensor, tags: Tensor, relations: Tensor, owners: Tensor) -> Tensor:
        spread = unit_rows(units, tags)
        starts_column = (_token_tags(units, tags) > TABLE_TAG) & (units != units.roll(1, 1))
        added = spread @ (self.segments((tags[..., 0] >= TABLE_TAG).long()) + self.token_types(tags[..., 1]))
        x = self.read(tokens, added + self.column_start(starts_column.long()), (units < 0)[:, None, None] * HIDDEN)
        x = self.unit_dropout(self.project(unit_means(x, spread)))
        spans = self.read_spans(x, units, tags, owners)
        count = spans.members.amax(2).sum(1)[:, None, None]
        return self.finish(x, spans, x + _cosines(x, spans.vectors) @ spans.states / count**0.5, x, tags, owners)


class GloveEncoder(_PaperEncoder):
    """Fixed vectors are in lower case, so a word also gets a vector for its shape: a name, a number, a year."""

    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__(config, dropout)
        self.shapes, self.swapped = zeros(TABLE_TAG + 1, config.unit_width), SWAPPED * bool(dropout)

    def forward(self, tokens: Tensor, units: Tensor, tags: Tensor, relations: Tensor, owners: Tensor) -> Tensor:
        tokens = self._swap(tokens, units, tags) if self.training else tokens
        glove = unit_means(self.words(tokens), unit_rows(units, tags))
        x = self.unit_dropout(self.project(glove)) + self.shapes(tags[..., 0].clamp(max=TABLE_TAG))
        spans = self.read_spans(x, units, tags, owners)
        # Cubed, or many slight likenesses would drown the few real ones.
        items = x + 3 * _cosines(glove, spans.members @ glove) ** 3 @ spans.states
        return self.finish(x, spans, items, items, tags, owners)

    def _swap(self, tokens: Tensor, units: Tensor, tags: Tensor) -> Tensor:
        """Some words that question and schema share become another word in both: they must be matched, not recalled."""
        same = (tokens[:, :, None] == tokens[:, None]) & (units >= 0)[:, None]
        is_name = _token_tags(units, tags)[:, None] >= TABLE_TAG
        is_shared, first = (same & is_name).any(2) & (same & ~is_name).any(2), same.byte().argmax(2)
        is_drawn = torch.rand_like(tokens, dtype=torch.float) < self.swapped
        others = torch.randint_like(tokens, min(STAND_INS, self.words.num_embeddings))
        return torch.where(is_shared & is_drawn.gather(1, first), others.gather(1, first), tokens)


def _token_tags(units: Tensor, tags: Tensor) -> Tensor:
    return tags[..., 0].gather(1, units.clamp(min=0))


def _cosines(units: Tensor, spans: Tensor) -> Tensor:
    return F.normalize(units, dim=-1) @ F.normalize(spans, dim=-1).transpose(1, 2)
