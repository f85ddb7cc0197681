"""llama.cpp's server, set up for one answer at a time on few cores."""

from pathlib import Path
from typing import Any

import psutil

from inference.built_in.status import Problem, Setback
from inference.machine import free_memory, usable_cores

CONTEXT_TOKENS = 4096
PROMPT_CACHE_MIB = 250
# A request can be stopped only between batches, so on a CPU they are small.
CPU_BATCH_TOKENS = 16
# Unless this share of a prompt is what the model read last, the cache is searched for a better start.
SAME_PROMPT = 0.8
SMOLLM3_TEMPLATE = Path(__file__).with_name("smollm3.jinja")
HEAD_BYTES = 128  # a GGUF file names its architecture first
MEMORY_PER_FILE_BYTE, MEMORY_BESIDES = 1.6, 0.2e9  # the weights, the context and the cache; the program
WARNINGS = 2
GB = 1e9


def threads() -> int:
    """Two threads on one physical core are slower than one."""
    return min(usable_cores(), psutil.cpu_count(logical=False) or usable_cores())


def start(file: Path, socket: Path) -> tuple[Any, str]:
    """The server, which runs for as long as it is referred to, and what it runs on."""
    import xllamacpp as llama

    kinds = llama.ggml_backend_dev_type
    graphics = (kinds.GGML_BACKEND_DEVICE_TYPE_GPU, kinds.GGML_BACKEND_DEVICE_TYPE_IGPU)
    gpus = [device["description"] for device in llama.get_device_info() if device["type"] in graphics]
    params = llama.CommonParams()
    params.model.path = str(file)
    params.hostnames = [str(socket)]
    params.ui = params.endpoint_slots = False
    params.verbosity = WARNINGS
    params.n_ctx, params.n_parallel = CONTEXT_TOKENS, 1
    params.cache_ram_mib, params.slot_prompt_similarity = PROMPT_CACHE_MIB, SAME_PROMPT
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads()
    params.enable_reasoning = 0
    with file.open("rb") as opened:
        if b"smollm3" in opened.read(HEAD_BYTES):
            params.chat_template = SMOLLM3_TEMPLATE.read_text()
    if not gpus:
        _require_memory(file)
        params.n_batch = params.n_ubatch = CPU_BATCH_TOKENS
        # For so small a batch, flash attention reads the later tokens of a prompt more slowly.
        params.flash_attn_type = llama.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        # The weights are rearranged for the CPU as they load, so a mapped file would be a second copy.
        params.load_mode = llama.llama_load_mode.LLAMA_LOAD_MODE_NONE
    socket.unlink(missing_ok=True)
    return llama.Server(params), ", ".join(gpus) or f"{threads()} of the CPU's cores"


def _require_memory(file: Path) -> None:
    needed, free = file.stat().st_size * MEMORY_PER_FILE_BYTE + MEMORY_BESIDES, free_memory()
    if free < needed:
        room = f"It needs {needed / GB:.1f} GB, and {free / GB:.1f} GB is free."
        raise Setback(Problem.MEMORY, f"{room} Free some, or set RQSM_LOCAL_MODEL to a smaller model or off.")
