from accounts.models import Consent, User, no_address


def set_consent(*, user: User, provider: str, granted: bool) -> None:
    Consent.objects.update_or_create(user=user, provider=provider, defaults={"granted": granted})


def make_administrator(*, email: str) -> User:
    """Promote the account with this address, or create one that has no password yet."""
    user = User.objects.filter(email=email.lower()).first() or User.objects.create_user(email)
    if not user.is_superuser:
        # Anyone may have registered the address. The rights go to whoever is given the password link.
        user.set_unusable_password()
        user.identities.all().delete()
        user.api_tokens.all().delete()
    user.email_confirmed = user.is_active = user.is_staff = user.is_superuser = True
    user.save()
    return user


def release_address(email: str) -> None:
    """Take it from anyone who has only typed it. allauth's own row for it still signs them in."""
    User.objects.filter(email=email, email_confirmed=False).update(email=no_address())


def on_password_reset(*, user: User, **_hook: object) -> None:
    """The address's owner has claimed the account, which a stranger may have made through an LMS."""
    User.objects.filter(pk=user.pk).update(email_confirmed=True)
    user.identities.all().delete()
