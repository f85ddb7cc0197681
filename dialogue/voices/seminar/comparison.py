"""Compare things in a table: a row for each, and in each cell the reading's words or a mark of silence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from dialogue.listening.requests import MAX_ITEMS
from dialogue.listening.wording import wording_for
from dialogue.voices.brief import Brief
from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.draft import shortened
from dialogue.voices.seminar.facets import FACETS, passages_on, with_facet
from dialogue.voices.seminar.lookup import look_up_all, share_named, text_of
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction, one_line
from dialogue.voices.speech import Citation, Part, PartKind
from documents.rhetoric import Passage
from documents.text import Sentence

# For each item, a sentence's id under each column; an empty id where the reading is silent.
Rows = dict[str, dict[str, str]]

WHAT, ASPECT = "what", "aspect"
USUAL_COLUMNS = (WHAT, "example", "limit")
MAX_CELL_WORDS = 45
MOST_OF_IT, HALF_OF_IT = 0.66, 0.5
MARKDOWN_SIGNS = re.compile(r"([\\`*_\[\]<>|$&~])")


def compare(brief: Brief, items: Sequence[str], aspect: str = "") -> Worked:
    draft = SeminarDraft(brief)
    return _tabled(draft, _looked_up(draft, items[:MAX_ITEMS], aspect), aspect)


def extend(brief: Brief, memo: Mapping[str, Any], items: Sequence[str]) -> Worked:
    """The table of `memo` with more rows. Only items that it lacks are looked up."""
    draft, aspect = SeminarDraft(brief), memo.get("aspect", "")
    rows: Rows = {row["item"]: row["cells"] for row in memo.get("rows", ())}
    language = brief.reading.language
    new = [item for item in items if not any(_are_same(item, known, language) for known in rows)]
    room = MAX_ITEMS - len(rows)
    if not new:
        draft.say("table.already", items=draft.listing(list(map(one_line, items))))
    elif len(new) > room:
        draft.say("table.full", items=draft.listing(list(map(one_line, new[room:]))))
    return _tabled(draft, rows | _looked_up(draft, new[:room], aspect), aspect)


def _are_same(one: str, other: str, language: str) -> bool:
    return share_named(one, other, language) == share_named(other, one, language) == 1


def _looked_up(draft: SeminarDraft, items: Sequence[str], aspect: str) -> Rows:
    brief = draft.brief
    wording = wording_for(brief.language)
    facet = next((facet for facet in FACETS if wording.whole(f"aspect_{facet}", aspect)), "")
    queries = [wording.facets[0].replace("{subject}", item) for item in items]
    queries += [f"{item} {aspect}" for item in items if aspect and not facet]
    found = look_up_all(brief, queries)
    rows = {}
    for number, item in enumerate(items):
        passages = _passages_on(draft, item, found[number])
        cells: dict[str, Passage | None] = {WHAT: next(iter(passages), None)}
        if aspect and not facet:
            cells[ASPECT] = _in_respect(draft, item, aspect, passages, found[len(items) + number])
        for column, wanted in (
            {ASPECT: facet}.items() if aspect else zip(USUAL_COLUMNS, USUAL_COLUMNS, strict=True)
        ):
            if column not in cells:
                used = {passage.sentence.id for passage in cells.values() if passage}
                cells[column] = with_facet(passages, wanted, used)
        rows[item] = {column: passage.sentence.id if passage else "" for column, passage in cells.items()}
    return rows


def _passages_on(draft: SeminarDraft, item: str, found: list[Passage]) -> list[Passage]:
    """Its definition first. A sentence that is only near in meaning may be about something else."""
    language = draft.brief.reading.language
    naming = [passage for passage in found if share_named(item, text_of(passage), language) >= MOST_OF_IT]
    naming.sort(key=lambda passage: passage.quality < MIN_QUALITY)
    definition = draft.rhetoric.definition(item)
    return passages_on(draft.rhetoric, item, [definition, *naming] if definition else naming, language)


def _in_respect(
    draft: SeminarDraft, item: str, aspect: str, on_item: list[Passage], found: list[Passage]
) -> Passage | None:
    language = draft.brief.reading.language
    naming = [passage for passage in found if share_named(item, text_of(passage), language) >= MOST_OF_IT]
    fitting = (p for p in (*naming, *on_item) if share_named(aspect, p.sentence.text, language) >= HALF_OF_IT)
    return next(fitting, None)


def _tabled(draft: SeminarDraft, rows: Rows, aspect: str) -> Worked:
    memo = {"aspect": aspect, "rows": [{"item": item, "cells": cells} for item, cells in rows.items()]}
    sentences = draft.brief.reading.sentences
    silent = [item for item, cells in rows.items() if not any(id_ in sentences for id_ in cells.values())]
    missing = draft.listing(list(map(one_line, silent)))
    if len(silent) == len(rows):
        draft.say("table.nothing", items=missing)
        return replace(draft.worked(direction("compare_nothing")), memo=memo)
    table = _table(draft, rows, aspect)
    draft.parts.append(table)
    _conclude(draft, {item: cells for item, cells in rows.items() if item not in silent}, aspect)
    if silent:
        draft.say("table.silent_on", items=missing)
    worked = draft.worked(
        direction("compare", items=draft.listing([one_line(item) for item in rows if item not in silent])),
        direction("compare_aspect", aspect=one_line(aspect)) if aspect else "",
        direction("compare_silent", items=missing) if silent else "",
    )
    return replace(worked, table=table, memo=memo)


def _table(draft: SeminarDraft, rows: Rows, aspect: str) -> Part:
    sentences = draft.brief.reading.sentences
    columns = (WHAT, ASPECT) if aspect else USUAL_COLUMNS
    marks: dict[Sentence, int] = {}

    def cell(id_: str) -> str:
        if id_ not in sentences:
            return f"*{draft.word('table.silent')}*"
        shown = _shown(draft.rhetoric.passage(sentences[id_]))
        numbers = "".join(f"[{marks.setdefault(sentence, len(marks) + 1)}]" for sentence in shown)
        text = shortened(" ".join(sentence.text for sentence in shown), MAX_CELL_WORDS * len(shown))
        return f"“{_escaped(text)}” **{numbers}**"

    headings = [_escaped(draft.word(f"table.{column}", aspect=aspect)) for column in ("item", *columns)]
    lines = [headings, ["---"] * len(headings)]
    lines += [[f"**{_escaped(item)}**", *(cell(own[name]) for name in columns)] for item, own in rows.items()]
    markdown = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return Part(PartKind.MARKDOWN, markdown, tuple(map(Citation.of, marks)))


def _shown(passage: Passage) -> tuple[Sentence, ...]:
    """In its row, a sentence needs no lead-up, but a supposed case needs its outcome."""
    onward = passage.sentences[passage.sentences.index(passage.sentence) :]
    return onward[:2]


def _escaped(text: str) -> str:
    return MARKDOWN_SIGNS.sub(r"\\\1", " ".join(text.split()))


def _conclude(draft: SeminarDraft, rows: Rows, aspect: str) -> None:
    """The reading's own comparison if it makes one, and otherwise what the table leaves to the student."""
    sentences = draft.brief.reading.sentences
    lacking = [one_line(item) for item, cells in rows.items() if aspect and cells[ASPECT] not in sentences]
    passages = {item: draft.passages_of([cells[WHAT]]) for item, cells in rows.items()}
    leads = {item: own[0] for item, own in passages.items() if own}
    if joint := _joint(draft, rows):
        passage, named = joint
        draft.say("table.joint", items=draft.listing(list(map(one_line, named))))
        draft.quote(passage, located=False)
    elif len(leads) > 1:
        draft.say("table.apart")
    if lacking:
        draft.say("table.no_aspect", items=draft.listing(lacking), aspect=one_line(aspect))
    if len(leads) > 1:
        one, other = max(combinations(leads, 2), key=lambda pair: leads[pair[0]].likeness(leads[pair[1]]))
        key = "table.closest" if len(leads) > len((one, other)) else "table.pair"
        draft.say(key, one=one_line(one), other=one_line(other))


def _joint(draft: SeminarDraft, rows: Rows) -> tuple[Passage, list[str]] | None:
    """The sentence that names the most items, two at least, in the table's units or the conclusion."""
    reading = draft.brief.reading
    shown = {id_ for cells in rows.values() for id_ in cells.values() if id_ in reading.sentences}
    positions = {reading.sentences[id_].unit for id_ in shown}
    positions |= {unit.position for unit in reading.units if unit.document_section == "conclusion"}
    leads = {cells[WHAT] for cells in rows.values()}
    joints = [
        (passage, named)
        for position in sorted(positions)
        for passage in draft.rhetoric.passages(position)
        if passage.quality >= MIN_QUALITY and passage.sentence.id not in leads and not passage.asks
        if len(named := [i for i in rows if share_named(i, passage.sentence.text, reading.language) == 1]) > 1
    ]
    return max(joints, key=lambda pair: (len(pair[1]), bool(pair[0].contrast), pair[0].quality), default=None)
