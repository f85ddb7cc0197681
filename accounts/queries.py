from allauth.account.models import EmailAddress

from accounts.models import Consent, User


def consent_of(user_id: int, provider: str) -> bool | None:
    """None until the user has answered for this provider."""
    return Consent.objects.filter(user=user_id, provider=provider).values_list("granted", flat=True).first()


def is_verified(user: User) -> bool:
    """Whether the user has shown that they read the mail sent to their address."""
    return EmailAddress.objects.filter(user=user, email=user.email, verified=True).exists()
