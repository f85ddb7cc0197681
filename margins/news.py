"""New replies in the threads that a user has a part in: for their home page, and for a daily mail."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from courses import messaging
from courses.access import Rank, courses_of
from margins.models import MeToo, NewsMarker, Post, Thread
from margins.seeing import ShownPost, shown, threads_for

MOST_SHOWN, SWEEP_BATCH = 20, 200
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Item:
    thread: Thread
    post: ShownPost


def _replies(user: User, after: int) -> QuerySet[Post]:
    earlier = Post.objects.filter(thread=OuterRef("thread"), author=user, pk__lt=OuterRef("pk"))
    takes_part = Q(Exists(earlier)) | Q(thread__in=MeToo.objects.filter(user=user).values("thread"))
    posts = Post.objects.filter(
        takes_part, pk__gt=after, thread__in=threads_for(user), opens=False, hidden=False, deleted=False
    )
    return posts.exclude(author=user).select_related("author", "thread__reading__course").defer("vector")


def news_for(user: User) -> list[Item]:
    """The oldest first, so that dismissing them loses none."""
    after = NewsMarker.objects.filter(user=user).values_list("dismissed", flat=True).first() or 0
    posts = list(_replies(user, after)[:MOST_SHOWN])
    taught = {*courses_of(user, Rank.ASSISTANT).values_list("pk", flat=True)} if posts else set()
    return [
        Item(post.thread, shown(post, user, is_staff=post.thread.reading.course_id in taught))
        for post in posts
    ]


def dismiss(user: User, through: int) -> None:
    NewsMarker.objects.get_or_create(user=user)
    NewsMarker.objects.filter(user=user, dismissed__lt=through).update(dismissed=through)


def mail_digests() -> None:
    """It counts the replies and quotes none, as a mail cannot be hidden or erased later."""
    if not settings.RQSM_MAIL_URL:
        return
    now = timezone.now()
    wanting = User.objects.filter(wants_daily_mail=True, is_active=True)
    for user in wanting.exclude(news_marker__looked_at__gt=now - DAY)[:SWEEP_BATCH]:
        marker, _created = NewsMarker.objects.get_or_create(user=user)
        posts = list(_replies(user, max(marker.dismissed, marker.mailed)))
        unchanged = NewsMarker.objects.filter(pk=marker.pk, looked_at=marker.looked_at)
        if not unchanged.update(looked_at=now, mailed=posts[-1].pk if posts else marker.mailed):
            continue
        for course in {post.thread.reading.course for post in posts}:
            counts = Counter(post.thread for post in posts if post.thread.reading.course == course)
            lines = [
                ngettext(
                    "%(count)d new reply on “%(reading)s”: %(link)s",
                    "%(count)d new replies on “%(reading)s”: %(link)s",
                    count,
                )
                % {
                    "count": count,
                    "reading": thread.reading,
                    "link": settings.RQSM_URL + thread.get_absolute_url(),
                }
                for thread, count in counts.items()
            ]
            messaging.send(
                course=course, to=[user], subject=_("New replies"), text="\n".join(lines), on_home=False
            )
