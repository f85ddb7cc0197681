"""Find model files in the Hugging Face cache, fetching them only when they are not there."""

from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache


def model_file(repository: str, filename: str) -> Path:
    cached = try_to_load_from_cache(repository, filename)
    return Path(cached if isinstance(cached, str) else hf_hub_download(repository, filename))
