"""A slow language model, and a book of any length."""

import random
import re

from benchmarks.proving.cluster import ROOT
from tests.inference.mock_server import MockServer, Reply, Request, retelling

SAMPLE = ROOT / "classroom/data/sample.txt"
TOKEN_SECONDS = 0.1
SENTENCES_PER_PARAGRAPH = 6
PARAGRAPHS_PER_CHAPTER = 20


def slow_speech(request: Request) -> Reply:
    """Whatever is no turn or reply gets its answer at once, and a useless one if it is no verdict."""
    if request.is_for_a_verdict or not request.passage:
        return Reply(retelling(request))
    # A sentence is held back until the next begins. All that comes as one token, so the wait is ours.
    words, first = re.findall(r"\s*\S+", retelling(request)), len(request.passage[0].split()) + 1
    return Reply(["".join(words[:first]), *words[first:]], delay=TOKEN_SECONDS)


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
