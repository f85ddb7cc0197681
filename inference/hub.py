"""Find model files in the Hugging Face cache, fetching them only when they are not there."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from huggingface_hub import hf_hub_download, snapshot_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError

if TYPE_CHECKING:
    from sentence_transformers import CrossEncoder

Loaded = TypeVar("Loaded")

WEIGHTS = ("model.safetensors", "pytorch_model.bin")


def model_file(repository: str, filename: str) -> Path:
    cached = try_to_load_from_cache(repository, filename)
    return Path(cached if isinstance(cached, str) else hf_hub_download(repository, filename))


def cross_encoder(name: str, max_tokens: int) -> "CrossEncoder":
    from sentence_transformers import CrossEncoder

    # Weights that are stored in half precision are several times slower on a CPU.
    return cached_first(partial(CrossEncoder, name, max_length=max_tokens, model_kwargs={"dtype": "float32"}))


def cached_first(load: Callable[..., Loaded]) -> Loaded:
    """sentence-transformers would otherwise ask the hub about every file."""
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    try:
        return load(local_files_only=True)
    except (OSError, ValueError):
        return load()


def fetch_model(name: str) -> None:
    """What sentence-transformers will need to load a model, without importing torch to find out."""
    if Path(name).is_dir() or any(isinstance(try_to_load_from_cache(name, file), str) for file in WEIGHTS):
        return
    # The weights come last, so that their presence means that the download was complete.
    wanted = ["*.json", "*.txt", "*.model", "*_Dense/*"]
    snapshot_download(name, allow_patterns=wanted, ignore_patterns=["onnx/*", "openvino/*"])
    try:
        hf_hub_download(name, WEIGHTS[0])
    except EntryNotFoundError:
        hf_hub_download(name, WEIGHTS[1])
