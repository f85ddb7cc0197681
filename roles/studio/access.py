"""Who may open the studio, and which panels they find there. Enrolment decides, not Django's permissions."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from courses.access import Rank, Visitor, courses_of, require_active
from courses.models import Course
from roles.models import Panel


def courses_in_care_of(user: Visitor) -> QuerySet[Course]:
    return Course.objects.all() if user.is_active and user.is_superuser else courses_of(user, Rank.INSTRUCTOR)


def may_enter(user: Visitor) -> bool:
    return user.is_active and (user.is_superuser or courses_in_care_of(user).exists())


def panels_seen_by(user: Visitor) -> QuerySet[Panel]:
    """Their courses' own panels, which they may change, and the built-in ones, which they may copy."""
    return Panel.objects.filter(Q(course__in=courses_in_care_of(user)) | Q(course=None, retired=False))


def require_entry(user: Visitor) -> None:
    if not may_enter(user):
        raise PermissionDenied


def fetch_panel(user: Visitor, pk: int | str, *, to_change: bool = False) -> Panel:
    require_entry(user)
    panels = panels_seen_by(user).select_related("course", "current_version")
    panel = panels.filter(pk=pk).first() if str(pk).isdecimal() else None
    if panel is None:
        raise Http404
    if to_change:
        if panel.course is None:
            raise PermissionDenied(_("Built-in panels are copied, not changed."))
        require_active(panel.course)
    return panel
