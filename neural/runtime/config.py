"""The shape of a network, and how it is trained."""

from __future__ import annotations

from dataclasses import dataclass, replace

FEWEST_STEPS = 100


@dataclass(frozen=True)
class NetworkConfig:
    # The pretrained encoder, a BERT.
    tokens: int = 30522
    positions: int = 512
    width: int = 384
    heads: int = 12
    inner: int = 1536
    layers: int = 12
    layout: int = 1  # of the input, in neural.features.layout
    # Relation-aware layers over units.
    unit_layers: int = 2
    unit_inner: int = 768
    decoder_width: int = 256
    # IRNet as published, and the parts of it that can be left out. With no layers, its encoder reads GloVe vectors.
    is_irnet: bool = False
    linking: bool = True
    memory: bool = True
    coarse_to_fine: bool = True

    @property
    def unit_width(self) -> int:
        return self.decoder_width if self.is_irnet else self.width


@dataclass(frozen=True)
class TrainingConfig:
    encoder: str | None = "sentence-transformers/all-MiniLM-L12-v2"  # None continues from a trained model
    network: NetworkConfig = NetworkConfig(layout=2)  # the encoder's own sizes replace those in here
    glove: str | None = None  # a text file of word vectors, in place of `encoder`
    conceptnet: str | None = None
    wordnet: str | None = None
    steps: int = 40_000
    passes: int | None = None  # where given, `steps` is only the most, and fewer pairs get fewer steps
    minutes: float | None = None  # the run ends after `steps`, or after this much training if that comes first
    batch_size: int = 16
    encoder_rate: float = 1.8e-4
    layer_decay: float = 0.9
    head_rate: float = 7e-4
    relation_rate: float = 2e-2
    weight_decay: float = 0.02
    warm_up: int = 250  # steps
    cool_down: float = 0.7  # the last share of the steps, over which the rates fall to zero
    clip: float = 5.0
    dropout: float = 0.1
    relevance_weight: float = 0.5
    hold_out: int = 17  # one database in this many is kept for calibration; 0 keeps none
    synthetic: float = 0.16  # pairs sampled from templates, as a share of the real ones
    composed: float = 0.35  # likewise, pairs composed from a corpus database's phrases
    composed_pairs: int = 200  # for each such database; enough that a run meets each about once
    seed: int = 0
    workers: int = 1
    checkpoint_seconds: float = 120
    validation_steps: int = 500  # between two looks at the held-out databases
    keeps_full_weights: bool = True

    def scaled_to(self, pairs: int) -> TrainingConfig:
        if self.passes is None:
            return self
        steps = max(FEWEST_STEPS, self.passes * pairs // self.batch_size)
        return replace(self, steps=min(self.steps, steps), passes=None)


_IRNET = TrainingConfig(
    network=NetworkConfig(is_irnet=True, decoder_width=300), hold_out=0, synthetic=0, composed=0, cool_down=0.85
)
PRESETS = {
    "small": TrainingConfig(
        steps=20_000,
        batch_size=32,
        encoder_rate=1.7e-4,
        head_rate=8e-4,
        relation_rate=1e-2,
        cool_down=0.85,
        dropout=0.05,
    ),
    "fine-tune": TrainingConfig(
        encoder=None,
        steps=4000,
        passes=24,
        minutes=9,
        encoder_rate=1e-4,
        head_rate=5e-4,
        relation_rate=1e-3,
        warm_up=30,
        hold_out=0,
        synthetic=0.35,
        keeps_full_weights=False,
    ),
    "irnet-glove": replace(_IRNET, batch_size=32, head_rate=1.5e-3, dropout=0.25, relevance_weight=0.1, steps=3000),
    "irnet-bert": replace(_IRNET, encoder="google-bert/bert-base-uncased", encoder_rate=1e-4, dropout=0.15, steps=2400),
}
