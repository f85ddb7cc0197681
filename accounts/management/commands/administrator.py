from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.core.validators import validate_email
from django.db import connection

from accounts.links import hours_valid, password_link
from accounts.models import User
from accounts.services import make_administrator


class Command(BaseCommand):
    help = "Make an address an administrator's, and print a link that sets its password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        try:
            validate_email(email)
        except ValidationError:
            raise CommandError(f"{email!r} is not an e-mail address.") from None
        if User._meta.db_table not in connection.introspection.table_names():
            raise CommandError("The site has no database yet. Start it once with `rqsm serve`.")
        link = password_link(user=make_administrator(email=email), issuer=None)
        self.stderr.write(f"Open this link within {hours_valid()} hours to choose a password:", str)
        self.stdout.write(settings.RQSM_URL + link)
