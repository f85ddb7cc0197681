"""Write a SmolLM2 or SmolLM3 checkpoint as a GGUF file for llama.cpp, a tensor at a time."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  Teaches numpy bfloat16.
import numpy as np
from gguf import GGMLQuantizationType as Kind
from numpy.typing import NDArray
from safetensors import safe_open

# By model_type: llama.cpp's name for the architecture, and for the tokenizer's splitting rules.
FAMILIES = {"llama": (gguf.MODEL_ARCH.LLAMA, "smollm"), "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe")}
NARROWEST_FOR_FOUR_BITS = 2048  # a narrower model loses too much by them, and is quick enough with eight
ROWS_AT_ONCE = 4096

Config = dict[str, Any]


@dataclass(frozen=True)
class _Tensor:
    shard: Path
    name: str
    shape: tuple[int, ...]
    kind: Kind

    @property
    def size(self) -> int:
        return int(np.prod(gguf.quant_shape_to_byte_shape(self.shape, self.kind)))


def convert(folder: Path, target: Path, progress: Callable[[float], None]) -> None:
    """Raises ValueError if the folder holds another kind of model."""
    config = json.loads((folder / "config.json").read_text())
    tensors = _tensors(folder, config)
    if config["model_type"] not in FAMILIES or config.get("rope_scaling") or not tensors:
        raise ValueError("Only SmolLM2 and SmolLM3 checkpoints are converted. Give any other as a GGUF file.")
    architecture = FAMILIES[config["model_type"]][0]
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])
    try:
        _describe_shape(writer, config)
        _describe_tokenizer(writer, folder, config)
        for tensor in tensors:
            name = names.get_name(tensor.name, try_suffixes=(".weight",))
            if not name:
                raise ValueError(f"llama.cpp has no place for the tensor {tensor.name}.")
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), tensor.size, tensor.kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        written, total = 0, sum(tensor.size for tensor in tensors)
        for tensor in tensors:
            progress(written / total)
            writer.write_tensor_data(_quantized(tensor, config))
            written += tensor.size
    finally:
        writer.close()


def _tensors(folder: Path, config: Config) -> list[_Tensor]:
    usual = Kind.Q4_0 if config["hidden_size"] >= NARROWEST_FOR_FOUR_BITS else Kind.Q8_0
    tensors = []
    for shard in sorted(folder.glob("model*.safetensors")):
        with safe_open(shard, "np") as checkpoint:
            for name in checkpoint.keys():  # noqa: SIM118  It is no mapping.
                shape = tuple(checkpoint.get_slice(name).get_shape())
                kind = Kind.F32 if len(shape) == 1 else Kind.Q8_0 if "embed_tokens" in name else usual
                tensors.append(_Tensor(shard, name, shape, kind))
    return tensors


def _quantized(tensor: _Tensor, config: Config) -> NDArray[Any]:
    # Opened for each tensor, so that the pages that were read do not add up.
    with safe_open(tensor.shard, "np") as checkpoint:
        weights = checkpoint.get_tensor(tensor.name)
    if "q_proj" in tensor.name:
        weights = _interleaved(weights, config["num_attention_heads"])
    elif "k_proj" in tensor.name:
        weights = _interleaved(weights, config["num_key_value_heads"])
    parts = (weights[start : start + ROWS_AT_ONCE] for start in range(0, len(weights), ROWS_AT_ONCE))
    return np.concatenate([gguf.quants.quantize(part.astype(np.float32), tensor.kind) for part in parts])


def _interleaved(weights: NDArray[Any], heads: int) -> NDArray[Any]:
    """Reorder rows from Hugging Face's half-split rotary layout to llama.cpp's paired one."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _describe_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    heads = config["num_attention_heads"]
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: Config) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(FAMILIES[config["model_type"]][1])
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType["CONTROL" if token in special else "NORMAL"] for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    # No chat template is written. Both families speak ChatML, which is llama.cpp's default.
