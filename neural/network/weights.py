"""A network's weights to a model folder and back, also into a network that has more symbols or tags."""

from __future__ import annotations

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from neural.network.whole import Network
from neural.runtime.folder import FULL_WEIGHTS, WEIGHTS
from semql.errors import ModelError

_SMALLEST_INT8 = 20_000  # a matrix with fewer entries stays in floats
_UNLIKELY = -3.0  # the log odds with which a new symbol starts


def save_weights(network: Network, folder: Path) -> None:
    stored = {}
    for name, tensor in network.cpu().state_dict().items():
        stored[name] = tensor.contiguous()
        if tensor.dim() == 2 and (tensor.numel() >= _SMALLEST_INT8 or name == "encoder.words.weight"):
            scale = stored[f"{name}.scale"] = tensor.abs().amax(1).clamp(min=1e-12) / 127
            stored[name] = (tensor / scale[:, None]).round().to(torch.int8)
    save_file(stored, folder / WEIGHTS)
    (folder / WEIGHTS).chmod(0o644)


def save_full_weights(network: Network, folder: Path) -> None:
    """For a later run to go on from. Answering does not read them."""
    save_file({name: tensor.contiguous() for name, tensor in network.cpu().state_dict().items()}, folder / FULL_WEIGHTS)


def load_weights(network: Network, folder: Path, to_train: bool = False) -> Network:
    """A network that is `to_train` takes the full weights where the folder has them, and may have grown."""
    file = folder / FULL_WEIGHTS if to_train and (folder / FULL_WEIGHTS).exists() else folder / WEIGHTS
    try:
        stored, weights = load_file(file), network.state_dict()
        for name, fresh in weights.items():
            known = stored[name] * stored[f"{name}.scale"][:, None] if f"{name}.scale" in stored else stored[name]
            weights[name] = _grown(name, known, fresh, network.config.heads) if to_train else known
        network.load_state_dict(weights)
    except (SafetensorError, KeyError, RuntimeError) as error:
        raise ModelError(f"{file} is damaged, or from another network.") from error
    return network


def _grown(name: str, known: Tensor, fresh: Tensor, heads: int) -> Tensor:
    """New symbols, tags and relations are numbered last, so the known weights fill the start of each axis."""
    grown = fresh.clone()
    if name == "decoder.choose.bias":
        grown.fill_(_UNLIKELY)
    room = grown
    if name.endswith(".along.weight"):  # its inputs are the relations of one head after another
        room, known = grown.unflatten(1, (heads, -1)), known.unflatten(1, (heads, -1))
    room[tuple(map(slice, known.shape))] = known
    return grown
