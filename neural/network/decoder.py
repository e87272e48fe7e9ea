"""The decoder: LSTMs that choose a symbol or point at a unit."""

from __future__ import annotations

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from neural.features.layout import TABLE_TAG
from neural.network.layers import Dropout
from neural.runtime.config import NetworkConfig
from neural.search.vocabulary import SLOTS


class Memory(NamedTuple):
    """What the decoder reads at every step, computed once from the units."""

    inputs: Tensor  # [batch, units, width]: a unit as the previous action
    pointers: Tensor  # [batch, 2, width, units]: a unit as the choice, and as the last word of a value
    keys: Tensor  # [batch, 2, heads, size, units], for the two attentions
    values: Tensor  # [batch, 2, heads, units, size]
    affinity: Tensor  # [batch, units, units]: the units, mostly words, that choosing a unit accounts for
    is_column: Tensor  # [batch, units]


class Decoder(nn.Module):
    """Two LSTM layers, each followed by attention. Neither feeds on its own attention, so training is one call.

    Gates let the attentions and the pointer seek or shun what is already covered: the units chosen so far, the units
    that those account for, and what the first attention has read.
    """

    HEADS = 4

    def __init__(self, config: NetworkConfig, symbols: int, dropout: float) -> None:
        super().__init__()
        width = self.width = config.decoder_width
        self.dropout = Dropout(dropout)
        self.symbols = nn.Embedding(symbols, width)
        self.slots, self.parent_slots = nn.Embedding(symbols * SLOTS, width), nn.Embedding(symbols * SLOTS, width)
        for table in (self.symbols, self.slots, self.parent_slots):
            nn.init.normal_(table.weight, std=0.3)
        self.remember = nn.Linear(config.unit_width, 7 * width)
        self.first, self.second = nn.LSTM(width, width, batch_first=True), nn.LSTM(2 * width, width, batch_first=True)
        self.ask_first, self.ask_second = nn.Linear(width, width), nn.Linear(width, width)
        self.combine = nn.Linear(3 * width, width)
        self.choose, self.point = nn.Linear(width, symbols), nn.Linear(width, 2 * width)
        self.relate = nn.Linear(config.unit_width, width // 2)
        self.gates = nn.ModuleList(nn.Linear(width, size) for size in (2 * self.HEADS, 3 * self.HEADS, 2))
        for parameter in self.gates.parameters():
            nn.init.zeros_(parameter)

    def start(self, units: Tensor) -> tuple[Tensor, Tensor]:
        """The LSTMs' [4, batch, width] state, and the [1 + heads, batch, units] sums of choices and of attention."""
        nothing = torch.zeros_like(units[None, :, :, 0], dtype=torch.float32)
        return units.new_zeros(4, len(units), self.width), nothing.repeat(1 + self.HEADS, 1, 1)

    def memory(self, units: Tensor, tags: Tensor) -> Memory:
        width, size = self.width, self.width // self.HEADS
        inputs, pointers, keys, values = self.remember(units).split([width, 2 * width, 2 * width, 2 * width], -1)
        asking, answering = self.relate(units).chunk(2, -1)
        return Memory(
            inputs,
            pointers.unflatten(-1, (2, width)).permute(0, 2, 3, 1) * width**-0.5,
            keys.unflatten(-1, (2, self.HEADS, size)).permute(0, 2, 3, 4, 1) * size**-0.5,
            values.unflatten(-1, (2, self.HEADS, size)).permute(0, 2, 3, 1, 4),
            asking @ answering.transpose(1, 2) * size**-0.5,
            tags[..., 0] > TABLE_TAG,
        )

    def _read(self, query: Tensor, memory: Memory, layer: int, bias: Tensor) -> tuple[Tensor, Tensor]:
        query = query.unflatten(-1, (self.HEADS, self.width // self.HEADS)).transpose(1, 2)
        weights = (query @ memory.keys[:, layer] + bias).softmax(-1)
        return (weights @ memory.values[:, layer]).transpose(1, 2).flatten(2), weights

    def _gates(self, number: int, x: Tensor) -> Tensor:
        """[batch, gates, steps, 1]"""
        gates: Tensor = self.gates[number](x).transpose(1, 2)[..., None]
        return gates

    def pointed(self, out: Tensor, scores: Tensor, used: Tensor, explained: Tensor, memory: Memory) -> Tensor:
        """The pointer's scores, in the light of what has been chosen."""
        on_used, on_explained = self._gates(2, out).split(1, 1)
        return torch.add(scores, (on_used * used + on_explained * explained)[:, 0])

    def forward(
        self, memory: Memory, steps: Tensor, padding: Tensor, state: Tensor, cover: Tensor
    ) -> tuple[Tensor, ...]:
        """Scores for [symbols + units] and for the last word of a value, and the two parts of the next state.

        A step is (previous symbol, previous unit, slot, parent slot), with -1 where no unit was chosen.
        """
        symbol, unit, slot, parent_slot = steps.unbind(-1)
        chosen = (unit[..., None] == torch.arange(memory.inputs.shape[1], device=steps.device)).float()
        used = (cover[0, :, None] + chosen.cumsum(1)).clamp(max=1)[:, None]  # [batch, 1, steps, units]
        explained = used @ (memory.affinity[:, None] + padding).softmax(-1)
        explained = (2 * explained).tanh()
        x = self.symbols(symbol) + chosen @ memory.inputs + self.slots(slot) + self.parent_slots(parent_slot)

        low, (h1, c1) = self.first(self.dropout(x), (state[0:1], state[1:2]))
        on_used, on_explained = self._gates(0, low + x).split(self.HEADS, 1)
        glance, weights = self._read(
            self.ask_first(low + x), memory, 0, padding + on_used * used + on_explained * explained
        )
        seen = cover[1:].transpose(0, 1)[:, :, None] + weights.float().cumsum(2)

        high, (h2, c2) = self.second(self.dropout(torch.cat([low + x, glance], -1)), (state[2:3], state[3:4]))
        on_used, on_explained, on_seen = self._gates(1, high + low).split(self.HEADS, 1)
        bias = padding + on_used * used + on_explained * explained + on_seen * (seen - weights).clamp(max=2)
        look, _ = self._read(self.ask_second(high + low), memory, 1, bias)

        out = self.dropout(F.gelu(self.combine(self.dropout(torch.cat([high + low, glance, look], -1)))))
        choice, last = self.point(out).split(self.width, -1)
        pointed = self.pointed(out, choice @ memory.pointers[:, 0], used, explained, memory)
        cover = torch.cat([used[:, :, -1], seen[:, :, -1]], 1).transpose(0, 1)
        return (
            torch.cat([self.choose(out), pointed], -1),
            last @ memory.pointers[:, 1],
            torch.cat([h1, c1, h2, c2]),
            cover,
        )
