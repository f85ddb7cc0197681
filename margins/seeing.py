"""Who may see a thread, and what of each post. Every page, frame, export and API route asks here."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from courses.access import Rank, Visitor, courses_of, holds
from courses.models import Enrolment
from dialogue.sessions.log import load_speech
from dialogue.voices.speech import Speech
from documents.anchors import as_runs
from documents.models import Reading
from documents.queries import text_of
from margins.models import Group, MeToo, Post, Report, Thread
from syllabus.opening import closed_units


def threads_for(user: Visitor) -> QuerySet[Thread]:
    """By audience, in all their courses. `threads_on` also leaves out those on text that has not opened."""
    posts = Post.objects.filter(thread=OuterRef("pk"))
    opening = posts.filter(opens=True)
    of_their_group = (
        Q(group__in=Group.objects.filter(members=user.pk or 0))
        | Q(section__in=Enrolment.objects.filter(user=user.pk or 0).values("section"))
        | Q(Exists(posts.filter(author=user.pk or 0)))
    )
    shared = Q(audience=Thread.Audience.CLASS) | Q(of_their_group, audience=Thread.Audience.GROUP)
    taught = Q(reading__course__in=courses_of(user, Rank.ASSISTANT)) & ~Q(audience=Thread.Audience.PRIVATE)
    return Thread.objects.filter(
        Q(Exists(opening.filter(author=user.pk or 0)))
        | taught
        | (shared & ~Exists(opening.filter(hidden=True))),
        Exists(posts.filter(deleted=False).exclude(author=None)),
        reading__course__in=courses_of(user),
    )


def threads_on(user: User, reading: Reading) -> QuerySet[Thread]:
    threads, closed = threads_for(user).filter(reading=reading), closed_units(user, reading.version)
    units = text_of(reading.version.pk).units
    if len(closed) == len(units):
        return threads.none()
    unopened = as_runs(
        anchor for position in closed for anchor in units[position].anchors if anchor is not None
    )
    return threads.exclude(Q(*(Q(anchor__range=run) for run in unopened), _connector=Q.OR))


def fetch_thread(user: Visitor, pk: int) -> Thread:
    """One that the user may not see is not there."""
    thread = (
        threads_for(user).select_related("reading__course", "reading__current_version").filter(pk=pk).first()
    )
    if not (thread and isinstance(user, User) and threads_on(user, thread.reading).filter(pk=pk).exists()):
        raise Http404
    return thread


@dataclass(frozen=True)
class ShownPost:
    """Nothing in it is more than its viewer may know."""

    id: int
    voice: str
    author: str
    author_id: int | None
    text: str
    speech: Speech | None
    opens: bool
    is_own: bool
    anonymous: bool
    hidden: bool
    deleted: bool
    endorsed: bool
    covered: bool
    correction: str
    created_at: datetime
    edited_at: datetime | None


def shown(post: Post, viewer: User, *, is_staff: bool) -> ShownPost:
    is_own = post.author_id == viewer.pk
    has_words = not post.deleted and (is_own or is_staff or not post.hidden)
    is_named = has_words and (is_own or is_staff or not post.anonymous)
    # An address is no name to show a class.
    name = post.author and (
        post.author.name or (post.author.email if is_own or is_staff else _("A member of the course"))
    )
    return ShownPost(
        id=post.pk,
        voice=post.voice,
        author=(name or post.role) if is_named else _("Anonymous") if has_words else "",
        author_id=post.author_id if is_named else None,
        text=post.text if has_words else "",
        speech=load_speech(post.parts) if has_words and post.parts else None,
        opens=post.opens,
        is_own=is_own,
        anonymous=post.anonymous and has_words,
        hidden=post.hidden,
        deleted=post.deleted,
        endorsed=post.endorsed and has_words,
        covered=post.covered,
        correction=post.correction if has_words else "",
        created_at=post.created_at,
        edited_at=post.edited_at,
    )


@dataclass(frozen=True)
class ShownThread:
    thread: Thread
    posts: list[ShownPost]
    me_toos: int
    is_mine_too: bool
    reported: set[int]  # the posts that the viewer has reported

    @property
    def is_anonymous(self) -> bool:
        """Whether the viewer has been so here. A reply under their name would give them away."""
        return any(post.is_own and post.anonymous for post in self.posts)

    @property
    def opening(self) -> ShownPost | None:
        return next((post for post in self.posts if post.opens), None)

    @property
    def replies(self) -> list[ShownPost]:
        return [post for post in self.posts if not post.opens and post.text]

    @property
    def panel_may_answer(self) -> bool:
        is_answered = any(post.voice == Post.Voice.PANEL for post in self.posts)
        is_asked = self.thread.is_question and bool(self.opening and self.opening.text)
        return is_asked and not is_answered and not self.thread.panel_asked


def with_posts(threads: Iterable[Thread], viewer: User, course_id: int) -> list[ShownThread]:
    """For threads of one course that the viewer may see, in a fixed number of queries."""
    by_id = {thread.pk: thread for thread in threads}
    is_staff, posts = holds(viewer, course_id, Rank.ASSISTANT), {pk: list[ShownPost]() for pk in by_id}
    for post in Post.objects.filter(thread__in=by_id).select_related("author").defer("vector"):
        posts[post.thread_id].append(shown(post, viewer, is_staff=is_staff))
    votes = MeToo.objects.filter(thread__in=by_id).values_list("thread")
    counts = {
        pk: (count, bool(own))
        for pk, count, own in votes.annotate(Count("pk"), own=Count("pk", filter=Q(user=viewer)))
    }
    reported = {*Report.objects.filter(user=viewer).values_list("post", flat=True)}
    return [
        ShownThread(thread, posts[pk], *counts.get(pk, (0, False)), reported) for pk, thread in by_id.items()
    ]
