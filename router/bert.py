"""Writes a BERT encoder as int8 ONNX straight from its weights.

The default encoders are of this kind, so serving them needs no PyTorch. The graph is also quicker than a traced one: it
has no mask, as each text is read alone, and each layer's attention is one operator.
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .models import MODEL_FILE, TOKENIZER_FILE

WEIGHTS_FILE = "model.safetensors"

_RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "Gelu", "QAttention"}
# Weights get seven bits, because eight overflow on processors without VNNI. Word vectors are only looked up.
_LARGEST_WEIGHT, _LARGEST_WORD = 63, 127

Files = Callable[[str], Path | None]
"""Finds a model's file by its name, if it has one."""


def is_plain_bert(files: Files) -> bool:
    """Whether the model is BERT with nothing after it but the mean of its tokens."""
    config, pooling = _json(files, "config.json"), _json(files, "1_Pooling/config.json")
    modules = {module["type"].rpartition(".")[2] for module in _json(files, "modules.json")}
    modes = [name for name, value in pooling.items() if name.startswith("pooling_mode_") and value]
    return bool(
        (config.get("model_type"), config.get("hidden_act")) == ("bert", "gelu")
        and config.get("position_embedding_type", "absolute") == "absolute"
        and modules <= {"Transformer", "Pooling", "Normalize"}
        and (modes == ["pooling_mode_mean_tokens"] or pooling.get("pooling_mode") == "mean")
        and files(TOKENIZER_FILE)
        and files(WEIGHTS_FILE)
    )


def write(files: Files, folder: Path) -> None:
    from safetensors.numpy import load_file

    weights, tokenizer = files(WEIGHTS_FILE), files(TOKENIZER_FILE)
    assert weights and tokenizer, "only a plain BERT model is written"
    graph = _Graph({name.removeprefix("bert."): array for name, array in load_file(weights).items()})
    (folder / MODEL_FILE).write_bytes(graph.model(_tokens(graph, _json(files, "config.json"))))
    shutil.copyfile(tokenizer, folder / TOKENIZER_FILE)


def _tokens(graph: "_Graph", config: dict[str, Any]) -> str:
    """Adds the operators that lead from `input_ids` to a vector for each token."""
    add, weight = graph.add, graph.weight

    def normalized(first: str, second: str, name: str) -> str:
        # The runtime's operator that does both at once is slower on the processor.
        scale, shift = weight(f"{name}.LayerNorm.weight"), weight(f"{name}.LayerNorm.bias")
        return add("LayerNormalization", add("Add", first, second), scale, shift, epsilon=config["layer_norm_eps"])

    def dense(given: str, name: str) -> str:
        rows, scales = _quantized(weight(f"{name}.dense.weight"), _LARGEST_WEIGHT)
        return add("DynamicQuantizeMatMul", given, rows.T, scales, "", weight(f"{name}.dense.bias"))

    def attention(given: str, name: str) -> str:
        matrix, bias = (
            np.concatenate([weight(f"{name}.self.{role}.{part}") for role in ("query", "key", "value")])
            for part in ("weight", "bias")
        )
        rows, scales = _quantized(matrix, _LARGEST_WEIGHT)
        steps, scale, zero = graph.add_with_outputs(3, "DynamicQuantizeLinear", given)
        return add("QAttention", steps, rows.T, bias, scale, scales, "", zero, num_heads=config["num_attention_heads"])

    table, scales = _quantized(weight("embeddings.word_embeddings.weight"), _LARGEST_WORD)
    words = add("CastLike", add("Gather", table, "input_ids"), scales[:1])
    words = add("Mul", words, add("Gather", scales[:, None], "input_ids"))
    places = weight("embeddings.position_embeddings.weight") + weight("embeddings.token_type_embeddings.weight")[0]
    tokens = normalized(words, add("Slice", places, np.array([0]), add("Shape", "input_ids", start=1)), "embeddings")
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        attended = dense(attention(tokens, f"{layer}.attention"), f"{layer}.attention.output")
        tokens = normalized(attended, tokens, f"{layer}.attention.output")
        widened = add("Gelu", dense(tokens, f"{layer}.intermediate"))
        tokens = normalized(dense(widened, f"{layer}.output"), tokens, f"{layer}.output")
    return tokens


class _Graph:
    def __init__(self, weights: dict[str, NDArray[Any]]) -> None:
        self._weights = weights
        self._nodes: list[tuple[str, list[str], list[str], dict[str, Any]]] = []
        self._constants: dict[str, NDArray[Any]] = {}

    def weight(self, name: str) -> NDArray[np.float32]:
        return self._weights.pop(name).astype(np.float32, copy=False)

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self.add_with_outputs(1, operator, *inputs, **attributes)[0]

    def add_with_outputs(self, count: int, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> list[str]:
        """An input is a constant, another operator's output, or "" for one that is left out."""
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        outputs = [f"{operator}_{len(self._nodes)}_{number}" for number in range(count)]
        self._nodes.append((operator, names, outputs, attributes))
        return outputs

    def model(self, output: str) -> bytes:
        from onnx import TensorProto, helper, numpy_helper

        domains = dict.fromkeys(_RUNTIME_OPERATORS, "com.microsoft")
        graph = helper.make_graph(
            [helper.make_node(op, ins, outs, domain=domains.get(op), **rest) for op, ins, outs, rest in self._nodes],
            "encoder",
            [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, "tokens", "dimensions"])],
            [numpy_helper.from_array(array, name) for name, array in self._constants.items()],
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants[name] = array
        return name


def _quantized(rows: NDArray[np.float32], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and a scale for each row. Works in place, as a multilingual word table takes 400 MB."""
    scales = np.maximum(np.maximum(rows.max(axis=1), -rows.min(axis=1)), 1e-12) / largest
    rows /= scales[:, None]
    return np.rint(rows, out=rows).astype(np.int8), scales


def _json(files: Files, name: str) -> Any:
    file = files(name)
    return json.loads(file.read_bytes()) if file else {}
