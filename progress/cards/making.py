"""Make cards from misses, key terms, saved turns and highlights. Making one again changes nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from assessment.models import Answer, Kind, Question
from assessment.services import preview_of
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from dialogue.sessions.transcript import RoleEntry
from documents.queries import text_of
from documents.rhetoric import Rhetoric, rhetoric_of
from documents.text import ReadingText, UnitText
from margins.models import Mark
from margins.places import Span
from progress import markdown
from progress.learning.answers import counted_answers
from progress.models import Card

TERMS_A_UNIT = 2
LEAST_QUALITY = 0.4  # of a definition, which has to make sense with nothing around it
LONGEST_SUBJECT = 200
QUOTED_SENTENCES = 3
GAP = "_____"


def match_misses(*, student_id: int, reading_id: int) -> None:
    """One card for each missed question. It goes again if the score is changed and it was never reviewed."""
    answers = counted_answers(student_id).filter(reading=reading_id).exclude(kind=Kind.ESSAY)
    misses = {str(each.question_id): each for each in answers.select_related("question") if each.is_miss}
    cards = Card.objects.filter(student=student_id, reading=reading_id, origin=Card.Origin.MISS)
    cards.filter(review_count=0).exclude(subject__in=list(misses)).delete()
    Card.objects.bulk_create(
        [_miss_card(student_id, subject, answer) for subject, answer in misses.items()],
        update_conflicts=True,
        unique_fields=["student", "reading", "origin", "subject"],
        update_fields=["answer", "front", "back"],
    )


def add_terms(*, student_id: int, reading_id: int) -> None:
    """Cards for the terms that the covered units define."""
    sessions = Session.objects.filter(student=student_id, reading=reading_id, rehearsal=False, parent=None)
    for version_id, covered in sessions.values_list("reading_version", "snapshot__covered"):
        if covered:
            add_terms_of(
                student_id=student_id, reading_id=reading_id, text=text_of(version_id), units=covered
            )


def add_terms_of(*, student_id: int, reading_id: int, text: ReadingText, units: Iterable[int]) -> None:
    rhetoric = rhetoric_of(text)
    with translation.override(settings.LANGUAGE_CODE):
        cards = [
            card for unit in units for card in islice(_term_cards(rhetoric, text.units[unit]), TERMS_A_UNIT)
        ]
    for card in cards:
        card.student_id, card.reading_id = student_id, reading_id
    Card.objects.bulk_create(cards, ignore_conflicts=True)


def save_turn(*, live: LiveSession, entry: RoleEntry) -> Card:
    """Saving a turn whose card was removed brings the card back."""
    session, message = live.session, entry.cue.message
    if message:
        about = f"“{message.selection}”" if message.selection else entry.unit.title
        front = f"{about}\n{message.text}"
    else:
        names = {"role": entry.role.name, "unit": entry.unit.title}
        front = _("What point did %(role)s make about “%(unit)s”?") % names
    card, _created = Card.objects.update_or_create(
        student_id=session.student_id,
        reading_id=session.reading_id,
        origin=Card.Origin.TURN,
        subject=f"{session.pk}-{entry.order}",
        defaults={
            "unit": entry.unit.id,
            "front": front,
            "back": markdown.of_speech(entry.speech),
            "removed": False,
        },
    )
    return card


def save_mark(*, mark: Mark, span: Span, text: ReadingText) -> None:
    """Its sentences, less the highlighted words. Where those are most of them, less their second half."""
    whole, first = " ".join(sentence.text for sentence in span.sentences), span.sentences[0]
    hidden = (
        span.quote
        if 2 * len(span.quote) <= len(whole)
        else whole[whole.find(" ", len(whole) // 2) + 1 or len(whole) // 2 :]
    )
    faces = {
        "unit": text.units[first.unit].id,
        "front": _("Fill the gap: %(passage)s") % {"passage": whole.replace(hidden, GAP)},
        "back": markdown.paragraphs(
            markdown.quotation(whole, markdown.page_of(first.page)), markdown.plain(mark.note)
        ),
    }
    Card.objects.update_or_create(
        student_id=mark.user_id,
        reading_id=mark.reading_id,
        origin=Card.Origin.MARK,
        subject=str(mark.pk),
        defaults=faces,
    )


def on_question_edited(*, question: Question, **_hook: Any) -> None:
    Card.objects.filter(answer__question=question).update(**_faces_of(question))


def _miss_card(student_id: int, subject: str, answer: Answer) -> Card:
    return Card(
        student_id=student_id,
        reading_id=answer.reading_id,
        unit=answer.unit,
        origin=Card.Origin.MISS,
        subject=subject,
        answer=answer,
        **_faces_of(answer.question),
    )


def _faces_of(question: Question) -> dict[str, str]:
    """The question as it stands, and not as it was asked, so that no card teaches a key that was wrong."""
    shown = preview_of(question)
    options = sorted(shown.options.values()) if question.kind == Kind.MULTIPLE_CHOICE else []
    quotes = [
        markdown.quotation(sentence["text"], markdown.page_of(sentence["page"]))
        for sentence in question.evidence[:QUOTED_SENTENCES]
        if sentence["text"] not in shown.model_answer
    ]
    return {
        "front": "\n".join([question.prompt, *(f"• {option}" for option in options)]),
        "back": markdown.paragraphs(markdown.plain(shown.model_answer), *quotes),
    }


def _term_cards(rhetoric: Rhetoric, unit: UnitText) -> Iterator[Card]:
    """The unit's own definitions, those of its key terms and of terms that recur first."""
    key_terms = rhetoric.key_terms(unit.position)
    definitions = [
        passage
        for passage in rhetoric.passages(unit.position)
        if passage.defines and passage.quality >= LEAST_QUALITY
        if rhetoric.definition(passage.defines) == passage
    ]
    definitions.sort(
        key=lambda passage: (passage.defines in key_terms, sum(rhetoric.vocabulary.uses(passage.defines))),
        reverse=True,
    )
    for passage in definitions:
        words = " ".join(sentence.text for sentence in passage.sentences)
        yield Card(
            unit=unit.id,
            origin=Card.Origin.TERM,
            subject=" ".join(rhetoric.vocabulary.key(passage.defines))[:LONGEST_SUBJECT],
            front=_("What does the reading mean by “%(term)s”?") % {"term": passage.defines},
            back=markdown.quotation(words, markdown.page_of(passage.sentence.page)),
        )
