"""Fit the units that remain to a student's time, or to the part of the reading that they name."""

import re
from collections.abc import Sequence

import numpy as np

from dialogue.engine.state import Pace, Plan, State
from dialogue.understanding.requests import Constraint
from dialogue.understanding.wording import wording_for
from documents.retrieval import index_of, subject_of
from documents.retrieval.outline import Outline
from documents.retrieval.words import stems_of
from documents.rhetoric.unit import centre_of
from documents.text import ReadingText
from inference.encoder import normalised
from syllabus.estimate import minutes

# An author's own overview is in the opening and the conclusion.
SECTION_BONUS = {"introduction": 0.05, "conclusion": 0.08}
MAX_PLACES = 50
NUMBER = re.compile(r"\d+(?:\.\d+)*")


def plan_for(reading: ReadingText, state: State, constraint: Constraint) -> Plan:
    """Lower the pace first; then keep the most central units. A part that is named is kept whole."""
    remaining, size = state.plannable, len(state.setup.seats)
    if not remaining:
        return Plan((), state.pace)
    named = _units_named(reading, remaining, constraint.only) if constraint.only else []
    units, is_found = named or remaining, bool(named) or not constraint.only

    def plan(positions: Sequence[int], pace: Pace = Pace.QUICK, *, met: bool = is_found) -> Plan:
        length = minutes([reading.units[each] for each in positions], pace.turns(size))
        return Plan(tuple(positions), pace, length, met)

    brisker = [pace for pace in reversed(Pace) if pace.turns(size) < state.pace.turns(size)]
    for pace in (state.pace, *brisker):
        if not constraint.minutes or plan(units, pace).minutes <= constraint.minutes:
            return plan(units, pace)
    kept: list[int] = []
    for position in _by_centrality(reading, units):
        if plan([*kept, position]).minutes <= constraint.minutes:
            kept.append(position)
    if not kept:
        return plan([min(units, key=lambda position: reading.units[position].word_count)], met=False)
    return plan([position for position in units if position in kept], met=not constraint.only)


def _by_centrality(reading: ReadingText, positions: Sequence[int]) -> list[int]:
    centres = np.array([centre_of(reading.units[position]) for position in positions])
    cosines = centres @ normalised(centres.mean(axis=0))
    worth = {
        position: cosine + SECTION_BONUS.get(reading.units[position].document_section, 0)
        for position, cosine in zip(positions, cosines.tolist(), strict=True)
    }
    return sorted(positions, key=lambda position: -worth[position])


def _units_named(reading: ReadingText, remaining: Sequence[int], only: str) -> list[int]:
    outline = Outline(reading)
    wanted = {
        unit
        for place in _places(only, reading.language)
        for unit in _section(reading, outline, place, remaining)
    }
    return [position for position in remaining if position in wanted]


def _places(only: str, language: str) -> list[str]:
    """ "Chapters 2 to 4" is chapter 2, chapter 3 and chapter 4."""
    wording = wording_for(language)
    listed = wording.whole("place_list", only)
    if not listed:
        return [only]
    numbers = NUMBER.findall(listed["numbers"])[:MAX_PLACES]
    if span := wording.whole("place_range", listed["numbers"]):
        numbers = list(map(str, range(int(span["first"]), int(span["last"]) + 1)[:MAX_PLACES]))
    return [f"{listed['label']} {number}" for number in numbers]


def _section(reading: ReadingText, outline: Outline, place: str, remaining: Sequence[int]) -> list[int]:
    """Every unit of a place. Navigation finds where it starts, and the outline how far it runs."""
    start = index_of(reading).find_units(place, remaining, remaining[0]).position
    if start is None:
        return []
    label, _, last = place.rpartition(" ")
    number = outline.number_of(last)

    def is_a(kind: str) -> bool:
        return bool(re.search(rf"\b(?:{outline.phrasebook.moves[kind]})\b", label or place, re.IGNORECASE))

    if number.isdecimal() and is_a("page"):
        return [unit.position for unit in reading.units if int(number) in unit.pages]
    runs = outline.numbered(label, number) if number else []
    runs += outline.named(set(stems_of(subject_of(place, reading.language), reading.language)))
    if is_a("chapter") or (number and is_a("division")):
        runs += outline.chapters
    elif number and is_a("unit"):
        runs.append([start])
    path = reading.units[start].heading_path
    under_heading = [unit.position for unit in reading.units if path and unit.heading_path == path]
    run = next((run for run in runs if start in run), under_heading or [start])
    # Where headings are all of one level, only their numbers show that 3.1 is part of chapter 3.
    return run + [
        unit.position
        for unit in reading.units
        if number
        and not is_a("unit")
        and any(heading.startswith(f"{number}.") for heading in unit.heading_path)
    ]
