"""The parts that make up the shipped kind of model. IRNet's presets replace some of them.

Torch is imported only by the methods that train, so that answering a question does not load it.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tokenizers import Tokenizer

from neural.features.featurizer import Featurizer
from neural.runtime.config import NetworkConfig, TrainingConfig
from neural.runtime.folder import TOKENIZER, Description
from neural.runtime.onnx import OnnxRuntime, Runtime
from neural.search.beam import Search
from neural.search.vocabulary import Vocabulary, current_symbols
from semql.errors import ModelError

if TYPE_CHECKING:
    from neural.network.pretrained import Pretrained
    from neural.network.whole import Network
    from neural.training.data.examples import Example


class Architecture:
    search = Search

    def __init__(self, config: NetworkConfig) -> None:
        self.config = config

    # Answering

    def runtime(self, folder: Path, description: Description) -> Runtime:
        return OnnxRuntime(folder)

    def load_featurizer(self, folder: Path) -> Featurizer:
        try:
            return self._stored_featurizer(Tokenizer.from_file(str(folder / TOKENIZER)), folder)
        except Exception as error:  # the tokenizer raises no narrower class
            raise ModelError(f"The model in {folder} is damaged: {error}") from None

    def _stored_featurizer(self, tokenizer: Tokenizer, folder: Path) -> Featurizer:
        return Featurizer(tokenizer, self.config.layout)

    # Training

    def symbols(self) -> list[str]:
        return current_symbols()

    def more_symbols(self, values: Sequence[str]) -> list[str]:
        """Those that a trained model may gain."""
        return [*current_symbols(), *values]

    def network(self, symbols: int, dropout: float = 0.0) -> Network:
        from neural.network.decoder import Decoder
        from neural.network.encoder import Encoder
        from neural.network.whole import Network

        return Network(self.config, Encoder(self.config, dropout), Decoder(self.config, symbols, 1.5 * dropout))

    def start(self, training: TrainingConfig, symbols: int) -> tuple[Network, Featurizer]:
        """A new network on a pretrained encoder."""
        pretrained = self._pretrained(training)
        network = type(self)(pretrained.config).network(symbols, training.dropout)
        network.encoder.load_state_dict(pretrained.weights, strict=False)
        return network, self._new_featurizer(pretrained.tokenizer, training)

    def _pretrained(self, training: TrainingConfig) -> Pretrained:
        from neural.network.pretrained import read_bert

        return read_bert(str(training.encoder), self.config)

    def _new_featurizer(self, tokenizer: Tokenizer, training: TrainingConfig) -> Featurizer:
        return Featurizer(tokenizer, self.config.layout)

    def lessons(self, examples: list[Example], vocabulary: Vocabulary) -> list[Example]:
        """The examples in the steps that this decoder takes."""
        return examples

    def save(self, folder: Path, network: Network, featurizer: Featurizer) -> None:
        from neural.network.weights import save_weights

        save_weights(network, folder)
        featurizer.tokenizer.save(str(folder / TOKENIZER), pretty=False)
        self._save_rest(folder, network, featurizer)

    def _save_rest(self, folder: Path, network: Network, featurizer: Featurizer) -> None:
        from neural.network.export import export_calls

        export_calls(network, folder)
