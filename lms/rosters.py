"""The daily job of a linked course: fetch its roster."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from lms import calls, membership
from lms.messages import RosterEntry
from lms.models import ERROR_LENGTH, LinkedCourse

LEASE = timedelta(minutes=10)  # renewed at every page
INTERVAL = timedelta(days=1)
AFTER_FAILURE = timedelta(hours=1)


def due() -> QuerySet[LinkedCourse]:
    now = timezone.now()
    free = Q(sync_held_until=None) | Q(sync_held_until__lt=now)
    return LinkedCourse.objects.filter(
        free, sync_due_at__lte=now, platform__enabled=True, course__archived=False
    )


def claim(linked_id: int) -> LinkedCourse | None:
    now = timezone.now()
    # No join in this filter: PostgreSQL would not test a subquery again after waiting for the row.
    free = LinkedCourse.objects.filter(Q(sync_held_until=None) | Q(sync_held_until__lt=now), pk=linked_id)
    linked = due().filter(pk=linked_id).select_related("platform", "course").first()
    return linked if linked and free.update(sync_held_until=now + LEASE) else None


def sync(linked: LinkedCourse) -> None:
    """A roster that does not arrive whole changes nothing."""
    row = LinkedCourse.objects.filter(pk=linked.pk)
    known = list(linked.members.select_related("user"))
    try:
        if linked.roster_url:
            membership.apply_roster(linked=linked, entries=_fetch(linked), known=known)
            row.update(synced_at=timezone.now())
    except calls.CallFailed as failure:
        error, wait = str(failure)[:ERROR_LENGTH], AFTER_FAILURE
    else:
        error, wait = "", INTERVAL
    row.update(sync_error=error, sync_due_at=timezone.now() + wait, sync_held_until=None)


def _fetch(linked: LinkedCourse) -> list[RosterEntry]:
    entries = []
    for page in calls.roster_pages(linked.platform, linked.roster_url):
        entries += page
        LinkedCourse.objects.filter(pk=linked.pk).update(sync_held_until=timezone.now() + LEASE)
    if not any(entry.is_current for entry in entries):
        raise calls.CallFailed(_("The LMS sent an empty roster, so nobody was removed."))
    return entries
