"""Keep what a student does with a reading's text. Call these in a transaction."""

import hashlib
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Q

from documents.anchors import Anchors, as_runs, from_runs
from documents.models import Reading
from documents.retrieval.request import subject_of
from documents.retrieval.words import stems_of
from documents.text import ReadingText, Sentence, UnitText, count_words
from syllabus import hooks
from syllabus.coverage import share_of
from syllabus.credit import FEWEST_POST_WORDS, FEWEST_WORDS, seconds_for
from syllabus.models import AssignedReading, Coverage, Effort
from syllabus.outline import anchors_of

# Long enough to read the longest unit and a turn about it.
LONGEST_PAUSE = timedelta(minutes=5)


def note_step(
    *,
    student_id: int,
    reading_id: int,
    now: datetime,
    was_at: UnitText | None,
    covered: Iterable[UnitText] = (),
    skipped: Iterable[UnitText] = (),
    taken_up: Iterable[UnitText] = (),
) -> None:
    """The time since their last step on the reading, in any tab, goes to the unit that they were at."""
    rows = Coverage.objects.select_for_update()
    row, _created = rows.get_or_create(
        student_id=student_id, reading_id=reading_id, defaults={"active_at": now}
    )
    if was_at and (key := _key_of(was_at)):
        pause = min(max(now - row.active_at, timedelta()), LONGEST_PAUSE)
        row.seconds[key] = round(row.seconds.get(key, 0) + pause.total_seconds(), 1)
    covered, done, read = list(covered), from_runs(row.covered), from_runs(row.read)
    done |= _anchors_in(covered)
    timed = [
        unit
        for unit in (*covered, *filter(None, [was_at]))
        if row.seconds.get(_key_of(unit), 0) >= seconds_for(unit) and share_of(anchors_of(unit), done) == 1
    ]
    newly_read = _anchors_in(timed) - read
    row.skipped = as_runs((from_runs(row.skipped) | _anchors_in(skipped)) - _anchors_in(taken_up) - done)
    row.covered, row.read, row.active_at = as_runs(done), as_runs(read | newly_read), now
    row.save()
    if newly_read:
        _note(Effort(student_id=student_id, reading_id=reading_id, runs=as_runs(newly_read), made_at=now))


def note_answer(
    *,
    student_id: int,
    reading_id: int,
    now: datetime,
    text: ReadingText,
    on: Sentence,
    answer: str,
    asked: str = "",
    is_choice: bool = False,
) -> None:
    """It counts if it is an honest try, right or wrong, at a question that they have not tried before."""
    unit, words = text.units[on.unit], stems_of(answer, text.language)
    anchor = text.anchor_of(on)
    on_the_subject = not {*stems_of(subject_of(answer, text.language), text.language)}.isdisjoint(
        stems_of(unit.text, text.language)
    )
    is_own = not {*words} <= {*stems_of(asked, text.language)}
    if anchor is None or not (is_choice or (len({*words}) >= FEWEST_WORDS and on_the_subject and is_own)):
        return
    digest = hashlib.sha256(" ".join([str(anchor)] if is_choice else sorted({*words})).encode()).hexdigest()
    effort = Effort(student_id=student_id, reading_id=reading_id, asked_on=anchor, answer=digest, made_at=now)
    if not Effort.objects.filter(
        Q(asked_on=anchor) | Q(answer=digest), student=student_id, reading=reading_id
    ).exists():
        effort.runs = as_runs(anchors_of(unit))
        _note(effort)


def note_post(
    *, student_id: int, reading: Reading, post_id: int, anchor: int, words: str, at: datetime
) -> None:
    """In place of what that post earned before. With no words, it earns nothing."""
    stems = {*stems_of(words, reading.version.language)}
    digest = hashlib.sha256(" ".join(sorted(stems)).encode()).hexdigest()
    own = Effort.objects.filter(student=student_id, reading=reading)
    # A post that was too short earns from when it was made longer.
    at = own.filter(post=post_id).values_list("made_at", flat=True).first() or at
    own.filter(post=post_id).delete()
    effort = Effort(
        student_id=student_id,
        reading=reading,
        runs=as_runs([anchor]),
        answer=digest,
        post=post_id,
        made_at=at,
    )
    is_substantial = count_words(words) >= FEWEST_POST_WORDS and len(stems) >= FEWEST_WORDS
    if is_substantial and not own.filter(answer=digest).exists():
        effort.save()
    hooks.credit_changed.send(AssignedReading, reading_id=reading.pk, effort=effort)


def _note(effort: Effort) -> None:
    effort.save()
    hooks.credit_changed.send(AssignedReading, reading_id=effort.reading_id, effort=effort)


def _anchors_in(units: Iterable[UnitText]) -> Anchors:
    return frozenset().union(*map(anchors_of, units))


def _key_of(unit: UnitText) -> str:
    return next((str(anchor) for anchor in unit.anchors if anchor is not None), "")
