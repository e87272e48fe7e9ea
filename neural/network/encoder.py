"""The encoder: a BERT that also sees relations, and relation-aware layers over units."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from neural.features.layout import LAYOUTS, TABLE_TAG
from neural.network.layers import HIDDEN, Dropout, Layer, UnitLayer, zeros
from neural.runtime.config import NetworkConfig


def unit_rows(units: Tensor, tags: Tensor) -> Tensor:
    """Units' numbers as one-hot rows, with zeros for padding."""
    return (units[:, :, None] == torch.arange(tags.shape[1], device=units.device)).float()


def unit_means(x: Tensor, spread: Tensor) -> Tensor:
    """The mean of each unit's tokens. `spread` holds the tokens' `unit_rows`."""
    return spread.transpose(1, 2) @ x / spread.sum(1).clamp(min=1)[..., None]


class Bert(nn.Module):
    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__()
        width = config.width
        self.dropout = Dropout(dropout)
        self.words = nn.Embedding(config.tokens, width)
        self.positions = nn.Embedding(config.positions, width)
        self.segments = nn.Embedding(2, width)
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(
            Layer(width, config.heads, config.inner, self.dropout) for _ in range(config.layers)
        )

    def read(self, tokens: Tensor, added: Tensor, bias: Tensor) -> Tensor:
        """`added` goes into each token's embedding, and `bias` into every layer's attention."""
        x = self.words(tokens) + self.positions(torch.arange(tokens.shape[1], device=tokens.device))
        x = self.dropout(self.norm(x + added))
        for layer in self.layers:
            x = layer(x, bias)
        return x  # type: ignore[no-any-return]


class Encoder(Bert):
    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__(config, dropout)
        width, layout = config.width, LAYOUTS[config.layout]
        self.token_tags, self.unit_tags = zeros(layout.tags, width), zeros(layout.tags, width)
        self.relation_bias = zeros(layout.relations, config.heads)
        self.owner = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.owner.weight)
        self.unit_norm = nn.LayerNorm(width)
        self.unit_layers = nn.ModuleList(
            UnitLayer(width, config.heads, config.unit_inner, layout.relations, self.dropout)
            for _ in range(config.unit_layers)
        )

    def forward(self, tokens: Tensor, units: Tensor, tags: Tensor, relations: Tensor, owners: Tensor) -> Tensor:
        """A vector for each unit, from a batch of `Features`. A padding token has the unit -1."""
        spread = unit_rows(units, tags)  # [batch, tokens, units]
        one_hot = (
            relations[..., None] == torch.arange(self.relation_bias.num_embeddings, device=tokens.device)
        ).float()
        bias = (one_hot @ self.relation_bias.weight).permute(0, 3, 1, 2)
        bias = spread[:, None] @ bias @ spread.transpose(1, 2)[:, None]
        bias = bias + (units < 0).to(bias.dtype)[:, None, None] * HIDDEN

        in_schema = (tags[..., 0] >= TABLE_TAG).long()
        x = self.read(tokens, spread @ (self.token_tags(tags).sum(2) + self.segments(in_schema)), bias)
        x = unit_means(x, spread)
        x = self.unit_norm(x + self.owner(unit_rows(owners, tags) @ x) + self.unit_tags(tags).sum(2))
        padding = (spread.sum(1) == 0).to(bias.dtype)[:, None, None] * HIDDEN
        for unit_layer in self.unit_layers:
            assert isinstance(unit_layer, UnitLayer)
            x = unit_layer.relate(x, one_hot, padding)
        return x
