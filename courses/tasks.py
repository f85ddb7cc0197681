import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from celery import shared_task
from django.conf import settings
from django.core.mail import send_mail
from django.db.models import F, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from courses.models import Invitation, Mailed, Message

logger = logging.getLogger(__name__)
RETRY_AFTER = timedelta(minutes=5)  # far longer than the mail server's timeout, so it serves as a lease
MAX_ATTEMPTS = 5

Row = TypeVar("Row", bound=Mailed)
Letter = tuple[str, str, str]  # its subject, text and address


@shared_task
def mail_invitation(invitation_id: int) -> None:
    def write(invitation: Invitation) -> Letter:
        context = {"invitation": invitation, "link": settings.RQSM_URL + invitation.get_absolute_url()}
        subject = _("Join %(course)s on RQSM") % {"course": invitation.course}
        return subject, render_to_string("courses/email/invitation.txt", context), invitation.email

    _mail(Invitation.objects.filter(pk=invitation_id), write)


@shared_task
def mail_message(message_id: int) -> None:
    def write(message: Message) -> Letter:
        context = {"message": message, "link": settings.RQSM_URL + message.course.get_absolute_url()}
        text = render_to_string("courses/email/message.txt", context)
        return f"{message.course}: {message.subject}", text, message.recipient.email

    _mail(Message.objects.filter(pk=message_id), write)


def _mail(row: QuerySet[Row], write: Callable[[Row], Letter]) -> None:
    now = timezone.now()
    claimed = row.filter(mail_due_at__lte=now).update(
        mail_due_at=now + RETRY_AFTER, mail_attempts=F("mail_attempts") + 1
    )
    if not claimed or not (found := row.first()):
        return
    subject, text, address = write(found)
    try:
        send_mail(" ".join(subject.split()), text, None, [address])
    except (OSError, ValueError) as error:
        logger.error("The mail server did not take a message: %s", error)
        row.filter(mail_attempts__gte=MAX_ATTEMPTS).update(mail_due_at=None)
    else:
        row.update(mail_due_at=None, mailed_at=now)


def queue_due_mail(**rows: Any) -> None:
    """With no filter, this is the sweep."""
    if not settings.RQSM_MAIL_URL:
        return
    for due, task in ((Invitation.objects, mail_invitation), (Message.objects, mail_message)):
        for pk in due.filter(mail_due_at__lte=timezone.now(), **rows).values_list("pk", flat=True):
            task.delay_on_commit(pk)
