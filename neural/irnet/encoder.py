"""The paper's encoders: a BiLSTM over typed spans, and schema items with a cosine-weighted context."""

from __future__ import annotations

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from neural.config import NetworkConfig
from neural.features import TABLE_TAG
from neural.irnet.linking import Type
from neural.network.encoder import Bert
from neural.network.layers import HIDDEN


class PaperEncoder(Bert):
    """A word's vector comes from BERT, which reads the question and the schema together, or with no layers, GloVe."""

    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__(config, 0.1 * bool(dropout))
        width = config.unit_width
        self.project, self.types = nn.Linear(config.width, width), nn.Embedding(len(Type), width)
        nn.init.normal_(self.types.weight, std=0.3)
        self.spans = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.owner, self.unit_norm = nn.Linear(width, width), nn.LayerNorm(width)
        self.unit_dropout = nn.Dropout(dropout)

    def forward(self, tokens: Tensor, units: Tensor, tags: Tensor, relations: Tensor, owners: Tensor) -> Tensor:
        numbers = torch.arange(tags.shape[1], device=tokens.device)
        spread = (units[:, :, None] == numbers).float()
        sizes, in_schema = spread.sum(1), tags[..., 0] >= TABLE_TAG
        x = self.words(tokens)
        if len(self.layers):
            x = self.read(tokens, spread @ self.segments(in_schema.long()), (units < 0)[:, None, None] * HIDDEN)
        x = self.unit_dropout(self.project(spread.transpose(1, 2) @ x / sizes.clamp(min=1)[..., None]))
        types, is_word = self.types(tags[..., 1]), ~in_schema & (sizes > 0)

        starts = is_word & (owners == numbers)
        member = ((starts.cumsum(1) - 1)[:, None] == numbers[:, None]) & is_word[:, None]  # [batch, spans, units]
        lengths = member.sum(2, keepdim=True)
        spans = member.float() @ (x + types * starts[..., None]) / (1 + lengths)
        packed = pack_padded_sequence(spans, starts.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        read, _ = pad_packed_sequence(self.spans(packed)[0], batch_first=True, total_length=len(numbers))
        words = member.float().transpose(1, 2) @ read + x

        context = F.normalize(x, dim=-1) @ F.normalize(spans, dim=-1).transpose(1, 2) @ read
        table = self.owner((owners[:, :, None] == numbers).float() @ x)
        items = x + context / starts.sum(1)[:, None, None] ** 0.5 + (types + table) * (tags[..., :1] > TABLE_TAG)
        out: Tensor = self.unit_norm(torch.where(is_word[..., None], words, items))
        return out
