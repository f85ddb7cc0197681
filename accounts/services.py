from accounts.models import Consent, User


def set_consent(*, user: User, provider: str, granted: bool) -> None:
    Consent.objects.update_or_create(user=user, provider=provider, defaults={"granted": granted})
