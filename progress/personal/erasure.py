from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import hooks
from accounts.models import User
from courses.access import Rank, courses_of
from courses.models import Course, Enrolment, KeptRecord
from documents.sources import discard_unused
from inference.usage import forget_student
from progress.personal.keeping import keep_grades


def courses_to_hand_over(user: User) -> QuerySet[Course]:
    other_owners = Enrolment.objects.filter(rank=Rank.OWNER, user__is_active=True).exclude(user=user)
    return courses_of(user, Rank.OWNER).exclude(pk__in=other_owners.values("course"))


def is_only_administrator(user: User) -> bool:
    others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    return user.is_superuser and not others.exists()


@transaction.atomic
def delete_account(*, user: User) -> None:
    """Raises ValidationError if that would leave a course or the site with nobody in charge."""
    # The lock stops two owners from leaving at once.
    list(courses_of(user, Rank.OWNER).select_for_update(of=["self"]).order_by("pk"))
    if courses_to_hand_over(user).exists():
        raise ValidationError(_("A course needs an owner. Make someone else an owner first."))
    if is_only_administrator(user):
        raise ValidationError(_("The site needs an administrator. Make someone else one first."))
    hooks.deleting.send(User, user=user)
    # In one cascade: sessions and answers restrict the deletion of a private reading unless they go with it.
    user.delete()


def on_deleting(*, user: User, **_hook: object) -> None:
    """An administrator who deletes a kept record's holder releases it."""
    forget_student(user.pk)
    if not KeptRecord.objects.filter(holder=user).exists():
        keep_grades(user)
    transaction.on_commit(discard_unused)
