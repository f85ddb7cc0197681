from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction

from accounts.models import User
from courses.models import Course
from roles.defaults import builtin_panels
from roles.models import Alignment, Panel, PanelVersion, Role, SectionBonus
from roles.queries import current_spec, panels_for, spec_of
from roles.serialization import from_data, to_data
from roles.spec import PanelSpec, RoleSpec
from roles.tasks import queue_missing


class EditConflict(Exception):
    """Someone saved the panel after this edit began."""

    def __init__(self, latest: PanelVersion) -> None:
        super().__init__(f"The panel is now at version {latest.number}.")
        self.latest = latest


@transaction.atomic
def create_panel(*, spec: PanelSpec, course: Course, author: User | None, note: str = "") -> Panel:
    panel = Panel.objects.create(course=course, name=spec.name)
    save_panel(panel=panel, spec=spec, author=author, note=note)
    return panel


def copy_panel(*, panel: Panel, course: Course, author: User | None, name: str = "", note: str = "") -> Panel:
    """A panel of the course's own, with no history, and not yet its default."""
    spec = current_spec(panel)
    return create_panel(spec=replace(spec, name=name or spec.name), course=course, author=author, note=note)


@transaction.atomic
def save_panel(
    *, panel: Panel, spec: PanelSpec, author: User | None, based_on: int | None = None, note: str = ""
) -> PanelVersion:
    """Store the next version, unless nothing changed. Raises InvalidPanel or EditConflict.

    `based_on` is the number of the version from which the edit began.
    """
    snapshot = to_data(_without_absent_relations(spec))
    spec = from_data(snapshot)
    latest = Panel.objects.select_for_update().get(pk=panel.pk).current_version
    # Checked first, so that a form which is sent twice does not conflict with itself.
    if latest and spec_of(latest.pk) == spec:
        return latest
    if latest and based_on not in (None, latest.number):
        raise EditConflict(latest)

    number = latest.number + 1 if latest else 1
    version = panel.versions.create(number=number, author=author, note=note, snapshot=snapshot)
    spec_of.cache_clear()
    panel.name, panel.description, panel.current_version = spec.name, spec.description, version
    panel.save(update_fields=["name", "description", "current_version"])
    panel.roles.update(retired=True)
    for position, role in enumerate(spec.roles):
        _write_role(panel, role, position)
    # Built-in panels are saved by `migrate`, when no broker need be running. The sweep covers them.
    if not panel.is_builtin:
        queue_missing(course=panel.course_id)
    return version


@transaction.atomic
def make_default(*, panel: Panel) -> None:
    """Use a course's own panel wherever that course chooses no other."""
    course = Course.objects.select_for_update().get(pk=panel.course_id or 0)
    course.panels.update(is_default=False)
    course.panels.filter(pk=panel.pk).update(is_default=True, retired=False)


def allow_switching(*, course: Course, panels: Iterable[Panel]) -> None:
    """Let the course's students switch to these panels, and to none of the others that it has now."""
    course.withheld_panels.set(panels_for(course).exclude(pk__in=[panel.pk for panel in panels]))


def stop_default(*, panel: Panel) -> None:
    Panel.objects.filter(pk=panel.pk).update(is_default=False)


def retire_panel(*, panel: Panel, retired: bool = True) -> None:
    """Stop offering a panel, or offer it again. It is never deleted, since sessions pin its versions."""
    Panel.objects.filter(pk=panel.pk).exclude(retired=retired).update(retired=retired, is_default=False)


@transaction.atomic
def seed_builtin_panels() -> None:
    """Bring the built-in panels level with their data files. A changed file makes a new version."""
    for name, spec in builtin_panels().items():
        panel, _ = Panel.objects.update_or_create(course=None, builtin=name, defaults={"retired": False})
        save_panel(panel=panel, spec=spec, author=None)
    Panel.objects.filter(course=None).exclude(builtin__in=builtin_panels()).update(retired=True)


def _without_absent_relations(spec: PanelSpec) -> PanelSpec:
    """A role that leaves a panel takes the others' relationships with it along."""
    keys = {role.key for role in spec.roles}
    roles = (
        replace(role, relationships={key: value for key, value in role.relationships.items() if key in keys})
        for role in spec.roles
    )
    return replace(spec, roles=tuple(roles))


def _write_role(panel: Panel, spec: RoleSpec, position: int) -> None:
    columns = {name: getattr(spec, name) for name in Role.spec_columns()}
    columns |= {"position": position, "retired": False}
    role, _ = Role.objects.update_or_create(panel=panel, key=spec.key, defaults=columns)
    role.alignment.all().delete()
    role.section_bonuses.all().delete()
    Alignment.objects.bulk_create(
        Alignment(role=role, intent=intent, value=value) for intent, value in spec.alignment.items()
    )
    SectionBonus.objects.bulk_create(
        SectionBonus(role=role, section=section, value=value)
        for section, value in spec.section_bonuses.items()
    )
