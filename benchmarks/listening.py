"""Score the classifier on held-out messages. Given a reading, also time what a message costs before any voice
speaks, beside a plain search for the nearest vectors.

Usage: python benchmarks/listening.py [READING]
"""

import argparse
import os
import random
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import yaml

from dialogue.understanding.classifier import Heard, classify, warm_up
from documents.loading import load_reading
from documents.retrieval import index_of, subject_of
from roles.spec import Tuning

HELD_OUT = Path(__file__).parent / "data" / "listening.yaml"
CONFUSIONS_SHOWN = 5
QUESTIONS = 200
SUBJECT_WORDS = 4


def milliseconds(task: Callable[[], object]) -> float:
    start = time.process_time()
    task()
    return 1000 * (time.process_time() - start)


def report(name: str, task: Callable[[str], object], messages: list[str]) -> None:
    times = [milliseconds(partial(task, message)) for message in messages]
    print(f"{name:<22}median {np.median(times):5.1f} ms   p95 {np.percentile(times, 95):5.1f} ms")


def score(name: str, hear: Callable[[Heard], tuple[str, float]], messages: dict[str, list[str]]) -> None:
    results = [(label, *hear(classify(message))) for label, group in messages.items() for message in group]
    right = np.array([label == heard for label, heard, _ in results])
    sure = np.array([confidence >= Tuning().confidence_threshold for *_, confidence in results])
    print(
        f"{name:<22}accuracy {right.mean():.3f} on {len(results)}   "
        f"sure of {sure.mean():.2f}, and right in {right[sure].mean():.3f} of those"
    )
    confusions = Counter((label, heard) for label, heard, _ in results if label != heard)
    for (label, heard), count in confusions.most_common(CONFUSIONS_SHOWN):
        print(f"{'':<22}{count} {label} heard as {heard}")


def main(path: Path | None) -> None:
    print(f"{'start listening':<22}{milliseconds(warm_up):.0f} ms")
    held_out = yaml.safe_load(HELD_OUT.read_text(encoding="utf-8"))
    score("held-out intents", lambda heard: (heard.intent, heard.confidence), held_out["intents"])
    score("held-out acts", lambda heard: (heard.act, heard.act_confidence), held_out["acts"])
    if path:
        time_on(path)


def time_on(path: Path) -> None:
    reading = load_reading(path)
    print(f"{'build the index':<22}{milliseconds(lambda: index_of(reading)):.0f} ms")
    index, positions = index_of(reading), range(len(reading.units))
    drawn = random.Random(0).choices(list(reading.sentences.values()), k=QUESTIONS)
    subjects = [" ".join(subject_of(sentence.text).split()[:SUBJECT_WORDS]) for sentence in drawn]
    questions = [f"can you tell me about {subject}?" for subject in subjects]
    report("intent and act", classify, questions)
    report("nearest vectors", lambda question: index.nearest(question, 4), questions)
    report("search", index.search, questions)
    report("find a unit", lambda subject: index.find_units(f"go to {subject}", positions, 0), subjects)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reading", type=Path, nargs="?")
    main(parser.parse_args().reading)
