"""The parts that a model folder needs to answer. Only IRNet's presets import torch."""

from __future__ import annotations

import json
from importlib.util import find_spec
from pathlib import Path

from tokenizers import Tokenizer

from neural.features.featurizer import Featurizer
from neural.runtime.config import NetworkConfig
from neural.runtime.folder import CONCEPTS, TOKENIZER, Description
from neural.runtime.onnx import OnnxRuntime, Runtime
from semql.errors import ModelError


def load_runtime(folder: Path, description: Description) -> Runtime:
    if not description.network.is_irnet:
        return OnnxRuntime(folder)
    if find_spec("torch") is None:
        raise ModelError(f"The model in {folder} runs in torch, which the `train` extra installs.")
    from neural.training.export import TorchRuntime, load_network

    return TorchRuntime(load_network(folder, description))


def load_featurizer(folder: Path, description: Description) -> Featurizer:
    try:
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        concepts = json.loads((folder / CONCEPTS).read_bytes()) if description.network.is_irnet else {}
    except Exception as error:  # the tokenizer raises no narrower class
        raise ModelError(f"The model in {folder} is damaged: {error}") from None
    return make_featurizer(description.network, tokenizer, concepts)


def make_featurizer(config: NetworkConfig, tokenizer: Tokenizer, concepts: dict[str, list[str]]) -> Featurizer:
    if not config.is_irnet:
        return Featurizer(tokenizer, config.layout)
    from neural.irnet.linking import PaperFeaturizer

    return PaperFeaturizer(tokenizer, concepts, config.linking)
