"""Have the built-in model write turns drawn at random, and print each beside its passage.

Usage: python -m benchmarks.seeded_turns READING [READING ...] [--turns 60] [--seed 1]
"""

import argparse
import asyncio
import os
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import django

if TYPE_CHECKING:
    from dialogue.floor.steps import Steps
    from documents.text import ReadingText


def drawn(readings: Sequence["ReadingText"], count: int, seed: int) -> Iterator["Steps"]:
    """The readings take turns. The role is one of those that speak on the unit at the usual pace."""
    from dialogue.engine.state import Cue, Kind, Pace, Reason
    from dialogue.floor.steps import Steps
    from dialogue.understanding.scene import Scene
    from roles.assignment import assign
    from roles.defaults import default_panel

    panel, dice = default_panel(), random.Random(seed)
    queues = [assign(reading, panel) for reading in readings]
    for number in range(count):
        reading = readings[number % len(readings)]
        unit = dice.choice(reading.units)
        speakers = queues[number % len(readings)][unit.position][: Pace.STANDARD.turns(len(panel.roles))]
        cue = Cue(0, Kind.TURN, dice.choice(speakers).role, unit.position, Reason.QUEUE)
        yield Steps(cue, Scene(reading, unit, panel))


async def write(steps: "Steps") -> None:
    from inference.purposes import Purpose, engage

    async def to_nobody(speech: object) -> None:
        """It is printed once it is whole."""

    async with engage(Purpose.PREPARE, None) as model:
        await steps.write(model, to_nobody)


def main(paths: Sequence[Path], count: int, seed: int) -> None:
    from documents.loading import load_reading
    from inference.purposes import built_in_running

    voices: Counter[str] = Counter()
    readings = [load_reading(path) for path in paths]
    with built_in_running():
        for number, steps in enumerate(drawn(readings, count, seed), start=1):
            asyncio.run(write(steps))
            words = steps.words()
            voices[
                f"{words.voice}, then quoting" if words.fallback and words.voice != "quoting" else words.voice
            ] += 1
            print(
                f"## {number}. {steps.cue.role}, unit {steps.cue.unit + 1} of {steps.scene.reading.title}\n"
            )
            print(">", *(sentence.text for sentence in steps.move.sentences), end="\n\n")
            print(words.speech.text, end="\n\n", flush=True)
    print(*(f"{voice}: {turns}" for voice, turns in voices.items()), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("readings", type=Path, nargs="+")
    parser.add_argument("--turns", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(DJANGO_SETTINGS_MODULE="rqsm_site.settings", RQSM_DATA_DIR=data)
        django.setup()
        main(options.readings, options.turns, options.seed)
