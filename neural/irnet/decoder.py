"""The paper's decoder: a pointer with a memory of the chosen columns, and a second decoder for the skeleton."""

from __future__ import annotations

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from neural.network.decoder import Decoder, Memory
from neural.network.layers import HIDDEN
from neural.runtime.config import NetworkConfig


class PaperDecoder(Decoder):
    def __init__(self, config: NetworkConfig, symbols: int, dropout: float) -> None:
        super().__init__(config, symbols, dropout)
        self.memory_gate = nn.Linear(self.width, 1) if config.memory else None
        self.sketcher = Decoder(config, symbols, dropout) if config.coarse_to_fine else None
        for decoder in filter(None, (self, self.sketcher)):
            decoder.gates.requires_grad_(False)  # at zero, where they change nothing
            decoder.relate.requires_grad_(False)
        if self.sketcher:
            del self.sketcher.remember, self.sketcher.relate  # it reads this decoder's memory

    def start(self, units: Tensor) -> tuple[Tensor, Tensor]:
        state, cover = super().start(units)
        return (state.repeat(2, 1, 1), cover.repeat(2, 1, 1)) if self.sketcher else (state, cover)

    def pointed(self, out: Tensor, scores: Tensor, used: Tensor, explained: Tensor, memory: Memory) -> Tensor:
        """A gate shares the probability between the columns in memory and those still in the schema."""
        if self.memory_gate is None:
            return scores
        scores, gate, columns = scores.float(), self.memory_gate(out).float(), memory.is_column[:, None]
        remembered = columns & (used[:, 0] > 0)
        for group, odds in ((remembered, gate), (columns & ~remembered, -gate)):
            scores = torch.where(group, scores.masked_fill(~group, HIDDEN).log_softmax(-1) + F.logsigmoid(odds), scores)
        return scores

    def forward(
        self, memory: Memory, steps: Tensor, padding: Tensor, state: Tensor, cover: Tensor
    ) -> tuple[Tensor, ...]:
        """Both decoders read the skeleton's steps. This one goes on to the query's, with slots past the last."""
        if self.sketcher is None:
            return super().forward(memory, steps, padding, state, cover)
        is_fine = steps[..., 2:3] >= self.slots.num_embeddings
        steps = torch.cat([steps[..., :2], steps[..., 2:] % self.slots.num_embeddings], -1)
        states, covers = state.chunk(2), cover.chunk(2)
        fine = super().forward(memory, steps, padding, states[1], covers[1])
        sketched = int((is_fine.cumsum(1) == 0).sum(1).max())
        coarse = self.sketcher(memory, steps[:, :sketched], padding, states[0], covers[0]) if sketched else fine
        scores = torch.where(is_fine, fine[0], F.pad(coarse[0], (0, 0, 0, steps.shape[1] - coarse[0].shape[1])))
        return scores, fine[1], *(torch.cat([coarse[i], fine[i]]) for i in (2, 3))
