"""The two calls through which search reaches the network: one to encode, and one for each step."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from neural.features.layout import Features, Integers
from neural.network.decoder import Memory
from neural.network.whole import Network
from neural.runtime.onnx import STATE, Encoding, Floats


class _Call(nn.Module):
    """One of the network's two calls. It holds the same parts, so its parameters keep their names."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.encoder, self.decoder, self.relevance = network.encoder, network.decoder, network.relevance
        self.eval()


class Encode(_Call):
    def forward(self, *features: Tensor) -> tuple[Tensor, ...]:
        units = self.encoder(*features)
        return self.relevance(units)[..., 0], *self.decoder.memory(units, features[2]), *self.decoder.start(units)


class _OneStep(nn.LSTM):
    """An LSTM's single step as plain products, which are quicker and can stay in int8."""

    def forward(self, x: Tensor, state: Any = None) -> Any:  # type: ignore[override]
        weights = dict(self.named_parameters())
        gates = x @ weights["weight_ih_l0"].T + state[0].transpose(0, 1) @ weights["weight_hh_l0"].T
        keep, forget, new, out = (gates + (weights["bias_ih_l0"] + weights["bias_hh_l0"])).split(self.hidden_size, -1)
        cell = forget.sigmoid() * state[1].transpose(0, 1) + keep.sigmoid() * new.tanh()
        hidden = out.sigmoid() * cell.tanh()
        return hidden, (hidden.transpose(0, 1), cell.transpose(0, 1))


class Step(_Call):
    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.decoder = deepcopy(self.decoder)
        for part in self.decoder.modules():
            if isinstance(part, nn.LSTM):
                part.__class__ = _OneStep

    def forward(self, steps: Tensor, state: Tensor, cover: Tensor, *memory: Tensor) -> tuple[Tensor, ...]:
        scores, lasts, *after = self.decoder(Memory(*memory), steps[:, None], torch.zeros(()), state, cover)
        return scores[:, 0], lasts[:, 0], *after


class TorchRuntime:
    """The network in torch behind the same two calls: for IRNet's presets, and to measure what the export loses."""

    def __init__(self, network: Network) -> None:
        self.encoder, self.decoder = Encode(network), Step(network)

    @torch.inference_mode()
    def encode(self, features: Features) -> Encoding:
        relevance, *rest = (x.numpy() for x in self.encoder(*(torch.from_numpy(a)[None] for a in features)))
        return Encoding(relevance[0], rest[: -len(STATE)], rest[-len(STATE) :])

    @torch.inference_mode()
    def step(self, encoding: Encoding, steps: Integers, state: list[Floats]) -> list[Floats]:
        return [x.numpy() for x in self.decoder(*map(torch.from_numpy, (steps, *state, *encoding.memory)))]

    def embed(self, tokens: Integers) -> Floats:
        vectors: Floats = self.encoder.encoder.words.weight.detach().numpy()[tokens]
        return vectors
