from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from assessment.models import Check
from courses import access
from courses.access import Rank
from courses.models import Course
from courses.services import create_course
from documents.rows import clipped
from lms import membership, tasks
from lms.messages import Message
from lms.models import Grade, LinkedCourse, Platform
from lms.targets import Target

TITLE_LENGTH = 200


def linked_course(platform: Platform, message: Message) -> LinkedCourse | None:
    rows = LinkedCourse.objects.filter(platform=platform, deployment_id=message.deployment_id)
    return rows.filter(context_id=message.context_id).select_related("course").first()


def linkable_by(user: User) -> QuerySet[Course]:
    return access.courses_of(user, Rank.INSTRUCTOR).filter(archived=False)


def may_create(user: User, platform: Platform) -> bool:
    return platform.instructors_create or access.may_teach(user)


@transaction.atomic
def link(*, platform: Platform, message: Message, user: User, course: Course | None) -> LinkedCourse:
    """With no course, it creates one that is named after the LMS's."""
    Platform.objects.select_for_update().get(pk=platform.pk)  # so that a double click links once
    if linked := linked_course(platform, message):
        return linked
    title = clipped(message.context_title.strip() or platform.name, TITLE_LENGTH)
    course = course or create_course(title=title, owner=user)
    return LinkedCourse.objects.create(
        platform=platform,
        deployment_id=message.deployment_id,
        context_id=message.context_id,
        title=title,
        course=course,
        top_rank=min(max(access.grantable_ranks(user, course.pk)), Rank.INSTRUCTOR),
        sync_due_at=timezone.now(),
    )


def let_in(*, linked: LinkedCourse, message: Message, user: User, rank: Rank, target: Target | None) -> None:
    """Enrol whoever launched, and learn from the launch where the roster and the gradebook are."""
    if linked.course.archived:
        return
    if membership.seat(linked=linked, subject=message.subject, user=user, rank=rank, section=message.section):
        tasks.queue_scores(linked.columns.all(), user.pk)
    if message.roster_url and message.roster_url != linked.roster_url:
        LinkedCourse.objects.filter(pk=linked.pk).update(roster_url=message.roster_url)
        _sync_soon(linked)
    if target and message.column_url:
        _keep_column(linked, target, message.column_url)


@transaction.atomic
def _keep_column(linked: LinkedCourse, target: Target, url: str) -> None:
    work: dict[str, Any] = {"graded_check" if isinstance(target, Check) else "assigned": target}
    linked.columns.filter(url=url).exclude(**work).delete()
    column, is_new = linked.columns.get_or_create(url=url, defaults=work)
    if is_new:
        tasks.queue_scores([column])


@transaction.atomic
def sync_now(*, linked: LinkedCourse) -> None:
    """Fetch the roster, and try again every grade that has not arrived."""
    _sync_soon(linked)
    unsent = Grade.objects.filter(column__linked=linked, sent=False)
    unsent.update(due_at=timezone.now(), tries=0)
    for grade_id in unsent.values_list("pk", flat=True):
        tasks.send_grade.delay_on_commit(grade_id)


def _sync_soon(linked: LinkedCourse) -> None:
    LinkedCourse.objects.filter(pk=linked.pk).update(sync_due_at=timezone.now())
    tasks.sync_course.delay_on_commit(linked.pk)
