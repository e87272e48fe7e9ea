"""The exported network on ONNX Runtime. Search reaches it through `encode` and `step`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open

from neural.features.layout import Features, Integers
from neural.runtime.folder import ENCODE, STEP, WEIGHTS
from semql.errors import ModelError

Floats = NDArray[np.float32]
MEMORY = ("inputs", "pointers", "keys", "values", "affinity", "is_column")
STATE = ("state", "cover")


class Encoding(NamedTuple):
    relevance: Floats  # [units], the log odds that the query uses each
    memory: list[Floats]
    state: list[Floats]  # the decoder's, before its first step; axis 1 is the beam


class Runtime(Protocol):
    def encode(self, features: Features) -> Encoding: ...

    def step(self, encoding: Encoding, steps: Integers, state: list[Floats]) -> list[Floats]:
        """One step of a whole beam: `Decoder.forward`."""

    def embed(self, tokens: Integers) -> Floats:
        """The tokens' vectors, out of context."""


class OnnxRuntime:
    def __init__(self, folder: Path) -> None:
        threads = _threads()
        try:
            self.encoder = _session(folder / ENCODE, threads)
            self.decoder = _session(folder / STEP, 1)
            self.inputs = [given.name for given in self.decoder.get_inputs()]
            with safe_open(folder / WEIGHTS, "numpy") as weights:
                self.words, self.scales = (weights.get_tensor(f"encoder.words.weight{end}") for end in ("", ".scale"))
        except Exception as error:  # ONNX Runtime's errors share no narrower class
            raise ModelError(f"The model in {folder} is damaged: {str(error).splitlines()[0]}") from None

    def encode(self, features: Features) -> Encoding:
        relevance, *rest = self.encoder.run(None, {k: v[None] for k, v in features._asdict().items()})
        return Encoding(relevance[0], rest[: -len(STATE)], rest[-len(STATE) :])

    def step(self, encoding: Encoding, steps: Integers, state: list[Floats]) -> list[Floats]:
        inputs = dict(zip(MEMORY + STATE, encoding.memory + state, strict=True), steps=steps)
        outputs: list[Floats] = self.decoder.run(None, {name: inputs[name] for name in self.inputs})
        return outputs

    def embed(self, tokens: Integers) -> Floats:
        vectors: Floats = self.words[tokens] * self.scales[tokens, None]
        return vectors


def _threads() -> int:
    """OMP_NUM_THREADS may list a number for each level of nesting, of which the first counts."""
    asked = os.environ.get("OMP_NUM_THREADS", "").split(",")[0].strip()
    if asked.isdecimal() and int(asked):
        return int(asked)
    return min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.force_spinning_stop", "1")  # idle threads rest between calls
    # Without VNNI, a CPU's quicker int8 products can overflow, which changes answers.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
