"""Keep places in a course level with what the LMS says. An owner's place is never touched."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Max

from accounts import arrivals
from accounts.models import User
from courses.access import Rank, rank_of
from courses.models import Course
from courses.sections import section_named
from courses.services import admit, enrol
from lms.messages import RosterEntry
from lms.models import LinkedCourse, Member


@transaction.atomic
def seat(*, linked: LinkedCourse, subject: str, user: User, rank: Rank, section: str = "") -> bool:
    """True for a new member, or a new section. What was set by hand stays until the LMS gives another."""
    rank = Rank(min(rank, linked.top_rank))
    linked.members.filter(subject=subject).exclude(user=user).delete()
    linked.members.filter(user=user).exclude(subject=subject).delete()
    member, is_new = linked.members.get_or_create(subject=subject, user=user, defaults={"rank": rank})
    if member.rank != rank:
        # Moodle's first launch raises those whom its roster listed as learners.
        is_set_by_hand = (
            rank > member.rank == member.listed_rank and rank_of(user, linked.course_id) > member.rank
        )
        member.rank = rank
        member.save(update_fields=["rank"])
        if not is_set_by_hand:
            _follow_lms(linked.course, user)
    elif is_new or not rank_of(user, linked.course_id):
        admit(course=linked.course, user=user, rank=rank)
    return _place(member, section) or is_new


def _place(member: Member, name: str) -> bool:
    """Failing a name, each of several LMS courses that lead here is a section."""
    linked = member.linked
    name = name or member.section or (linked.title if linked.course.lms_courses.count() > 1 else "")
    if name == member.section or not (section := section_named(linked.course_id, name)):
        return False
    member.section = name
    member.save(update_fields=["section"])
    if member.rank < Rank.INSTRUCTOR:
        admit(course=linked.course, user=member.user, section=section)
    return True


@transaction.atomic
def unseat(*, member: Member) -> None:
    """Their work is kept, and is there again if they come back."""
    member.delete()
    _follow_lms(member.linked.course, member.user)


def _follow_lms(course: Course, user: User) -> None:
    """The highest of their ranks counts, since they may be in several sections."""
    if rank_of(user, course.pk) == Rank.OWNER:
        return
    if rank := Member.objects.filter(linked__course=course, user=user).aggregate(top=Max("rank"))["top"]:
        enrol(course=course, user=user, rank=Rank(rank))
    else:
        course.enrolments.filter(user=user).delete()


def apply_roster(*, linked: LinkedCourse, entries: Sequence[RosterEntry], known: Sequence[Member]) -> None:
    """`known` are the members from before the roster was fetched: one who has joined since is not dropped."""
    by_subject = {member.subject: member for member in known}
    enrolled = set(linked.course.enrolments.values_list("user", flat=True))
    is_alone = linked.course.lms_courses.count() == 1
    for entry in entries:
        if not (entry.is_current and entry.rank):
            continue
        member = by_subject.pop(entry.subject, None)
        # Only a change in the roster moves someone whom a launch has ranked.
        rank = Rank(member.rank) if member and member.listed_rank in (None, entry.rank) else entry.rank
        if (
            member
            and member.listed_rank == entry.rank
            and member.user_id in enrolled
            and (member.section or is_alone)
        ):
            continue
        if user := member.user if member else _account_for(linked, entry):
            seat(linked=linked, subject=entry.subject, user=user, rank=rank)
            linked.members.filter(subject=entry.subject).update(listed_rank=entry.rank)
    for member in by_subject.values():
        unseat(member=member)


def _account_for(linked: LinkedCourse, entry: RosterEntry) -> User | None:
    """None for someone who may have an account already. They say which at their first launch."""
    person = entry.at(linked.platform)
    if user := arrivals.account_of(person):
        return user
    if entry.rank != Rank.STUDENT or arrivals.address_is_taken(person):
        return None
    return arrivals.register(person=person)
