"""Transformer layers whose attention takes a bias."""

from __future__ import annotations

import torch
import torch.nn.functional as F
from torch import Tensor, nn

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


def zeros(rows: int, width: int) -> nn.Embedding:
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
        query, key, value = (
            part.unflatten(-1, (self.heads, size)).transpose(1, 2)
            for part in self.qkv(x).split(self.mix.in_features, -1)
        )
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

    def __init__(self, width: int, heads: int, inner: int, relations: int, dropout: Dropout) -> None:
        super().__init__(width, heads, inner, dropout)
        self.relation_bias = zeros(relations, heads)
        self.along = nn.Linear(heads * relations, width, bias=False)
        for parameter in (self.mix.weight, self.mix.bias, self.down.weight, self.down.bias, self.along.weight):
            nn.init.zeros_(parameter)

    def relate(self, x: Tensor, relations: Tensor, padding: Tensor) -> Tensor:
        """`relations` is one-hot: [batch, units, units, relations]."""
        read, weights = self.attend(x, (relations @ self.relation_bias.weight).permute(0, 3, 1, 2) + padding)
        return self.finish(x, read + self.along((weights.transpose(1, 2) @ relations).flatten(2)))
