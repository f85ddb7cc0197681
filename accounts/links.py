"""Links that set a password, for a site with no mail server. Each works once, and expires."""

import logging

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.urls import reverse

from accounts.models import User

logger = logging.getLogger(__name__)
SALT = "accounts.links"
SECONDS_PER_HOUR = 3600


def hours_valid() -> int:
    return settings.PASSWORD_RESET_TIMEOUT // SECONDS_PER_HOUR


def password_link(*, user: User, issuer: User | None) -> str:
    """The path of a link. With no issuer it comes from the server's command line."""
    logger.warning("A password link for %s was made by %s.", user.email, issuer.email if issuer else "rqsm")
    # Django's token covers the password and the last sign-in, so a change to either spends it.
    claim = [user.pk, issuer.pk if issuer else None, default_token_generator.make_token(user)]
    return reverse("password-link", args=[signing.dumps(claim, salt=SALT)])


def read_link(key: str) -> tuple[User, User | None] | None:
    """The account and the issuer, while the link is good."""
    try:
        user_id, issuer_id, token = signing.loads(key, salt=SALT)
        user = User.objects.get(pk=user_id, is_active=True)
        issuer = User.objects.get(pk=issuer_id, is_active=True) if issuer_id else None
    except (signing.BadSignature, User.DoesNotExist):
        return None
    return (user, issuer) if default_token_generator.check_token(user, token) else None
