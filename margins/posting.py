"""What people do in a thread. Each raises ValidationError with a reason for its user."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from courses import messaging
from courses.access import Rank, holds, require_active
from courses.models import Section
from documents.models import Reading
from documents.text import storable
from margins import live
from margins.groups import arrangement_of, group_of
from margins.models import Group, Post, Thread
from margins.tasks import answer_thread
from syllabus.recording import note_post

LONGEST_POST = 5000
MOST_POSTS = {timedelta(minutes=1): 6, timedelta(hours=1): 60}  # by one student
RESENT_WITHIN = timedelta(minutes=1)


def audiences_for(user: User, reading: Reading) -> list[Thread.Audience]:
    if reading.private_to_id:
        return [Thread.Audience.PRIVATE]
    has_group = group_of(user, reading.course) is not None
    return [each for each in Thread.Audience if has_group or each != Thread.Audience.GROUP]


@transaction.atomic
def open_thread(
    *,
    user: User,
    reading: Reading,
    place: dict[str, Any],
    text: str,
    audience: str,
    is_question: bool = True,
    anonymous: bool = False,
    asks_panel: bool = False,
) -> Thread:
    text, now = _admitted(user, reading, text), timezone.now()
    if audience not in audiences_for(user, reading):
        raise ValidationError(_("Choose who will see it."))
    same = Thread.objects.filter(reading=reading, anchor=place["anchor"], audience=audience)
    if earlier := same.filter(posts__author=user, posts__opens=True, posts__text=text).first():
        return earlier
    thread = Thread(reading=reading, is_question=is_question, audience=audience, **place)
    group = group_of(user, reading.course) if audience == Thread.Audience.GROUP else None
    thread.group, thread.section = (
        (group if isinstance(group, Group) else None),
        (group if isinstance(group, Section) else None),
    )
    thread.settled = holds(user, reading.course_id, Rank.ASSISTANT)
    hours = arrangement_of(reading.course).panel_after_hours
    if is_question and thread.is_shared and hours is not None and not thread.settled:
        thread.panel_due_at = now + timedelta(hours=hours)
    thread.save()
    _post(thread, user, text, anonymous, opens=True)
    if is_question and (asks_panel or audience == Thread.Audience.PRIVATE):
        ask_panel(thread=thread)
    return thread


@transaction.atomic
def reply(*, thread: Thread, user: User, text: str, anonymous: bool = False) -> Post:
    text = _admitted(user, thread.reading, text)
    if resent := thread.posts.filter(
        author=user, text=text, created_at__gt=timezone.now() - RESENT_WITHIN
    ).first():
        return resent
    post, row = _post(thread, user, text, anonymous, opens=False), Thread.objects.filter(pk=thread.pk)
    is_asker = thread.posts.filter(opens=True, author=user).exists()
    if not is_asker:
        row.filter(panel_asked=False).update(panel_due_at=None)
    # A student who writes back to the staff is waiting for them again.
    if post.voice == Post.Voice.STAFF or (is_asker and not thread.is_shared):
        row.update(settled=post.voice == Post.Voice.STAFF)
    return post


def _admitted(user: User, reading: Reading, text: str) -> str:
    require_active(reading.course)
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if not holds(user, reading.course_id, Rank.ASSISTANT):
        for period, most in MOST_POSTS.items():
            if user.posts.filter(created_at__gt=timezone.now() - period).count() >= most:
                raise ValidationError(
                    _("You can post 6 times a minute, and 60 an hour. Wait a little, and send it again.")
                )
    return cleaned(text)


def cleaned(text: str) -> str:
    if not (text := storable(text).replace("\r\n", "\n").strip()):
        raise ValidationError(_("Write something first."))
    if len(text) > LONGEST_POST:
        raise ValidationError(_("That is over %(most)d characters.") % {"most": LONGEST_POST})
    return text


def _post(thread: Thread, user: User, text: str, anonymous: bool, *, opens: bool) -> Post:
    is_staff = holds(user, thread.reading.course_id, Rank.ASSISTANT)
    post = Post(thread=thread, author=user, text=text, opens=opens, anonymous=anonymous and not is_staff)
    post.voice = Post.Voice.STAFF if is_staff else Post.Voice.STUDENT
    _store(post)
    return post


def _store(post: Post) -> None:
    thread = post.thread
    post.save()
    if post.author_id and post.voice == Post.Voice.STUDENT and thread.is_shared:
        words = "" if post.hidden else post.text
        note_post(
            student_id=post.author_id,
            reading=thread.reading,
            post_id=post.pk,
            anchor=thread.anchor,
            words=words,
            at=post.edited_at or post.created_at,
        )
    transaction.on_commit(
        partial(live.announce, thread, may_be_gone=post.deleted or (post.opens and post.hidden))
    )


@transaction.atomic
def edit(*, post: Post, user: User, text: str) -> None:
    if post.author_id != user.pk or post.deleted:
        raise PermissionDenied
    post.text, post.encoder, post.edited_at, post.endorsed = cleaned(text), "", timezone.now(), False
    _store(post)


@transaction.atomic
def delete(*, post: Post, user: User) -> None:
    if post.author_id != user.pk:
        raise PermissionDenied
    post.text, post.vector, post.encoder, post.deleted = "", None, "", True
    post.reports.all().delete()
    _store(post)


@transaction.atomic
def moderate(*, post: Post, user: User, **changes: Any) -> None:
    """Hide, show, endorse or correct. That also deals with any report of it."""
    thread = post.thread
    if not holds(user, thread.reading.course_id, Rank.ASSISTANT):
        raise PermissionDenied
    vars(post).update(changes)
    post.reports.all().delete()
    if changes.get("endorsed") or changes.get("correction"):
        Thread.objects.filter(pk=thread.pk).update(settled=True)
    _store(post)
    if changes.get("correction"):
        _tell_of_correction(post)


def _tell_of_correction(post: Post) -> None:
    """Those who took part may have read the wrong answer already."""
    thread, course = post.thread, post.thread.reading.course
    took_part = Q(pk__in=thread.posts.values("author")) | Q(pk__in=thread.me_toos.values("user"))
    students = course.enrolments.filter(rank=Rank.STUDENT).values("user")
    messaging.send(
        course=course,
        to=list(User.objects.filter(took_part, pk__in=students)),
        subject=_("An instructor has corrected an answer from the panel"),
        text=f"{post.correction}\n\n{settings.RQSM_URL}{thread.get_absolute_url()}",
    )


def set_me_too(*, thread: Thread, user: User, wanted: bool) -> None:
    if wanted:
        thread.me_toos.get_or_create(user=user)
    else:
        thread.me_toos.filter(user=user).delete()
    transaction.on_commit(partial(live.announce, thread))


def ask_panel(*, thread: Thread) -> None:
    unasked = Thread.objects.filter(pk=thread.pk, is_question=True, panel_asked=False).exclude(
        posts__voice=Post.Voice.PANEL
    )
    if unasked.update(panel_asked=True, panel_due_at=timezone.now()):
        answer_thread.delay_on_commit(thread.pk)


def pass_to_staff(*, thread: Thread) -> None:
    """A question that only the panel has seen."""
    private = Thread.objects.filter(pk=thread.pk, audience=Thread.Audience.PRIVATE, reading__private_to=None)
    private.update(audience=Thread.Audience.STAFF)
    transaction.on_commit(partial(live.announce, thread))
