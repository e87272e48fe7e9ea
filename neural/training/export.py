"""A network to a model folder, and back."""

from __future__ import annotations

import io
import json
import warnings
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from neural.features.featurizer import Featurizer
from neural.features.layout import LAYOUTS, Features, Integers
from neural.irnet.linking import PaperFeaturizer
from neural.network.decoder import Memory
from neural.network.whole import Network
from neural.runtime.folder import CONCEPTS, ENCODE, STEP, TOKENIZER, WEIGHTS, Description
from neural.runtime.onnx import MEMORY, STATE, Encoding, Floats
from semql.errors import ModelError

_SMALLEST_INT8 = 20_000  # a matrix with fewer entries stays in floats


class _Call(nn.Module):
    """One of the network's two calls. It holds the same parts, so its parameters keep their names."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.encoder, self.decoder, self.relevance = network.encoder, network.decoder, network.relevance
        self.eval()


class _Encode(_Call):
    def forward(self, *features: Tensor) -> tuple[Tensor, ...]:
        units = self.encoder(*features)
        return self.relevance(units)[..., 0], *self.decoder.memory(units, features[2]), *self.decoder.start(units)


class _OneStep(nn.LSTM):
    """An LSTM's single step as plain products, which are quicker and can stay in int8."""

    def forward(self, x: Tensor, state: Any = None) -> Any:  # type: ignore[override]
        weights = dict(self.named_parameters())
        gates = x @ weights["weight_ih_l0"].T + state[0].transpose(0, 1) @ weights["weight_hh_l0"].T
        keep, forget, new, out = (gates + (weights["bias_ih_l0"] + weights["bias_hh_l0"])).split(self.hidden_size, -1)
        cell = forget.sigmoid() * state[1].transpose(0, 1) + keep.sigmoid() * new.tanh()
        hidden = out.sigmoid() * cell.tanh()
        return hidden, (hidden.transpose(0, 1), cell.transpose(0, 1))


class _Step(_Call):
    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.decoder = deepcopy(self.decoder)
        for part in self.decoder.modules():
            if isinstance(part, nn.LSTM):
                part.__class__ = _OneStep

    def forward(self, steps: Tensor, state: Tensor, cover: Tensor, *memory: Tensor) -> tuple[Tensor, ...]:
        scores, lasts, *after = self.decoder(Memory(*memory), steps[:, None], torch.zeros(()), state, cover)
        return scores[:, 0], lasts[:, 0], *after


class TorchRuntime:
    """The network in torch behind the same two calls: for IRNet's presets, and to measure what the export loses."""

    def __init__(self, network: Network) -> None:
        self.encoder, self.decoder = _Encode(network), _Step(network)

    @torch.inference_mode()
    def encode(self, features: Features) -> Encoding:
        relevance, *rest = (x.numpy() for x in self.encoder(*(torch.from_numpy(a)[None] for a in features)))
        return Encoding(relevance[0], rest[: -len(STATE)], rest[-len(STATE) :])

    @torch.inference_mode()
    def step(self, encoding: Encoding, steps: Integers, state: list[Floats]) -> list[Floats]:
        return [x.numpy() for x in self.decoder(*map(torch.from_numpy, (steps, *state, *encoding.memory)))]

    def embed(self, tokens: Integers) -> Floats:
        return self.encoder.encoder.words.weight.detach().numpy()[tokens]


def load_network(folder: Path, description: Description, dropout: float = 0.0) -> Network:
    network = Network(description.network, len(description.symbols), dropout)
    try:
        stored = load_file(folder / WEIGHTS)
        network.load_state_dict(
            {
                name: stored[name] * stored[f"{name}.scale"][:, None] if f"{name}.scale" in stored else stored[name]
                for name in network.state_dict()
            }
        )
    except (SafetensorError, KeyError, RuntimeError) as error:
        raise ModelError(f"{folder / WEIGHTS} is damaged, or from another network.") from error
    return network


def save_model(folder: Path, network: Network, featurizer: Featurizer, description: Description) -> None:
    network.cpu()
    stored = {}
    for name, tensor in network.state_dict().items():
        stored[name] = tensor.contiguous()
        if tensor.dim() == 2 and (tensor.numel() >= _SMALLEST_INT8 or name == "encoder.words.weight"):
            scale = stored[f"{name}.scale"] = tensor.abs().amax(1).clamp(min=1e-12) / 127
            stored[name] = (tensor / scale[:, None]).round().to(torch.int8)
    save_file(stored, folder / WEIGHTS)
    (folder / WEIGHTS).chmod(0o644)
    featurizer.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    if isinstance(featurizer, PaperFeaturizer):
        (folder / CONCEPTS).write_text(json.dumps(featurizer.concepts), encoding="utf-8")
    else:
        _export_calls(network, folder)
    description.write(folder)


