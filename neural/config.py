"""The shape of a network, and how it is trained."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class NetworkConfig:
    # The pretrained encoder, a BERT.
    tokens: int = 30522
    positions: int = 512
    width: int = 384
    heads: int = 12
    inner: int = 1536
    layers: int = 12
    # Relation-aware layers over units.
    unit_layers: int = 2
    unit_inner: int = 768
    decoder_width: int = 256


@dataclass(frozen=True)
class TrainingConfig:
    encoder: str | None = "sentence-transformers/all-MiniLM-L12-v2"  # None continues from a trained model
    steps: int = 12_000
    batch_size: int = 16
    encoder_rate: float = 1.8e-4
    layer_decay: float = 0.9
    head_rate: float = 7e-4
    relation_rate: float = 2e-2
    weight_decay: float = 0.02
    warm_up: int = 250  # steps
    cool_down: float = 0.85  # the last share of the steps, over which the rates fall to zero
    clip: float = 5.0
    dropout: float = 0.1
    relevance_weight: float = 0.5
    hold_out: int = 19  # one database in this many is kept for calibration; 0 keeps none
    seed: int = 0
    workers: int = 1
    checkpoint_seconds: float = 120
