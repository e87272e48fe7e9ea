"""The network: a BERT that also sees relations, relation-aware layers over units, and an LSTM decoder that points."""

from __future__ import annotations

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from neural.config import NetworkConfig
from neural.features import RELATIONS, TABLE_TAG, TAGS
from neural.vocabulary import SLOTS

HIDDEN = -1e4  # added to the score of what may not be attended to


class Dropout(nn.Module):
    """Dropout that cuts its masks from one pool, since drawing them costs a CPU as much as the products."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate
        self.pool = torch.empty(0)

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or not self.rate:
            return x
        if len(self.pool) < 2 * x.numel() or self.pool.device != x.device:
            keep = torch.rand(4 * x.numel(), generator=torch.Generator().manual_seed(0)) >= self.rate
            self.pool = (keep / (1 - self.rate)).to(x.device, torch.bfloat16)
        start = int(torch.randint(len(self.pool) - x.numel(), ()))
        return x * self.pool[start : start + x.numel()].view(x.shape)


def _zeros(rows: int, width: int) -> nn.Embedding:
    table = nn.Embedding(rows, width)
    nn.init.zeros_(table.weight)
    return table


class Layer(nn.Module):
    """A post-norm Transformer layer whose attention takes a bias."""

    def __init__(self, width: int, heads: int, inner: int, dropout: Dropout) -> None:
        super().__init__()
        self.heads, self.dropout = heads, dropout
        self.qkv, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, inner), nn.Linear(inner, width)
        self.norm1, self.norm2 = nn.LayerNorm(width, eps=1e-12), nn.LayerNorm(width, eps=1e-12)

    def attend(self, x: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        """What each position reads, and the weights [batch, heads, positions, positions]."""
        size = self.mix.in_features // self.heads
        query, key, value = (part.unflatten(-1, (self.heads, size)).transpose(1, 2) for part in self.qkv(x).chunk(3, -1))
        weights = ((query * size**-0.5) @ key.transpose(2, 3) + bias).softmax(-1)
        return self.mix((weights @ value).transpose(1, 2).flatten(2)), weights

    def finish(self, x: Tensor, read: Tensor) -> Tensor:
        x = self.norm1(x + self.dropout(read))
        out: Tensor = self.norm2(x + self.dropout(self.down(F.gelu(self.up(x)))))
        return out

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        return self.finish(x, self.attend(x, bias)[0])


class UnitLayer(Layer):
    """A layer that also reads which relations it attended along. It starts as the identity."""

    def __init__(self, width: int, heads: int, inner: int, dropout: Dropout) -> None:
        super().__init__(width, heads, inner, dropout)
        self.relation_bias = _zeros(RELATIONS, heads)
        self.along = nn.Linear(heads * RELATIONS, width, bias=False)
        for parameter in (self.mix.weight, self.mix.bias, self.down.weight, self.down.bias, self.along.weight):
            nn.init.zeros_(parameter)

    def relate(self, x: Tensor, relations: Tensor, padding: Tensor) -> Tensor:
        """`relations` is one-hot: [batch, units, units, RELATIONS]."""
        read, weights = self.attend(x, (relations @ self.relation_bias.weight).permute(0, 3, 1, 2) + padding)
        return self.finish(x, read + self.along((weights.transpose(1, 2) @ relations).flatten(2)))


class Encoder(nn.Module):
    def __init__(self, config: NetworkConfig, dropout: float) -> None:
        super().__init__()
        width = config.width
        self.dropout = Dropout(dropout)
        self.words = nn.Embedding(config.tokens, width)
        self.positions = nn.Embedding(config.positions, width)
        self.segments = nn.Embedding(2, width)
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.token_tags, self.unit_tags = _zeros(TAGS, width), _zeros(TAGS, width)
        self.relation_bias = _zeros(RELATIONS, config.heads)
        self.layers = nn.ModuleList(
            Layer(width, config.heads, config.inner, self.dropout) for _ in range(config.layers)
        )
        self.owner = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.owner.weight)
        self.unit_norm = nn.LayerNorm(width)
        self.unit_layers = nn.ModuleList(
            UnitLayer(width, config.heads, config.unit_inner, self.dropout) for _ in range(config.unit_layers)
        )

    def forward(self, tokens: Tensor, units: Tensor, tags: Tensor, relations: Tensor, owners: Tensor) -> Tensor:
        """A vector for each unit, from a batch of `Features`. A padding token has the unit -1."""
        numbers = torch.arange(tags.shape[1], device=tokens.device)
        spread = (units[:, :, None] == numbers).float()  # [batch, tokens, units]
        sizes = spread.sum(1)
        one_hot = (relations[..., None] == torch.arange(RELATIONS, device=tokens.device)).float()
        bias = (one_hot @ self.relation_bias.weight).permute(0, 3, 1, 2)
        bias = spread[:, None] @ bias @ spread.transpose(1, 2)[:, None]
        bias = bias + (units < 0).to(bias.dtype)[:, None, None] * HIDDEN

        in_schema = (tags[..., 0] >= TABLE_TAG).long()
        x = self.words(tokens) + self.positions(torch.arange(tokens.shape[1], device=tokens.device))
        x = self.dropout(self.norm(x + spread @ (self.token_tags(tags).sum(2) + self.segments(in_schema))))
        for layer in self.layers:
            x = layer(x, bias)

        x = spread.transpose(1, 2) @ x / sizes.clamp(min=1)[..., None]
        x = self.unit_norm(x + self.owner((owners[:, :, None] == numbers).float() @ x) + self.unit_tags(tags).sum(2))
        padding = (sizes == 0).to(bias.dtype)[:, None, None] * HIDDEN
        for unit_layer in self.unit_layers:
            assert isinstance(unit_layer, UnitLayer)
            x = unit_layer.relate(x, one_hot, padding)
        return x


class Memory(NamedTuple):
    """What the decoder reads at every step, computed once from the units."""

    inputs: Tensor  # [batch, units, width]: a unit as the previous action
    pointers: Tensor  # [batch, 2, width, units]: a unit as the choice, and as the last word of a value
    keys: Tensor  # [batch, 2, heads, size, units], for the two attentions
    values: Tensor  # [batch, 2, heads, units, size]


class Decoder(nn.Module):
    """Two LSTM layers, each followed by attention. Neither feeds on its own attention, so training is one call."""

    HEADS = 4

    def __init__(self, config: NetworkConfig, symbols: int, dropout: float) -> None:
        super().__init__()
        width = self.width = config.decoder_width
        self.dropout = Dropout(dropout)
        self.symbols = nn.Embedding(symbols, width)
        self.slots, self.parent_slots = nn.Embedding(symbols * SLOTS, width), nn.Embedding(symbols * SLOTS, width)
        for table in (self.symbols, self.slots, self.parent_slots):
            nn.init.normal_(table.weight, std=0.3)
        self.remember = nn.Linear(config.width, 7 * width)
        self.first, self.second = nn.LSTM(width, width, batch_first=True), nn.LSTM(2 * width, width, batch_first=True)
        self.ask_first, self.ask_second = nn.Linear(width, width), nn.Linear(width, width)
        self.combine = nn.Linear(3 * width, width)
        self.choose, self.point = nn.Linear(width, symbols), nn.Linear(width, 2 * width)

    def memory(self, units: Tensor) -> Memory:
        width, size = self.width, self.width // self.HEADS
        inputs, pointers, keys, values = self.remember(units).split([width, 2 * width, 2 * width, 2 * width], -1)
        return Memory(
            inputs,
            pointers.unflatten(-1, (2, width)).permute(0, 2, 3, 1) * width**-0.5,
            keys.unflatten(-1, (2, self.HEADS, size)).permute(0, 2, 3, 4, 1) * size**-0.5,
            values.unflatten(-1, (2, self.HEADS, size)).permute(0, 2, 3, 1, 4),
        )

    def _read(self, query: Tensor, memory: Memory, layer: int, padding: Tensor) -> Tensor:
        query = query.unflatten(-1, (self.HEADS, self.width // self.HEADS)).transpose(1, 2)
        weights = (query @ memory.keys[:, layer] + padding).softmax(-1)
        return (weights @ memory.values[:, layer]).transpose(1, 2).flatten(2)

    def forward(self, memory: Memory, steps: Tensor, padding: Tensor, state: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for [symbols + units] and for the last word of a value, and the LSTMs' [4, batch, width] state.

        A step is (previous symbol, previous unit, slot, parent slot), with -1 where no unit was chosen.
        """
        symbol, unit, slot, parent_slot = steps.unbind(-1)
        chosen = unit[..., None] == torch.arange(memory.inputs.shape[1], device=steps.device)
        x = self.symbols(symbol) + chosen.float() @ memory.inputs + self.slots(slot) + self.parent_slots(parent_slot)
        low, (h1, c1) = self.first(self.dropout(x), (state[0:1], state[1:2]))
        glance = self._read(self.ask_first(low + x), memory, 0, padding)
        high, (h2, c2) = self.second(self.dropout(torch.cat([low + x, glance], -1)), (state[2:3], state[3:4]))
        look = self._read(self.ask_second(high + low), memory, 1, padding)
        out = self.dropout(F.gelu(self.combine(self.dropout(torch.cat([high + low, glance, look], -1)))))
        choice, last = self.point(out).chunk(2, -1)
        scores = torch.cat([self.choose(out), choice @ memory.pointers[:, 0]], -1)
        return scores, last @ memory.pointers[:, 1], torch.cat([h1, c1, h2, c2])


class Network(nn.Module):
    def __init__(self, config: NetworkConfig, symbols: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.config = config
        self.encoder = Encoder(config, dropout)
        self.decoder = Decoder(config, symbols, 1.5 * dropout)
        self.relevance = nn.Linear(config.width, 1)  # whether the query uses a unit

    def forward(self, features: list[Tensor], steps: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For training: the decoder's two scores at every step, and each unit's relevance."""
        units = self.encoder(*features)
        is_padding = torch.arange(units.shape[1], device=units.device) > features[1].amax(1, keepdim=True)
        state = units.new_zeros(4, len(units), self.decoder.width)
        scores, lasts, _ = self.decoder(self.decoder.memory(units), steps, is_padding[:, None, None] * HIDDEN, state)
        return scores, lasts, self.relevance(units)[..., 0]
