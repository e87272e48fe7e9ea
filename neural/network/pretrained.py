"""A published BERT, as the start of an encoder."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from neural.runtime.config import NetworkConfig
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


class Pretrained(NamedTuple):
    config: NetworkConfig  # with the encoder's own sizes
    weights: dict[str, Tensor]  # by their names in the encoder
    tokenizer: Tokenizer


def read_bert(name: str, network: NetworkConfig) -> Pretrained:
    """From a folder, or a model on huggingface.co."""
    folder = Path(name) if Path(name).is_dir() else _download(name)
    if missing := [file for file in _FILES if not (folder / file).is_file()]:
        raise ModelError(f"The encoder {name} has no {missing[0]}.")
    bert = json.loads((folder / "config.json").read_bytes())
    if bert.get("model_type") != "bert":
        raise ModelError(f"The encoder {name} is no BERT.")
    config = replace(
        network,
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
    return Pretrained(config, weights, Tokenizer.from_file(str(folder / "tokenizer.json")))


def _download(name: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=_FILES))
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot get the encoder {name}: {str(error).splitlines()[0]}") from None
