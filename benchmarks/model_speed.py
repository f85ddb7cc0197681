"""Time the built-in model, as the site runs it, beside llama.cpp compiled on this machine.

    python -m venv peer && peer/bin/pip install --no-binary llama-cpp-python llama-cpp-python
    python -m benchmarks.model_speed MODEL.gguf peer/bin/python

The two take turns on the same prompts, and each has its best round reported. The exit status is 1 when the
built-in model writes at less than 0.9 of the peer's speed.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from django.conf import settings

import benchmarks.throwaway  # noqa: F401
from classroom.demo import SAMPLE
from inference.built_in.engine import CONTEXT_TOKENS, threads
from inference.built_in.process import SERVING_NICENESS
from inference.chat import ChatFailure, Message
from inference.purposes import Purpose, State, built_in_running, built_in_status, engage

TARGET = 0.9
WRITTEN_TOKENS = 64
PATIENCE = 600
PEER = """
import json, os, sys, time
from llama_cpp import Llama
file, prompt, context, threads, niceness, count = json.load(sys.stdin)
os.nice(niceness)
model = Llama(file, n_ctx=context, n_threads=threads, n_threads_batch=threads, verbose=False)
next(model.generate(model.tokenize(b"Hello"), temp=0))
tokens = model.tokenize(prompt.encode())
times = [time.perf_counter()]
for _ in zip(range(count), model.generate(tokens, temp=0)):
    times.append(time.perf_counter())
print(json.dumps([len(tokens) / (times[1] - times[0]), (count - 1) / (times[-1] - times[1])]))
"""


class Speed(NamedTuple):
    reading: float  # tokens a second
    writing: float


def prompt_of(number: int, words: int) -> str:
    """Each starts differently, so that no cache helps."""
    return f"{number}. {' '.join(SAMPLE.read_text().split()[:words])}\n\nExplain this at great length."


async def ours(prompt: str) -> Speed:
    async with engage(Purpose.SPEAK, None, wait=PATIENCE) as model:
        started = time.perf_counter()
        answer = model.write([Message(role="user", content=prompt)], max_tokens=WRITTEN_TOKENS)
        times = [time.perf_counter() async for _ in answer]
        call = model.call  # type: ignore[attr-defined]
    read = call.input_tokens - call.cached_tokens
    return Speed(read / (times[0] - started), (call.output_tokens - 1) / (times[-1] - times[0]))


def peers(python: Path, file: Path, prompt: str) -> Speed:
    job = json.dumps([str(file), prompt, CONTEXT_TOKENS, threads(), SERVING_NICENESS, WRITTEN_TOKENS])
    done = subprocess.run([python, "-c", PEER], input=job, text=True, stdout=subprocess.PIPE, check=True)
    return Speed(*json.loads(done.stdout))


async def first_word() -> float:
    """Of a prompt that is in the cache, after the first time."""
    started = time.perf_counter()
    async with engage(Purpose.SPEAK, None, wait=PATIENCE) as model:
        async for _ in model.write([Message(role="user", content="Say hello.")], max_tokens=1):
            pass
    return time.perf_counter() - started


async def delay_by_background_work(prompt: str, head_start: float) -> float:
    async def prepare() -> None:
        with suppress(ChatFailure):
            async with engage(Purpose.PREPARE_AHEAD, None, wait=PATIENCE) as model:
                await model.warm([Message(role="user", content=prompt)])

    await first_word()
    alone = await first_word()
    preparing = asyncio.create_task(prepare())
    await asyncio.sleep(head_start)
    delayed = await first_word()
    await preparing
    return delayed - alone


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", type=Path, help="a GGUF file")
    parser.add_argument("peer", type=Path, help="a Python that has llama-cpp-python")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--words", type=int, default=250, help="in each prompt")
    options = parser.parse_args()
    settings.RQSM_LOCAL_MODEL = str(options.model.absolute())
    rounds: dict[str, list[Speed]] = {"built in": [], "compiled here": []}
    with built_in_running():
        if built_in_status().state != State.READY:
            sys.exit(1)
        print(built_in_status().detail)
        asyncio.run(first_word())
        for number in range(options.rounds):
            prompt = prompt_of(number, options.words)
            rounds["built in"].append(asyncio.run(ours(prompt)))
            rounds["compiled here"].append(peers(options.peer, options.model, prompt))
        delays = [
            asyncio.run(delay_by_background_work(prompt_of(-1 - number, options.words), 1 + number / 7))
            for number in range(options.rounds)
        ]
        memory = sum(child.memory_info().rss for child in psutil.Process().children())
    best = {name: Speed(*map(max, zip(*speeds, strict=True))) for name, speeds in rounds.items()}
    print(f"{'tokens a second':<16}{'read':>8}{'written':>9}")
    for name, speed in best.items():
        print(f"{name:<16}{speed.reading:>8.1f}{speed.writing:>9.1f}")
    share = best["built in"].writing / best["compiled here"].writing
    print(f"It writes at {share:.2f} of the peer's speed (target: {TARGET}), in {memory / 1e9:.1f} GB.")
    print(f"Background work delayed a student by {min(delays):.2f} to {max(delays):.2f} s.")
    sys.exit(share < TARGET)


if __name__ == "__main__":
    main()
