"""Make cards from misses, key terms and saved turns. Making one again changes nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from assessment.models import Answer, Kind
from dialogue.models import Session
from dialogue.sessions.live import Live
from dialogue.sessions.transcript import RoleEntry
from documents.queries import text_of
from documents.rhetoric import Rhetoric, rhetoric_of
from documents.text import ReadingText, UnitText
from progress import markdown
from progress.answers import counted_answers
from progress.models import Card

TERMS_A_UNIT = 2
LEAST_QUALITY = 0.4  # of a definition, which has to make sense with nothing around it
LONGEST_SUBJECT = 200
QUOTED_SENTENCES = 3


def match_misses(*, student_id: int, reading_id: int) -> None:
    """One card for each missed question. It goes again if the score is changed and it was never reviewed."""
    answers = counted_answers(student_id).filter(reading=reading_id).exclude(kind=Kind.ESSAY)
    misses = {str(answer.question_id): answer for answer in answers if answer.is_miss}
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


def save_turn(*, live: Live, entry: RoleEntry) -> Card:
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


def _miss_card(student_id: int, subject: str, answer: Answer) -> Card:
    # Sorted, so that the card does not change when another attempt shuffles them.
    options = sorted(answer.options.values()) if answer.kind == Kind.MULTIPLE_CHOICE else []
    quotes = [
        markdown.quotation(sentence["text"], markdown.page_of(sentence["page"]))
        for sentence in answer.asked["evidence"][:QUOTED_SENTENCES]
        if sentence["text"] not in answer.model_answer
    ]
    return Card(
        student_id=student_id,
        reading_id=answer.reading_id,
        unit=answer.unit,
        origin=Card.Origin.MISS,
        subject=subject,
        answer=answer,
        front="\n".join([answer.prompt, *(f"• {option}" for option in options)]),
        back=markdown.paragraphs(markdown.plain(answer.model_answer), *quotes),
    )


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
