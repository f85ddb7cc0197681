"""The small group that a student posts to."""

from collections import defaultdict

from django.db import transaction
from django.db.models import Count, Q

from accounts.models import User
from courses.access import Rank
from courses.models import Course, Enrolment, Section
from margins.models import Arrangement, Group

CROWDED = 1.5  # times the size that was asked for


def arrangement_of(course: Course) -> Arrangement:
    return Arrangement.objects.filter(course=course).first() or Arrangement(course=course)


@transaction.atomic
def rearrange(arrangement: Arrangement) -> None:
    """New groups are made afresh, so that nobody comes to see what was posted for others."""
    before = arrangement_of(arrangement.course)
    if (before.by_section, before.group_size) != (arrangement.by_section, arrangement.group_size):
        arrangement.course.margin_groups.update(current=False)
    arrangement.save()


def group_of(user: User, course: Course) -> Group | Section | None:
    """None for the staff, and for a student in no section where sections are the groups."""
    place = (
        Enrolment.objects.filter(course=course, user=user, rank=Rank.STUDENT)
        .select_related("section")
        .first()
    )
    arrangement = arrangement_of(course)
    if not place or arrangement.by_section:
        return place.section if place else None
    own = course.margin_groups.filter(current=True, members=user)
    if not own.exists() and not course.archived:
        _seat_everyone(course, arrangement.group_size)
    return own.first()


@transaction.atomic
def _seat_everyone(course: Course, size: int) -> None:
    """A few latecomers join the smallest groups, since one of their own would be silent.

    Where even the smallest is crowded, its members are seated afresh with them.
    """
    Course.objects.select_for_update(no_key=True).get(pk=course.pk)
    students = course.enrolments.filter(rank=Rank.STUDENT)
    current = course.margin_groups.filter(current=True)
    sizes: dict[Group, int] = {
        group: group.size
        for group in current.annotate(size=Count("members", filter=Q(members__in=students.values("user"))))
    }
    if sizes and sizes[smallest := min(sizes, key=sizes.__getitem__)] >= CROWDED * size:
        current.filter(pk=smallest.pk).update(current=False)
        del sizes[smallest]
    waiting = list(
        students.exclude(user__margin_groups__in=current).order_by("pk").values_list("user", flat=True)
    )
    wanted = max(round((sum(sizes.values()) + len(waiting)) / size), 1)
    for _ in range(min(wanted - len(sizes), len(waiting) // max(size // 2, 2) if sizes else len(waiting))):
        sizes[course.margin_groups.create()] = 0
    seats = defaultdict(list)
    for user_id in waiting:
        smallest = min(sizes, key=lambda group: (sizes[group], group.pk))
        sizes[smallest] += 1
        seats[smallest].append(user_id)
    for group, user_ids in seats.items():
        group.members.add(*user_ids)
