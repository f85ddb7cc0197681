"""The daily job of a linked course: fetch its roster."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from background import leases
from lms import calls, membership
from lms.messages import RosterEntry
from lms.models import ERROR_LENGTH, LinkedCourse

LEASE = timedelta(minutes=10)  # renewed at every page
INTERVAL = timedelta(days=1)
AFTER_FAILURE = timedelta(hours=1)


def due() -> QuerySet[LinkedCourse]:
    live = LinkedCourse.objects.filter(platform__enabled=True, course__archived=False)
    return leases.unheld(live.filter(sync_due_at__lte=timezone.now()))


def claim(linked_id: int) -> LinkedCourse | None:
    linked = due().filter(pk=linked_id).select_related("platform", "course").first()
    return linked if linked and leases.claim(LinkedCourse.objects.filter(pk=linked_id), LEASE) else None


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
    row.update(sync_error=error, sync_due_at=timezone.now() + wait, held_until=None)


def _fetch(linked: LinkedCourse) -> list[RosterEntry]:
    entries = []
    for page in calls.roster_pages(linked.platform, linked.roster_url):
        entries += page
        leases.renew(LinkedCourse.objects.filter(pk=linked.pk), LEASE)
    if not any(entry.is_current for entry in entries):
        raise calls.CallFailed(_("The LMS sent an empty roster, so nobody was removed."))
    return entries
