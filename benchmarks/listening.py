"""Time what a message costs before any voice speaks, beside a plain search for the nearest vectors.

Usage: python benchmarks/listening.py READING
"""

import argparse
import os
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from dialogue.listening.intent import classify, warm_up
from documents.loading import load_reading
from documents.retrieval import index_of, subject_of

QUESTIONS = 200
SUBJECT_WORDS = 4


def milliseconds(task: Callable[[], object]) -> float:
    start = time.process_time()
    task()
    return 1000 * (time.process_time() - start)


def report(name: str, task: Callable[[str], object], messages: list[str]) -> None:
    times = [milliseconds(partial(task, message)) for message in messages]
    print(f"{name:<22}median {np.median(times):5.1f} ms   p95 {np.percentile(times, 95):5.1f} ms")


def main(path: Path) -> None:
    print(f"{'start listening':<22}{milliseconds(warm_up):.0f} ms")
    reading = load_reading(path)
    print(f"{'build the index':<22}{milliseconds(lambda: index_of(reading)):.0f} ms")
    index, positions = index_of(reading), range(len(reading.units))
    drawn = random.Random(0).choices(list(reading.sentences.values()), k=QUESTIONS)
    subjects = [" ".join(subject_of(sentence.text).split()[:SUBJECT_WORDS]) for sentence in drawn]
    questions = [f"can you tell me about {subject}?" for subject in subjects]
    report("intent", classify, questions)
    report("nearest vectors", lambda question: index.nearest(question, 4), questions)
    report("ask", index.ask, questions)
    report("ask for a definition", index.ask, [f"what is {subject.split(' ')[0]}?" for subject in subjects])
    report("find a unit", lambda subject: index.find_units(f"go to {subject}", positions, 0), subjects)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reading", type=Path)
    main(parser.parse_args().reading)
