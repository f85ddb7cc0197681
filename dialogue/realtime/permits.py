"""Ask cheaply whether a socket that was let in still would be. It asks before every action."""

from django.conf import settings
from django.contrib.sessions.models import Session as SignIn
from django.db import connection
from django.db.models import Exists
from django.db.models.functions import Now
from django.forms import model_to_dict
from django.http import parse_cookie

from accounts.models import User
from courses import access
from courses.models import Course


class Permit:
    """One query, compiled once: building it costs the ORM ten times what running it costs the database.

    It holds while the sign-in, the account, its place in the course and the course's settings are as they
    were. When it does not, the full check decides.
    """

    def __init__(self, user: User, sign_in: str, course: Course) -> None:
        signed_in = SignIn.objects.filter(pk=sign_in, expire_date__gt=Now())
        unchanged = User.objects.filter(pk=user.pk, is_active=True, password=user.password)
        as_it_was = access.courses_of(user).filter(
            Exists(signed_in), Exists(unchanged), **model_to_dict(course)
        )
        self.statement = as_it_was.order_by().values("pk").query.sql_with_params()

    @classmethod
    def for_cookie(cls, headers: dict[bytes, bytes], user: access.Visitor, course: Course) -> "Permit | None":
        """A token always gets the full check."""
        sign_in = parse_cookie(headers.get(b"cookie", b"").decode("latin-1")).get(
            settings.SESSION_COOKIE_NAME
        )
        if b"authorization" in headers or not sign_in or not isinstance(user, User):
            return None
        return cls(user, sign_in, course)

    def holds(self) -> bool:
        with connection.cursor() as cursor:
            cursor.execute(*self.statement)
            return cursor.fetchone() is not None
