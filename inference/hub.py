"""Find model files in the Hugging Face cache, fetching them only when they are not there."""

from pathlib import Path

from huggingface_hub import hf_hub_download, snapshot_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError

WEIGHTS = ("model.safetensors", "pytorch_model.bin")


def model_file(repository: str, filename: str) -> Path:
    cached = try_to_load_from_cache(repository, filename)
    return Path(cached if isinstance(cached, str) else hf_hub_download(repository, filename))


def fetch_model(name: str) -> None:
    """What sentence-transformers will need to load a model, without importing torch to find out."""
    if Path(name).is_dir() or any(isinstance(try_to_load_from_cache(name, file), str) for file in WEIGHTS):
        return
    # The weights come last, so that their presence means that the download was complete.
    snapshot_download(
        name, allow_patterns=["*.json", "*.txt", "*.model"], ignore_patterns=["onnx/*", "openvino/*"]
    )
    try:
        hf_hub_download(name, WEIGHTS[0])
    except EntryNotFoundError:
        hf_hub_download(name, WEIGHTS[1])
