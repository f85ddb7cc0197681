"""Compare things in a table: a row for each, and in each cell the reading's words or a mark of silence."""

from dialogue.evidence.evidence import Evidence, Finding
from dialogue.evidence.facets import passages_on, share_named, with_facet
from dialogue.moves.move import MoveKind, Phrase, Table
from dialogue.moves.sketch import Sketch, echo
from dialogue.understanding.requests import MAX_ITEMS
from documents.text import Sentence

# For each item, a sentence's id under each column; an empty id where the reading is silent.
Rows = dict[str, dict[str, str]]

WHAT, ASPECT = "what", "aspect"
USUAL_COLUMNS = (WHAT, "example", "limit")
CELL_SENTENCES = 2
HALF_OF_IT = 0.5


def compare(sketch: Sketch, evidence: Evidence) -> None:
    work, language = sketch.cue.work, sketch.scene.reading.language
    assert work
    earlier = evidence.table if work.kind == "extend" else {}
    aspect = earlier.get("aspect", work.aspect)
    rows: Rows = {row["item"]: row["cells"] for row in earlier.get("rows", ())}
    new = [
        finding
        for finding in evidence.findings
        if not any(
            share_named(item, finding.question.text, language)
            == 1
            == share_named(finding.question.text, item, language)
            for item in rows
        )
    ]
    room = MAX_ITEMS - len(rows)
    if not new:
        sketch.begin("table.already", items=_items(evidence.findings))
    elif len(new) > room:
        sketch.begin("table.full", items=_items(new[room:]))
    rows |= {finding.question.text: _cells(sketch, finding, aspect) for finding in new[:room]}
    sketch.table = {
        "aspect": aspect,
        "rows": [{"item": item, "cells": cells} for item, cells in rows.items()],
    }
    _lay_out(sketch, rows, aspect)


def _items(findings: tuple[Finding, ...] | list[Finding]) -> tuple[str, ...]:
    return tuple(echo(finding.question.text) for finding in findings)


def _cells(sketch: Sketch, finding: Finding, aspect: str) -> dict[str, str]:
    language, question = sketch.scene.reading.language, finding.question
    passages = passages_on(sketch.rhetoric, finding, language)
    cells = {WHAT: next(iter(passages), None)}
    if aspect:
        fitting = (
            each for each in passages if share_named(aspect, each.sentence.text, language) >= HALF_OF_IT
        )
        cells[ASPECT] = next(fitting, None)
    else:
        if question.is_place:
            passages = [each for unit in question.units for each in sketch.rhetoric.passages(unit)]
        for column in USUAL_COLUMNS[1:]:
            cells[column] = with_facet(
                passages, column, {each.sentence.id for each in cells.values() if each}
            )
    return {column: passage.sentence.id if passage else "" for column, passage in cells.items()}


def _lay_out(sketch: Sketch, rows: Rows, aspect: str) -> None:
    known = sketch.scene.reading.sentences
    silent = tuple(echo(item) for item, cells in rows.items() if cells[WHAT] not in known)
    spoken_of = tuple(echo(item) for item, cells in rows.items() if cells[WHAT] in known)
    if not spoken_of:
        sketch.does(MoveKind.DECLINE)
        sketch.covered = False
        sketch.say("table.nothing", items=silent)
        return
    columns = [WHAT, ASPECT] if aspect else [c for c in USUAL_COLUMNS if any(row[c] for row in rows.values())]
    headings = tuple(Phrase(f"table.{column}", {"aspect": aspect}) for column in ("item", *columns))
    cells = {item: tuple(_shown(sketch, row[column]) for column in columns) for item, row in rows.items()}
    sketch.lead.append(Table(headings, cells))
    sketch.does(MoveKind.COMPARE, "compare" if len(spoken_of) > 1 else "", items=" and ".join(spoken_of))
    if len(spoken_of) == 1:
        sketch.say("table.alone", items=spoken_of)
    if silent:
        sketch.end("table.silent_on", items=silent)


def _shown(sketch: Sketch, sentence_id: str) -> tuple[Sentence, ...]:
    """In its row, a sentence needs no lead-up unless it leans on one, but a case needs its outcome."""
    if sentence_id not in sketch.scene.reading.sentences:
        return ()
    passage = sketch.passage(sentence_id)
    start = max(passage.sentences.index(passage.sentence) - ("leans_back" in passage.signals), 0)
    return passage.sentences[start : start + CELL_SENTENCES]
