"""The network, from an encoder and a decoder."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor, nn

from neural.network.decoder import Decoder
from neural.network.layers import HIDDEN
from neural.runtime.config import NetworkConfig


class Network(nn.Module):
    def __init__(self, config: NetworkConfig, encoder: Any, decoder: Decoder) -> None:
        super().__init__()
        self.config, self.encoder, self.decoder = config, encoder, decoder
        self.relevance = nn.Linear(config.unit_width, 1)  # whether the query uses a unit

    def forward(self, features: list[Tensor], steps: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For training: the decoder's two scores at every step, and each unit's relevance."""
        units = self.encoder(*features)
        is_padding = torch.arange(units.shape[1], device=units.device) > features[1].amax(1, keepdim=True)
        padding = is_padding[:, None, None] * HIDDEN
        scores, lasts, *_ = self.decoder(
            self.decoder.memory(units, features[2]), steps, padding, *self.decoder.start(units)
        )
        return scores, lasts, self.relevance(units)[..., 0]
