from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.utils.translation import get_language

from courses.models import Course
from documents.models import Reading
from documents.queries import text_of
from roles.assignment import Queue, Score, assign
from roles.defaults import DEFAULT
from roles.models import Panel, PanelVersion, StoredQueues
from roles.phrases import panel_in
from roles.serialization import from_snapshot
from roles.spec import PanelSpec, RoleSpec


@lru_cache(maxsize=256)
def spec_of(panel_version_id: int, language: str | None = None) -> PanelSpec:
    """As stored, unless a language is given.

    A version never changes, so it is read once. Saving a version empties the cache, as ids can recur.
    """
    if language:
        return panel_in(spec_of(panel_version_id), language)
    return from_snapshot(PanelVersion.objects.values_list("snapshot", flat=True).get(pk=panel_version_id))


def current_spec(panel: Panel) -> PanelSpec:
    return spec_of(panel.version.pk)


def shown_spec(panel: Panel) -> PanelSpec:
    """In the page's language. What is edited, copied or exported is `current_spec`."""
    return spec_of(panel.version.pk, get_language())


def roles_left_out(panel: Panel, spec: PanelSpec) -> list[RoleSpec]:
    """The roles that the panel once had and this spec lacks, as they last stood, newest first."""
    rows = panel.roles.exclude(key__in=[role.key for role in spec.roles]).order_by("-pk")
    return [row.to_spec() for row in rows.prefetch_related("alignment", "section_bonuses")]


def panels_for(course: Course | int) -> QuerySet[Panel]:
    """The panels that a course may use, its default first, then the standard one, its own and the rest."""
    usable = Panel.objects.filter(Q(course=course) | Q(course=None), retired=False)
    builtin_default = Case(When(builtin=DEFAULT, then=0), default=1)
    return usable.order_by("-is_default", builtin_default, F("course_id").asc(nulls_last=True), "name", "pk")


def switchable_panels(course: Course | int) -> QuerySet[Panel]:
    """The panels that a course's students may switch to in a session: any that it has not withheld."""
    return panels_for(course).exclude(withheld_in=course)


def default_panel_for(course: Course | int) -> Panel:
    """The course's own panel that is marked as its default, or else the built-in default."""
    return panels_for(course).select_related("current_version")[0]


def queues_for(panel_version_id: int, reading_version_id: int) -> list[Queue]:
    """Each unit's queue. Nobody waits for a worker: queues that are not stored yet are computed."""
    rows = StoredQueues.objects.filter(panel_version=panel_version_id, reading_version=reading_version_id)
    stored = rows.values_list("scores", flat=True).first()
    if stored is None:
        return assign(text_of(reading_version_id), spec_of(panel_version_id))
    return [tuple(Score(**score) for score in queue) for queue in stored]


def queue_names(course_id: int, version_id: int, **_hook: Any) -> list[list[str]]:
    """The names in each unit's queue, under the course's default panel."""
    panel = default_panel_for(course_id)
    names = {role.key: role.name for role in shown_spec(panel).roles}
    return [[names[score.role] for score in queue] for queue in queues_for(panel.version.pk, version_id)]


def pairs_without_queues(**filters: Any) -> Iterator[tuple[int, int]]:
    """The current versions of each matching reading and each panel of its course that have no queues yet."""
    readings = Reading.objects.filter(archived=False, current_version__isnull=False).filter(**filters)
    stored = StoredQueues.objects.filter(reading_version=OuterRef("current_version"))

    for panel in Panel.objects.filter(course=None, retired=False):
        waiting = readings.filter(~Exists(stored.filter(panel_version=panel.current_version_id)))
        yield from ((panel.version.pk, pk) for pk in waiting.values_list("current_version", flat=True))

    own = readings.filter(course__panels__retired=False).annotate(panel=F("course__panels__current_version"))
    waiting = own.filter(~Exists(stored.filter(panel_version=OuterRef("panel"))))
    yield from waiting.values_list("panel", "current_version")
