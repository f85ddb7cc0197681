from urllib.parse import urlsplit

from django.conf import settings

from accounts.models import Consent


def consent_of(user_id: int, provider: str) -> bool | None:
    """None until the user has answered for this provider."""
    return Consent.objects.filter(user=user_id, provider=provider).values_list("granted", flat=True).first()


def current_provider() -> str:
    """The host of the site's language model; empty when it has none."""
    return urlsplit(settings.RQSM_LLM_BASE_URL).hostname or ""
