from collections.abc import Iterable

from django.conf import settings
from django.utils import timezone

from accounts.models import User
from courses.models import Course, Message
from courses.tasks import queue_due_mail


def send(
    *,
    course: Course,
    to: Iterable[User],
    subject: str,
    text: str,
    sender: User | None = None,
    on_home: bool = True,
) -> None:
    """To each one's home page, and by mail where the site sends mail."""
    now, signature = timezone.now(), str(sender or "")
    Message.objects.bulk_create(
        Message(
            course=course,
            recipient=student,
            sender=signature,
            subject=subject,
            text=text,
            dismissed=not on_home,
            created_at=now,
            mail_due_at=now if settings.RQSM_MAIL_URL and student.is_active else None,
        )
        for student in to
    )
    queue_due_mail(course=course, mail_due_at=now)
