"""Like questions: for a student who is about to ask one, and for the staff, who answer them once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from courses.sections import Cohort
from dialogue.evidence.gather import SAME_QUESTION
from dialogue.floor.staff import staff_on
from dialogue.understanding.staff import Answered
from documents.models import Reading
from documents.text import ReadingText
from inference.encoder import load_encoder
from inference.grouping import groups_of
from margins import posting
from margins.models import MeToo, Post, Thread
from margins.seeing import ShownThread, threads_for, threads_on, with_posts
from syllabus.models.aims import vectors_of

LIKE, MOST_LIKE = 0.6, 3  # a cosine, and how many are shown
MOST_WAITING = 500


def _questions(threads: QuerySet[Thread]) -> QuerySet[Post]:
    """A comment to the staff alone counts as one, as nobody else will answer it."""
    asking = threads.filter(Q(is_question=True) | Q(audience=Thread.Audience.STAFF))
    return Post.objects.filter(thread__in=asking, opens=True, hidden=False, deleted=False)


def answered_like(
    words: str, user: User, reading: Reading, text: ReadingText
) -> tuple[list[Answered], list[ShownThread]]:
    """What the staff have told everyone, and the threads with a reply that the user may see."""
    vector = load_encoder(text.encoder).encode([words])[0]
    told = [
        each for each in staff_on(reading.pk, text, is_asked=True).answers if each.vector @ vector >= LIKE
    ]
    replies = Post.objects.filter(
        thread=OuterRef("pk"), opens=False, hidden=False, deleted=False, covered=True
    )
    asked = list(_questions(threads_on(user, reading).filter(Exists(replies))).select_related("thread"))
    cosines = vectors_of(asked, text.encoder) @ vector if asked else np.zeros(0)
    nearest = [
        asked[row].thread for row in np.argsort(-cosines, kind="stable")[:MOST_LIKE] if cosines[row] >= LIKE
    ]
    return told[:MOST_LIKE], with_posts(nearest, user, reading.course_id)


@dataclass(frozen=True)
class Pile:
    """Threads of one reading that ask the same, the most typical first."""

    threads: list[ShownThread]
    askers: int  # with those who said "me too"


def waiting_for(user: User, cohort: Cohort) -> QuerySet[Post]:
    threads = (
        threads_for(user)
        .filter(reading__course=cohort.course_id, settled=False)
        .exclude(audience=Thread.Audience.PRIVATE)
    )
    return _questions(threads).filter(cohort.narrows("author"))


def piles_of(questions: QuerySet[Post], user: User, course_id: int) -> list[Pile]:
    """The most shared first."""
    latest = questions.select_related("thread__reading__current_version").defer(
        "thread__reading__current_version__outline"
    )
    posts = sorted(latest.order_by("-pk")[:MOST_WAITING], key=lambda post: (post.thread.reading_id, post.pk))
    threads = {each.thread.pk: each for each in with_posts([post.thread for post in posts], user, course_id)}
    askers = {post.thread_id: {post.author_id} for post in posts}
    for thread_id, user_id in MeToo.objects.filter(thread__in=askers).values_list("thread", "user"):
        askers[thread_id].add(user_id)
    piles = []
    for reading, run in groupby(posts, key=lambda post: post.thread.reading):
        own = list(run)
        for rows in groups_of(vectors_of(own, reading.version.encoder), SAME_QUESTION):
            ids = [own[row].thread_id for row in rows]
            piles.append(Pile([threads[pk] for pk in ids], len(set().union(*(askers[pk] for pk in ids)))))
    return sorted(piles, key=lambda pile: (-pile.askers, pile.threads[0].thread.pk))


def piles_on(reading: Reading, user: User, cohort: Cohort) -> list[Pile]:
    """Those that were put to classmates, answered or not."""
    threads = threads_for(user).filter(
        audience__in=(Thread.Audience.GROUP, Thread.Audience.CLASS), reading=reading
    )
    return piles_of(_questions(threads).filter(cohort.has("author")), user, reading.course_id)


def reported_for(user: User, course_id: int) -> QuerySet[Post]:
    threads = threads_for(user).filter(reading__course=course_id)
    return (
        Post.objects.filter(thread__in=threads, reports__isnull=False)
        .distinct()
        .select_related("author", "thread")
    )


@transaction.atomic
def answer_all(
    *, threads: Sequence[Thread], by: User, answer: str, question: str = "", carried: bool = False
) -> None:
    """With a `question`, the panel gives the answer to whoever asks that from now on."""
    for thread in threads:
        posting.reply(thread=thread, user=by, text=answer)
    if question and threads:
        threads[0].reading.standing_answers.update_or_create(
            text=posting.cleaned(question),
            defaults={
                "answer": posting.cleaned(answer),
                "anchor": threads[0].anchor,
                "signed": str(by),
                "carried": carried,
            },
        )
