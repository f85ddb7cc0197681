from functools import lru_cache

from django.db.models import F, Q, QuerySet

from courses.models import Course
from roles.defaults import DEFAULT
from roles.models import Panel, PanelVersion
from roles.serialization import from_snapshot
from roles.spec import PanelSpec


@lru_cache(maxsize=256)
def spec_of(panel_version_id: int) -> PanelSpec:
    """A version never changes, so it is read once. Saving a version empties the cache, as ids can recur."""
    return from_snapshot(PanelVersion.objects.values_list("snapshot", flat=True).get(pk=panel_version_id))


def current_spec(panel: Panel) -> PanelSpec:
    assert panel.current_version_id, "A panel is created together with its first version."
    return spec_of(panel.current_version_id)


def panels_for(course: Course | int) -> QuerySet[Panel]:
    """The panels that a course may use, its default first, then its own, then the built-in ones."""
    usable = Panel.objects.filter(Q(course=course) | Q(course=None), retired=False)
    return usable.order_by("-is_default", F("course_id").asc(nulls_last=True), "name", "pk")


def default_panel_for(course: Course | int) -> Panel:
    """The course's own panel that is marked as its default, or else the built-in default."""
    candidates = panels_for(course).filter(Q(is_default=True) | Q(builtin=DEFAULT))
    return candidates.select_related("current_version")[0]
