"""A model is a folder, with no pickle in it.

- `model.json`: the format version, the network's shape, its symbols by name, and the calibration.
- `tokenizer.json`
- `weights.safetensors`: the weights that answer. A matrix is int8, with a float for each row in `NAME.scale`.
- `encode.onnx`, `step.onnx`: the network's two calls, which read their weights from that file. IRNet's presets
  have none, and run in torch.
- `full.safetensors`, which may be deleted: the weights in floats, for a later run to go on from.
- `concepts.json`, for IRNet's presets: what values are types of.
"""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from neural.runtime.config import NetworkConfig
from semql.errors import ModelError

FORMAT = 2  # format 1 names no layout of the input, and has layout 1
SHIPPED = Path(__file__).parents[1] / "model"
DESCRIPTION, TOKENIZER, WEIGHTS = "model.json", "tokenizer.json", "weights.safetensors"
ENCODE, STEP = "encode.onnx", "step.onnx"
FULL_WEIGHTS = "full.safetensors"
CONCEPTS = "concepts.json"

# What a model ranks by until it is calibrated, and what calibration keeps of evidence that it seldom sees.
_STARTING_RANKING = {"log_probability": 1.0, "nonsense": -2.0, "unlike_columns": -1.5, "cells_elsewhere": -2.5}
_STARTING_RANKING |= {"value_moved": -1.0, "missing_cells": -1.0, "cells_unused": -1.0, "nulls_absent": -1.0}


@dataclass(frozen=True)
class Description:
    """`ranking` and `confidence` hold the weight of each piece of evidence; one that is not named weighs nothing."""

    network: NetworkConfig
    symbols: list[str]
    ranking: dict[str, float] = field(default_factory=_STARTING_RANKING.copy)
    confidence: dict[str, float] = field(default_factory=lambda: {"log_odds": 1.0})

    def write(self, folder: Path) -> None:
        text = json.dumps({"format": FORMAT, **asdict(self)}, indent=1)
        (folder / DESCRIPTION).write_text(text + "\n", encoding="utf-8")


def locate(folder: str | os.PathLike[str] | None) -> tuple[Path, Description]:
    """The folder, which is the shipped model's unless given, and its description."""
    path = SHIPPED if folder is None else Path(folder)
    missing = [name for name in (DESCRIPTION, TOKENIZER, WEIGHTS) if not (path / name).is_file()]
    if missing:
        raise ModelError(
            f"{path} is not a model folder: {f'it has no {missing[0]}' if path.is_dir() else 'not found'}."
        )
    try:
        saved = json.loads((path / DESCRIPTION).read_bytes())
        version = saved.pop("format")
        if version not in range(1, FORMAT + 1):
            raise ModelError(
                f"{path} has model format {version}, and this release reads up to {FORMAT}. Upgrade SemQL."
            )
        return path, Description(**saved | {"network": NetworkConfig(**saved["network"])})
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(f"{path / DESCRIPTION} is damaged: {error}") from None
