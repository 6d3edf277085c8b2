"""InferSent's architecture in torch, and its export to the ONNX file that runs without torch."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn

from ctxswap.encoders.wordpiece import WordPiece

_TRAINING_TOKENS = 48
_CHUNK = 48


class BiLstm(nn.Module):
    """Word pieces, one LSTM each way, the maximum over time, and optionally a linear layer to length 1."""

    def __init__(self, tokenizer: WordPiece, table: torch.Tensor, hidden: int, output: int | None) -> None:
        super().__init__()
        self.tokenizer = tokenizer
        self.embedding = nn.Embedding.from_pretrained(table, freeze=True)
        # Two one-way LSTMs on padded input train faster on a CPU than a packed two-way one.
        self.onward = nn.LSTM(table.shape[1], hidden, batch_first=True)
        self.backward = nn.LSTM(table.shape[1], hidden, batch_first=True)
        self.projection = nn.Linear(2 * hidden, output) if output else None

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        ids = [self.tokenizer.ids(text) for text in texts]
        if self.training:
            ids = [row[:_TRAINING_TOKENS] for row in ids]
        order = torch.tensor([len(row) for row in ids]).argsort(stable=True)
        pooled = torch.cat([self._pool([ids[i] for i in chunk.tolist()]) for chunk in order.split(_CHUNK)])
        pooled = pooled[order.argsort()]
        return nn.functional.normalize(self.projection(pooled)) if self.projection else pooled

    def _pool(self, ids: list[list[int]]) -> torch.Tensor:
        longest, device = max(map(len, ids)), self.embedding.weight.device
        lengths = torch.tensor([len(row) for row in ids], device=device)[:, None]
        padding = (torch.arange(longest, device=device) >= lengths)[:, :, None]
        pooled = []
        for lstm, direction in ((self.onward, 1), (self.backward, -1)):
            padded = torch.tensor([row[::direction] + [0] * (longest - len(row)) for row in ids], device=device)
            states, _ = lstm(self.embedding(padded))
            pooled.append(states.masked_fill(padding, -2).max(dim=1).values)
        return torch.cat(pooled, dim=1)


def export(model: BiLstm, folder: Path) -> None:
    """Write model.onnx and vocab.txt. The embedding table and the LSTM are stored in 8 bits."""
    table = _array(model.embedding.weight)
    scale = np.abs(table).max(axis=1, keepdims=True) / 127 + 1e-12
    lstms = (model.onward, model.backward)
    weights = {
        "table": np.round(table / scale).astype(np.int8),
        "scale": scale.astype(np.float32),
        "W": np.stack([_onnx_gates(lstm, "weight_ih_l0") for lstm in lstms]),
        "R": np.stack([_onnx_gates(lstm, "weight_hh_l0") for lstm in lstms]),
        "B": np.stack([np.hstack([_onnx_gates(lstm, f"bias_{x}h_l0") for x in "ih"]) for lstm in lstms]),
        "one_row": np.array([1, -1], dtype=np.int64),
    }
    node = helper.make_node
    nodes = [
        node("Gather", ["table", "ids"], ["rows"]),
        node("Gather", ["scale", "ids"], ["row_scales"]),
        node("Cast", ["rows"], ["unscaled"], to=TensorProto.FLOAT),
        node("Mul", ["unscaled", "row_scales"], ["words"]),
        node("LSTM", ["words", *"WRB"], ["states"], direction="bidirectional", hidden_size=lstms[0].hidden_size),
        node("ReduceMax", ["states"], ["pooled"], axes=[0]),
        node("Reshape", ["pooled", "one_row"], ["joined" if model.projection else "vector"]),
    ]
    width = 2 * lstms[0].hidden_size
    if model.projection:
        width = model.projection.out_features
        weights |= {"P": _array(model.projection.weight), "p": _array(model.projection.bias)}
        nodes += [
            node("Gemm", ["joined", "P", "p"], ["projected"], transB=1),
            node("LpNormalization", ["projected"], ["vector"], axis=1, p=2),
        ]
    graph = helper.make_graph(
        nodes,
        "bilstm",
        [helper.make_tensor_value_info("ids", TensorProto.INT64, ["tokens", 1])],
        [helper.make_tensor_value_info("vector", TensorProto.FLOAT, [1, width])],
        [numpy_helper.from_array(array, name) for name, array in weights.items()],
    )
    # Old format versions, so that the onnxruntime beside Rasa reads the file.
    exported = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)], ir_version=8)
    onnx.checker.check_model(exported)
    folder.mkdir(parents=True, exist_ok=True)
    # In 8 bits the LSTM runs twice as fast. The reduced range keeps its sums exact on every processor.
    quantize_dynamic(
        exported, folder / "model.onnx", ["LSTM"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
    )
    model.tokenizer.save(folder / "vocab.txt")


def _array(tensor: torch.Tensor) -> np.ndarray:
    return tensor.detach().cpu().numpy()


def _onnx_gates(lstm: nn.LSTM, name: str) -> np.ndarray:
    """torch orders the gates input, forget, cell, output; ONNX input, output, forget, cell."""
    admit, forget, cell, output = np.split(_array(getattr(lstm, name)), 4)
    return np.concatenate([admit, output, forget, cell])
