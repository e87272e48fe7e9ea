"""A new network, with its encoder taken from a published BERT."""

from __future__ import annotations

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

from neural.config import NetworkConfig
from neural.network import Network
from semql.errors import ModelError

_FILES = ["config.json", "tokenizer.json", "model.safetensors"]
_EMBEDDINGS = {"words": "word_embeddings", "positions": "position_embeddings", "segments": "token_type_embeddings"}
_LAYER = {
    "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "norm1": ["attention.output.LayerNorm"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
    "norm2": ["output.LayerNorm"],
}


def from_pretrained(name: str, symbols: int, dropout: float) -> tuple[Network, Tokenizer]:
    """`name` is a folder, or a model on huggingface.co."""
    folder = Path(name) if Path(name).is_dir() else _download(name)
    bert = json.loads((folder / "config.json").read_bytes())
    config = NetworkConfig(
        tokens=bert["vocab_size"],
        positions=bert["max_position_embeddings"],
        width=bert["hidden_size"],
        heads=bert["num_attention_heads"],
        inner=bert["intermediate_size"],
        layers=bert["num_hidden_layers"],
    )
    published = {
        key.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias"): tensor
        for key, tensor in load_file(folder / "model.safetensors").items()
    }
    weights = {f"{ours}.weight": published[f"embeddings.{theirs}.weight"] for ours, theirs in _EMBEDDINGS.items()}
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = published[f"embeddings.LayerNorm.{part}"]
        for i in range(config.layers):
            for ours, pieces in _LAYER.items():
                weights[f"layers.{i}.{ours}.{part}"] = torch.cat(
                    [published[f"encoder.layer.{i}.{piece}.{part}"] for piece in pieces]
                )
    network = Network(config, symbols, dropout)
    network.encoder.load_state_dict(weights, strict=False)
    return network, Tokenizer.from_file(str(folder / "tokenizer.json"))


def _download(name: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=_FILES))
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot get the encoder {name}: {str(error).splitlines()[0]}") from None
