"""Random edits, editions and ranges. The sentences' own numbers say what should hold, not their anchors."""

import random
import re
from contextlib import suppress
from itertools import count

import pytest
from django.db.models import Q

from dialogue.sessions.live import LiveSession
from documents.models import Upload
from documents.rows import draft_of
from documents.segmentation.edits import EditRefused, blocks_of
from documents.segmentation.pieces import joined
from documents.services import accept_changes, edits
from documents.versions import Unaccepted
from syllabus.coverage import State, walked_by
from syllabus.credit import credit_for, deeds_of
from syllabus.forms import AssignmentForm
from syllabus.models import AssignedReading
from syllabus.outline import anchors_of, parts_of
from tests.progress.learning import committed
from tests.syllabus.book import (
    assign,
    book,
    numbers_in,
    read,
    section,
    sentence,
    text_given,
    units_now,
    upload,
)

STEPS = 30
SENTENCE = re.compile(r"The [^.]*\.")


class History:
    def __init__(self, seed, reading, owner):
        self.chance, self.reading, self.owner = random.Random(seed), reading, owner
        self.file, self.numbers = book(), count(1000, 10)

    def changed(self, sentences):
        """With a typo, a sentence fewer or one more."""
        at, changed = self.chance.randrange(len(sentences)), list(sentences)
        typo = changed[at].replace("beside", "beside,", 1)
        changed[at : at + 1] = self.chance.choice([[typo], [], [changed[at], sentence(next(self.numbers))]])
        return changed or [typo]

    def edit(self):
        """Returns what was announced."""
        version = self.reading.version
        unit = self.chance.choice(list(version.units.all()))
        blocks = [(block[0].kind, joined(block)) for block in blocks_of(draft_of(unit))]
        kind, text = blocks[-1]
        corrections = [*blocks[:-1], (kind, " ".join(self.changed(SENTENCE.findall(text) or [text])))]
        earlier = self.chance.choice(list(self.reading.versions.all()))
        edit, arguments = self.chance.choice(
            [
                (edits.split_unit, {"unit": unit, "before": self.chance.randint(1, 4)}),
                (edits.merge_unit, {"unit": unit}),
                (edits.unskip_unit if unit.skipped else edits.skip_unit, {"unit": unit}),
                (edits.correct_unit, {"unit": unit, "corrections": corrections}),
                (edits.restore_version, {"version": version, "earlier": earlier}),
            ]
        )
        try:
            with suppress(EditRefused):
                edit(user=self.owner, **arguments)
        except Unaccepted as held:
            held.accept()
            return held.changes
        return []

    def edition(self):
        parts = list(self.file.items())
        at, number = self.chance.randrange(len(parts)), next(self.numbers)
        heading, sentences = parts[at]
        added = (f"# Chapter {number}", section(number))
        parts[at : at + 1] = self.chance.choice(
            [[added, parts[at]], [added], [(heading, self.changed(sentences))]]
        )
        if self.chance.random() < 0.3:
            parts.append(parts.pop(0))
        self.file = dict(parts)
        job = upload(self.reading.course, self.owner, self.file, replaces=self.reading)
        with committed():
            accept_changes(upload=job)
        job.refresh_from_db()
        assert job.stage == Upload.Stage.DONE
        return job.changes

    def choose_range(self, target):
        sections = AssignmentForm(None, instance=AssignedReading(reading=self.reading)).sections
        first, last = sorted(self.chance.choices(sections, k=2), key=lambda each: each.first)
        return assign(target, first.title, last.title, reading_points=100)


def points_of(student, assigned):
    parts = parts_of(units_now(assigned.reading), assigned.anchors)
    deeds = deeds_of(Q(student=student), [assigned.reading_id])[student.pk, assigned.reading_id]
    return credit_for(assigned, parts, deeds).earned


@pytest.mark.parametrize("seed", range(3))
def test_no_assignment_changes_unannounced_and_no_student_loses_progress(
    seed, reading, owner, student, traveller
):
    history, studied, announcements = History(seed, reading, owner), set(), 0
    assignments = [
        assign(reading, reading_points=100),
        history.choose_range(reading),
        history.choose_range(reading),
    ]
    for _ in range(STEPS):
        reading.refresh_from_db()
        chosen = history.chance.choice(assignments[1:])
        if history.chance.random() < 0.2:
            history.choose_range(chosen)
        if history.chance.random() < 0.3 and text_given(chosen):
            live = LiveSession.of(read(student, chosen, traveller, units=1))
            studied |= numbers_in([live.reading.units[live.state.unit]])
        before = [(text_given(each), points_of(student, each)) for each in assignments]
        changes = history.edition() if history.chance.random() < 0.25 else history.edit()
        announced = {change["id"]: {run["gained"] for run in change["runs"]} for change in changes}
        announcements += len(announced)
        for assigned, (text, points) in zip(assignments, before, strict=True):
            now = text_given(assigned)
            happened = {gained for gained, numbers in ((True, now - text), (False, text - now)) if numbers}
            assert happened <= announced.get(assigned.pk, set())
            assert assigned.pk in announced or points_of(student, assigned) >= points
        walked = walked_by(student.pk, reading.pk)
        for unit in units_now(reading):
            if (numbers := numbers_in([unit])) and (numbers <= studied or numbers.isdisjoint(studied)):
                assert (walked.state_of(anchors_of(unit)) == State.COVERED) == (numbers <= studied)
    assert announcements and studied
