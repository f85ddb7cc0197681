"""A slow language model, and a book of any length."""

import random
import re

from benchmarks.proving.cluster import ROOT
from dialogue.voices.generative.draft import OPENING_WORDS
from tests.inference.mock_server import MockServer, Reply, Request

SAMPLE = ROOT / "classroom/data/sample.txt"
TOKEN_SECONDS = 0.1
SPEECH = (
    "A cause is something that would change an outcome if we changed it and left everything else alone [S1]."
)
# It claims nothing, so no worker has to check it.
QUESTION = "What would change if we changed this one thing and left everything else alone?"
SENTENCES_PER_PARAGRAPH = 6
PARAGRAPHS_PER_CHAPTER = 20


def slow_speech(request: Request, speech: str = SPEECH) -> Reply:
    """Whatever is no turn or reply gets a useless answer at once, and falls back on the local models."""
    if "JSON" in request.prompt or "[S1]" not in request.prompt:
        return Reply("No.")
    # A sentence is held back until it has a few words. They come as one token, so the wait is ours.
    words = re.findall(r"\s*\S+", speech)
    return Reply(["".join(words[:OPENING_WORDS]), *words[OPENING_WORDS:]], delay=TOKEN_SECONDS)


def slow_question(request: Request) -> Reply:
    return slow_speech(request, QUESTION)


def model_settings(mock: MockServer) -> dict[str, str]:
    return {
        "RQSM_LLM_BASE_URL": mock.url,
        "RQSM_LLM_MODEL": mock.model,
        "RQSM_LLM_MAX_CONCURRENT": "1000",
        "RQSM_COURSE_DAILY_TOKENS": "1000000000",
    }


def book(words: int) -> bytes:
    """The sample's sentences, shuffled and each made unlike the rest, so that every one must be embedded."""
    sentences = re.findall(r"[A-Z][^.\n]{40,}\.", SAMPLE.read_text())
    chance = random.Random(words)
    blocks: list[str] = []
    while words > 0:
        if len(blocks) % PARAGRAPHS_PER_CHAPTER == 0:
            blocks.append(f"# Chapter {len(blocks) // PARAGRAPHS_PER_CHAPTER + 1}")
        chosen = chance.sample(sentences, SENTENCES_PER_PARAGRAPH)
        blocks.append(" ".join(f"{each[:-1]} in study {chance.randrange(10**6)}." for each in chosen))
        words -= len(blocks[-1].split())
    return "\n\n".join(blocks).encode()