def _export_calls(network: Network, folder: Path) -> None:
    tokens, units = torch.zeros(1, 7, dtype=torch.int64), torch.zeros(1, 5, dtype=torch.int64)
    groups = LAYOUTS[network.config.layout].groups
    features = (tokens, tokens + 1, units[..., None].repeat(1, 1, groups), units[..., None].repeat(1, 1, 5), units)
    encode = _Encode(network)
    _, *memory, state, cover = (x.detach() for x in encode(*features))
    sizes = [{1: "tokens"}, {1: "tokens"}, {1: "units"}, {1: "units", 2: "units"}, {1: "units"}]
    _export(encode, features, dict(zip(Features._fields, sizes, strict=True)), folder / ENCODE)
    axes = {"steps": {0: "beam"}, "state": {1: "beam"}, "cover": {1: "beam", 2: "units"}}
    axes |= {
        name: dict.fromkeys(at, "units") for name, at in zip(MEMORY, ([1], [3], [4], [3], [1, 2], [1]), strict=True)
    }
    _export(
        _Step(network),
        (torch.zeros(3, 4, dtype=torch.int64), state.repeat(1, 3, 1), cover.repeat(1, 3, 1), *memory),
        axes,
        folder / STEP,
    )


def _export(call: nn.Module, inputs: tuple[Tensor, ...], axes: dict[str, dict[int, str]], path: Path) -> None:
    traced = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # tracing warns of every Python number that it meets
        torch.onnx.export(
            call,
            inputs,
            traced,  # type: ignore[arg-type]
            input_names=list(axes),
            dynamic_axes=axes,
            do_constant_folding=False,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(traced.getvalue())
    for output in model.graph.output:  # which tracing fixed at the example's sizes
        output.type.tensor_type.ClearField("shape")
    _use_stored_weights(model.graph, path.with_name(WEIGHTS))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    path.write_bytes(model.SerializeToString())


def _stored_tensors(weights: Path) -> dict[str, TensorProto]:
    """Each tensor of a safetensors file, as ONNX external data that points into it."""
    with weights.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
    tensors = {}
    for name, entry in header.items():
        kind = TensorProto.INT8 if entry["dtype"] == "I8" else TensorProto.FLOAT
        tensor = TensorProto(name=name, dims=entry["shape"], data_type=kind, data_location=TensorProto.EXTERNAL)
        begin, end = entry["data_offsets"]
        for key, value in {"location": weights.name, "offset": start + begin, "length": end - begin}.items():
            tensor.external_data.add(key=key, value=str(value))
        tensors[name] = tensor
    return tensors


def _use_stored_weights(graph: onnx.GraphProto, weights: Path) -> None:
    """Products and the word look-up work on int8 itself. Other matrices turn to floats on loading."""
    stored = _stored_tensors(weights)
    names = [tensor.name for tensor in graph.initializer]
    quantised = {name for name in names if f"{name}.scale" in stored}
    del graph.initializer[:]
    graph.initializer.extend(stored[name] for name in [*names, *(f"{name}.scale" for name in sorted(quantised))])
    graph.initializer.append(onnx.numpy_helper.from_array(np.array([-1]), "last_axis"))

    def to_floats(whole: str, scale: str, out: str) -> list[onnx.NodeProto]:
        return [
            helper.make_node("Cast", [whole], [f"{out}/whole"], to=TensorProto.FLOAT),
            helper.make_node("Unsqueeze", [scale, "last_axis"], [f"{out}/scale"]),
            helper.make_node("Mul", [f"{out}/whole", f"{out}/scale"], [out]),
        ]

    nodes: list[onnx.NodeProto] = []
    transposed: dict[str, str] = {}
    widened: set[str] = set()
    for node in graph.node:
        first, out = node.input[0] if node.input else "", node.output[0]
        if node.op_type == "Transpose" and first in quantised:
            transposed[out] = first
        elif node.op_type == "MatMul" and node.input[1] in transposed:
            inputs = [*node.input, f"{transposed[node.input[1]]}.scale"]
            node = helper.make_node("DynamicQuantizeMatMul", inputs, [out], domain="com.microsoft")
        elif node.op_type == "Gather" and first == "encoder.words.weight" and first in quantised:
            nodes.append(helper.make_node("Gather", node.input, [f"{out}/rows"]))
            nodes.append(helper.make_node("Gather", [f"{first}.scale", node.input[1]], [f"{out}/scales"]))
            *rest, node = to_floats(f"{out}/rows", f"{out}/scales", out)
            nodes += rest
        else:
            for i, name in enumerate(node.input):
                if name in quantised:
                    nodes += [] if name in widened else to_floats(name, f"{name}.scale", f"{name}/float")
                    widened.add(name)
                    node.input[i] = f"{name}/float"
        nodes.append(onnx.NodeProto.FromString(node.SerializeToString()))
    for number, node in enumerate(nodes):
        node.name = f"n{number}"  # short, but not blank, which ONNX Runtime 1.20 and 1.21 refuse
    del graph.node[:]
    graph.node.extend(nodes)
