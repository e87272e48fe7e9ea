"""The paper's parts, put together. These models run in torch."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from tokenizers import Tokenizer

from neural.architecture import Architecture
from neural.features.featurizer import Featurizer
from neural.irnet.concepts import read_concepts
from neural.irnet.decoder import PaperDecoder
from neural.irnet.encoder import BertEncoder, GloveEncoder
from neural.irnet.glove import read_glove
from neural.irnet.linking import PaperFeaturizer
from neural.irnet.skeleton import PLACEHOLDER, TwoStageSearch, in_two_stages
from neural.network.calls import TorchRuntime
from neural.network.pretrained import Pretrained
from neural.network.weights import load_weights
from neural.network.whole import Network
from neural.runtime.config import NetworkConfig, TrainingConfig
from neural.runtime.folder import CONCEPTS, Description
from neural.runtime.onnx import Runtime
from neural.search.vocabulary import Vocabulary
from neural.training.data.examples import Example


class PaperArchitecture(Architecture):
    def __init__(self, config: NetworkConfig) -> None:
        super().__init__(config)
        if config.coarse_to_fine:
            self.search = TwoStageSearch

    def runtime(self, folder: Path, description: Description) -> Runtime:
        return TorchRuntime(load_weights(self.network(len(description.symbols)), folder))

    def _stored_featurizer(self, tokenizer: Tokenizer, folder: Path) -> Featurizer:
        return PaperFeaturizer(tokenizer, json.loads((folder / CONCEPTS).read_bytes()), self.config.linking)

    def symbols(self) -> list[str]:
        return [*super().symbols(), PLACEHOLDER] if self.config.coarse_to_fine else super().symbols()

    def more_symbols(self, values: Sequence[str]) -> list[str]:
        """None, since the fine decoder's slots are numbered after the symbols."""
        return []

    def network(self, symbols: int, dropout: float = 0.0) -> Network:
        encoder = BertEncoder if self.config.layers else GloveEncoder
        return Network(self.config, encoder(self.config, dropout), PaperDecoder(self.config, symbols, dropout))

    def _pretrained(self, training: TrainingConfig) -> Pretrained:
        if not training.glove:
            return super()._pretrained(training)
        vectors, tokenizer = read_glove(Path(training.glove))
        config = replace(self.config, tokens=len(vectors), width=vectors.shape[1], layers=0)
        return Pretrained(config, {"words.weight": torch.from_numpy(vectors)}, tokenizer)

    def _new_featurizer(self, tokenizer: Tokenizer, training: TrainingConfig) -> Featurizer:
        return PaperFeaturizer(tokenizer, read_concepts(training.conceptnet, training.wordnet), self.config.linking)

    def lessons(self, examples: list[Example], vocabulary: Vocabulary) -> list[Example]:
        if not self.config.coarse_to_fine:
            return examples
        return [in_two_stages(example, vocabulary) for example in examples]

    def _save_rest(self, folder: Path, network: Network, featurizer: Featurizer) -> None:
        assert isinstance(featurizer, PaperFeaturizer)
        (folder / CONCEPTS).write_text(json.dumps(featurizer.concepts), encoding="utf-8")
