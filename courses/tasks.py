import logging
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.conf import settings
from django.core.mail import send_mail
from django.db.models import F
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from courses.models import Invitation

logger = logging.getLogger(__name__)
RETRY_AFTER = timedelta(minutes=5)  # far longer than the mail server's timeout, so it serves as a lease
MAX_ATTEMPTS = 5


@shared_task
def mail_invitation(invitation_id: int) -> None:
    now, row = timezone.now(), Invitation.objects.filter(pk=invitation_id)
    claimed = row.filter(mail_due_at__lte=now).update(
        mail_due_at=now + RETRY_AFTER, mail_attempts=F("mail_attempts") + 1
    )
    invitation = row.select_related("course", "invited_by").first()
    if not claimed or not invitation:
        return
    subject = _("Join %(course)s on RQSM") % {"course": " ".join(invitation.course.title.split())}
    context = {"invitation": invitation, "link": settings.RQSM_URL + invitation.get_absolute_url()}
    try:
        send_mail(
            subject, render_to_string("courses/email/invitation.txt", context), None, [invitation.email]
        )
    except (OSError, ValueError) as error:
        logger.error("The mail server did not take an invitation: %s", error)
        row.filter(mail_attempts__gte=MAX_ATTEMPTS).update(mail_due_at=None)
    else:
        row.update(mail_due_at=None, mailed_at=now)


def queue_due_mail(**invitations: Any) -> None:
    """With no filter, this is the sweep."""
    if settings.RQSM_MAIL_URL:
        due = Invitation.objects.filter(mail_due_at__lte=timezone.now(), **invitations)
        for pk in due.values_list("pk", flat=True):
            mail_invitation.delay_on_commit(pk)
