"""The one place that tells the shipped kind of model from the paper's presets."""

from __future__ import annotations

from importlib.util import find_spec

from neural.architecture import Architecture
from neural.runtime.config import NetworkConfig
from semql.errors import ModelError


def architecture_for(config: NetworkConfig) -> Architecture:
    if not config.is_irnet:
        return Architecture(config)
    if find_spec("torch") is None:
        raise ModelError("This model runs in torch, which the `train` extra installs.")
    from neural.irnet.architecture import PaperArchitecture

    return PaperArchitecture(config)
