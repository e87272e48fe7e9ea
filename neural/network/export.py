"""The network's two calls as ONNX graphs, which read their weights from the folder's one copy."""

from __future__ import annotations

import io
import json
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper
from torch import Tensor, nn

from neural.features.layout import LAYOUTS, Features
from neural.network.calls import Encode, Step
from neural.network.whole import Network
from neural.runtime.folder import ENCODE, STEP, WEIGHTS
from neural.runtime.onnx import MEMORY


def export_calls(network: Network, folder: Path) -> None:
    tokens, units = torch.zeros(1, 7, dtype=torch.int64), torch.zeros(1, 5, dtype=torch.int64)
    groups = LAYOUTS[network.config.layout].groups
    features = (tokens, tokens + 1, units[..., None].repeat(1, 1, groups), units[..., None].repeat(1, 1, 5), units)
    encode = Encode(network)
    _, *memory, state, cover = (x.detach() for x in encode(*features))
    sizes = [{1: "tokens"}, {1: "tokens"}, {1: "units"}, {1: "units", 2: "units"}, {1: "units"}]
    _export(encode, features, dict(zip(Features._fields, sizes, strict=True)), folder / ENCODE)
    axes = {"steps": {0: "beam"}, "state": {1: "beam"}, "cover": {1: "beam", 2: "units"}}
    axes |= {
        name: dict.fromkeys(at, "units") for name, at in zip(MEMORY, ([1], [3], [4], [3], [1, 2], [1]), strict=True)
    }
    _export(
        Step(network),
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
