"""One reminder for each student who has not finished, a day before their own due date."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from courses import messaging
from courses.sections import Cohort
from progress.teaching import overview
from syllabus.models import AssignedReading, Reminder
from syllabus.queries import assignments

NOTICE = timedelta(days=1)


def send_due() -> None:
    now = timezone.now()
    is_near = Q(due_at__range=(now, now + NOTICE)) | Q(exceptions__due_at__range=(now, now + NOTICE))
    near = AssignedReading.objects.filter(
        is_near, reminds=True, reading__archived=False, reading__course__archived=False
    )
    for assigned_id in set(near.values_list("pk", flat=True)):
        _remind(assigned_id)


@transaction.atomic
def _remind(assigned_id: int) -> None:
    # Every worker sweeps.
    found = list(assignments().select_for_update(of=["self"]).filter(pk=assigned_id))
    if not (tasks := [task for task in overview.tasks_for(found) if task.parts]):
        return
    (assigned,), now = found, timezone.now()
    places = Cohort(assigned.course_id).places.exclude(user__in=assigned.reminders.values("student"))
    for standing in overview.work_of(list(places.select_related("user")), tasks):
        (work,), student = standing.work, standing.student
        due_at = work.assigned and work.assigned.due_at
        if work.status not in overview.OWED or not due_at or not now <= due_at <= now + NOTICE:
            continue
        Reminder.objects.create(assigned=assigned, student=student)
        with (
            translation.override(settings.LANGUAGE_CODE),
            timezone.override(student.time_zone or settings.TIME_ZONE),
        ):
            moment = date_format(timezone.localtime(due_at), "D j M, H:i T")
            figures = {
                "work": assigned,
                "moment": moment,
                "covered": work.extent.covered,
                "units": work.extent.units,
            }
            subject = _("Reminder: %(work)s") % figures
            text = (
                _("It is due %(moment)s, and is not finished. Units covered: %(covered)d of %(units)d.")
                % figures
            )
        messaging.send(course=assigned.reading.course, to=[student], subject=subject, text=text)
