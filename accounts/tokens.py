"""API tokens. Only a digest is kept; a token is 256 random bits, so a slow hash would add nothing."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts.models import ApiToken, User

PREFIX = "rqsm_"  # so that people and secret scanners can tell what it opens
SECRET_BYTES = 32
USE_NOTED_EVERY = timedelta(hours=1)


def create_token(*, user: User, name: str) -> str:
    """The token itself, which cannot be had again."""
    secret = PREFIX + secrets.token_urlsafe(SECRET_BYTES)
    user.api_tokens.create(name=name, digest=_digest(secret))
    return secret


def bearer_in(authorization: str) -> str | None:
    """None for a header of another scheme, such as one that a proxy asked for."""
    scheme, _space, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def user_with(secret: str) -> User | None:
    token = (
        ApiToken.objects.filter(digest=_digest(secret), user__is_active=True).select_related("user").first()
    )
    if token is None:
        return None
    now = timezone.now()
    if not token.used_at or now - token.used_at > USE_NOTED_EVERY:
        ApiToken.objects.filter(pk=token.pk).update(used_at=now)
    return token.user


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
