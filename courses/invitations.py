"""Invite people by address, with an outcome for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.validators import validate_email
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from courses import hooks
from courses.access import Rank, grantable_ranks
from courses.models import Course, Enrolment, Invitation
from courses.sections import section_named
from courses.services import admit
from courses.tasks import queue_due_mail

MAX_ADDRESS_LENGTH = 254
MAX_NAME_LENGTH = 150


class Outcome(models.TextChoices):
    NEW = "new", _("New invitation")
    WAITING = "waiting", _("Already invited")
    MEMBER = "member", _("Already in the course")
    REPEATED = "repeated", _("Repeats an earlier row")
    MISSING = "missing", _("No e-mail address")
    INVALID = "invalid", _("Not an e-mail address")
    LEFT_OUT = "left_out", _("Left out")


@dataclass(frozen=True)
class Person:
    row: int  # in the file, from 1
    email: str
    name: str = ""
    left_out_as: str = ""  # the file's own word for someone who is not a current student
    section: str = ""


@dataclass
class Result:
    person: Person
    outcome: Outcome
    invitation: Invitation | None = None  # only one whose link the inviter may see


def is_address(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= MAX_ADDRESS_LENGTH and text.isprintable()


def preview(*, course: Course, people: Sequence[Person], by: User) -> list[Result]:
    """What inviting would do. It never says whether an address has an account elsewhere on the site."""
    members = set(course.enrolments.filter(user__email_confirmed=True).values_list("user__email", flat=True))
    waiting = {invitation.email: invitation for invitation in standing(course.invitations.all())}
    ranks = grantable_ranks(by, course.pk)
    seen: set[str] = set()
    results = []
    for person in people:
        result = Result(person, _fault(person, seen) or Outcome.NEW)
        if result.outcome == Outcome.NEW:
            seen.add(person.email)
            if person.email in members:
                result.outcome = Outcome.MEMBER
            elif invitation := waiting.get(person.email):
                result = Result(person, Outcome.WAITING, invitation if invitation.rank in ranks else None)
        results.append(result)
    return results


@transaction.atomic
def invite(*, course: Course, people: Sequence[Person], by: User, rank: Rank = Rank.STUDENT) -> list[Result]:
    """Doing it twice changes nothing: a link that still works is kept."""
    Course.objects.select_for_update().get(pk=course.pk)
    if rank not in grantable_ranks(by, course.pk):
        raise PermissionDenied
    results = preview(course=course, people=people, by=by)
    mail_due_at = timezone.now() if settings.RQSM_MAIL_URL else None
    named = cache(partial(section_named, course.pk))
    for result in results:
        email, name = result.person.email, result.person.name[:MAX_NAME_LENGTH]
        is_placed = result.outcome in (Outcome.NEW, Outcome.WAITING, Outcome.MEMBER)
        section = named(result.person.section) if is_placed else None
        if result.outcome == Outcome.NEW:
            course.invitations.filter(email=email).delete()
            result.invitation = course.invitations.create(
                email=email, name=name, rank=rank, section=section, invited_by=by, mail_due_at=mail_due_at
            )
        elif section:
            course.invitations.filter(email=email).update(section=section)
            places = course.enrolments.filter(user__email=email, user__email_confirmed=True)
            places.filter(rank=Rank.STUDENT).update(section=section)
    if any(person.section for person in people):
        hooks.sections_changed.send(Course, course_id=course.pk)
    queue_due_mail(course=course)
    return results


@transaction.atomic
def renew(*, invitation: Invitation, by: User) -> None:
    """Replace the link, and mail the new one where the site sends mail."""
    invitation.delete()
    person = Person(1, invitation.email, invitation.name, section=str(invitation.section or ""))
    invite(course=invitation.course, people=[person], by=by, rank=Rank(invitation.rank))


@transaction.atomic
def accept(*, invitation: Invitation, user: User) -> None:
    taken, _counts = Invitation.objects.filter(pk=invitation.pk, email=user.email).delete()
    if not taken:
        raise PermissionDenied
    user.email_confirmed = True
    user.save(update_fields=["email_confirmed"])
    admit(course=invitation.course, user=user, rank=Rank(invitation.rank), section=invitation.section)


def standing(invitations: models.QuerySet[Invitation]) -> models.QuerySet[Invitation]:
    """Those that can be taken. One to teach lapses when its sender, who saw the link, could not give it."""
    senders = Enrolment.objects.filter(
        course=models.OuterRef("course"), user=models.OuterRef("invited_by"), user__is_active=True
    )
    by_owner = models.Exists(senders.filter(rank=Rank.OWNER))
    by_instructor = models.Exists(senders.filter(rank=Rank.INSTRUCTOR)) & models.Q(rank=Rank.ASSISTANT)
    return invitations.filter(
        by_owner | by_instructor | models.Q(rank=Rank.STUDENT),
        course__archived=False,
        expires_at__gt=timezone.now(),
    )


def _fault(person: Person, seen: set[str]) -> Outcome | None:
    if person.left_out_as:
        return Outcome.LEFT_OUT
    if not is_address(person.email):
        return Outcome.INVALID if person.email else Outcome.MISSING
    return Outcome.REPEATED if person.email in seen else None
