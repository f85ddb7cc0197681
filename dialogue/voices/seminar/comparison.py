"""Compare things in a table: a row for each, and in each cell the reading's words or a mark of silence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dialogue.listening.requests import MAX_ITEMS
from dialogue.listening.wording import wording_for
from dialogue.voices.brief import Brief
from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.draft import shortened
from dialogue.voices.seminar.conclusion import ASPECT, USUAL_COLUMNS, WHAT, Rows, conclude
from dialogue.voices.seminar.facets import FACETS, passages_on, with_facet
from dialogue.voices.seminar.lookup import look_up_all, share_named, text_of
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction, one_line
from dialogue.voices.speech import Citation, Part, PartKind
from documents.retrieval.words import words_of
from documents.rhetoric import Passage
from documents.text import Sentence

MAX_CELL_SENTENCES, MAX_SENTENCE_WORDS = 2, 45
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
        else:
            for column in (ASPECT,) if aspect else USUAL_COLUMNS[1:]:
                used = {passage.sentence.id for passage in cells.values() if passage}
                cells[column] = with_facet(passages, facet or column, used)
        rows[item] = {column: passage.sentence.id if passage else "" for column, passage in cells.items()}
    return rows


def _passages_on(draft: SeminarDraft, item: str, found: list[Passage]) -> list[Passage]:
    """Its definition first. A sentence that is only near in meaning may be about something else."""
    language = draft.brief.reading.language
    naming = [passage for passage in found if share_named(item, text_of(passage), language) >= MOST_OF_IT]
    naming.sort(key=lambda passage: (passage.quality < MIN_QUALITY, passage.words > MAX_SENTENCE_WORDS))
    # The reading may define the item in another of its forms: "dictionary" for "dictionaries".
    forms = dict.fromkeys(word for passage in naming for word in words_of(passage.sentence.text))
    terms = (item, *(term for term in forms if _are_same(term, item, language)))
    definition = next(filter(None, map(draft.rhetoric.definition, terms)), None)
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
    conclude(draft, {item: cells for item, cells in rows.items() if item not in silent}, aspect)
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
        text = shortened(" ".join(sentence.text for sentence in shown), MAX_SENTENCE_WORDS * len(shown))
        return f"“{_escaped(text)}” **{numbers}**"

    headings = [_escaped(draft.word(f"table.{column}", aspect=aspect)) for column in ("item", *columns)]
    lines = [headings, ["---"] * len(headings)]
    lines += [[f"**{_escaped(item)}**", *(cell(own[name]) for name in columns)] for item, own in rows.items()]
    markdown = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return Part(PartKind.MARKDOWN, markdown, tuple(map(Citation.of, marks)))


def _shown(passage: Passage) -> tuple[Sentence, ...]:
    """In its row, a sentence needs no lead-up unless it leans on one, but a case needs its outcome."""
    start = passage.sentences.index(passage.sentence)
    start = max(start - 1, 0) if "leans_back" in passage.signals else start
    return passage.sentences[start : start + MAX_CELL_SENTENCES]


def _escaped(text: str) -> str:
    return MARKDOWN_SIGNS.sub(r"\\\1", " ".join(text.split()))
