"""The daily queue, scheduled by FSRS. Every time is passed in, and days are the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import fsrs
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from assessment.models import Answer, Question
from courses.access import courses_of
from progress.models import Card, CardReview

NEW_A_DAY = 15
# With a single step, a forgotten card comes back once in the same sitting and a known one does not.
STEPS = (timedelta(minutes=10),)
SCHEDULER = fsrs.Scheduler(learning_steps=STEPS, relearning_steps=STEPS, enable_fuzzing=False)


@dataclass(frozen=True)
class Queue:
    due: list[Card]
    new: list[Card]
    again: list[Card]  # seen today, and not known yet

    @property
    def cards(self) -> list[Card]:
        return [*self.due, *self.new, *self.again]


def cards_of(student: User, *, withheld: Sequence[Answer]) -> QuerySet[Card]:
    """In the student's present courses, less retired questions and what would show a `withheld` result."""
    cards = Card.objects.filter(student=student, reading__course__in=courses_of(student))
    cards = cards.exclude(answer__in=[answer.pk for answer in withheld])
    cards = cards.exclude(answer__question__status=Question.Status.RETIRED)
    # A missed question may ask just what a term's card does. The one under review stays, or else the miss.
    twins = cards.filter(reading=OuterRef("reading"), front=OuterRef("front")).exclude(
        origin=OuterRef("origin")
    )
    preferred = twins.filter(Q(review_count__gt=0) | Q(origin__lt=OuterRef("origin")))
    return cards.filter(Q(review_count__gt=0) | ~Exists(preferred)).select_related("reading__course")


def in_use(cards: QuerySet[Card]) -> QuerySet[Card]:
    return cards.filter(removed=False, reading__course__archived=False)


def queue_of(cards: QuerySet[Card], now: datetime) -> Queue:
    today = timezone.localtime(now).replace(hour=0, minute=0, second=0, microsecond=0)
    due = in_use(cards).filter(due_at__lt=today + timedelta(days=1)).order_by("due_at", "pk")
    room = max(0, NEW_A_DAY - cards.filter(introduced_at__gte=today).count())
    return Queue(
        due=list(due.exclude(reviews__reviewed_at__gte=today)),
        new=list(in_use(cards).filter(due_at=None).order_by("origin", "pk")[:room]),
        again=list(due.filter(reviews__reviewed_at__gte=today).distinct()),
    )


def forecast(card: Card, now: datetime) -> dict[CardReview.Rating, int]:
    """The days until the card would come back, by rating."""
    return {rating: (_rated(card, rating, now).due - now).days for rating in CardReview.Rating}


@transaction.atomic
def review(*, card: Card, rating: CardReview.Rating, number: int, now: datetime) -> None:
    """`number` is how many reviews the card had when it was shown, so that a resend is harmless."""
    card = Card.objects.select_for_update().get(pk=card.pk)
    if card.review_count != number:
        return
    memory = _rated(card, rating, now)
    card.memory, card.due_at = memory.to_dict(), memory.due
    card.review_count, card.introduced_at = number + 1, card.introduced_at or now
    card.save(update_fields=["memory", "due_at", "review_count", "introduced_at"])
    card.reviews.create(rating=rating, reviewed_at=now)


def set_removed(*, card: Card, removed: bool) -> None:
    card.removed = removed
    card.save(update_fields=["removed"])


def _rated(card: Card, rating: CardReview.Rating, now: datetime) -> fsrs.Card:
    now = now.astimezone(UTC)
    memory = fsrs.Card.from_dict(card.memory) if card.memory else fsrs.Card(card_id=card.pk, due=now)
    return SCHEDULER.review_card(memory, fsrs.Rating(rating), now)[0]
