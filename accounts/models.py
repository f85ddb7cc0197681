import secrets
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

NO_ADDRESS_DOMAIN = "@no-address.invalid"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def no_address() -> str:
    return secrets.token_hex(8) + NO_ADDRESS_DOMAIN


class UserManager(BaseUserManager["User"]):
    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(_("e-mail address"), unique=True)
    email_confirmed = models.BooleanField(
        _("address confirmed"),
        default=True,
        help_text=_("One that they typed themselves needs an invitation or a teacher to confirm it."),
    )
    name = models.CharField(_("name"), max_length=150, blank=True)
    is_active = models.BooleanField(_("active"), default=True)
    is_staff = models.BooleanField(_("may open the admin"), default=False)
    may_teach = models.BooleanField(_("may create courses"), default=False)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    wants_daily_mail = models.BooleanField(_("mail me once a day if I have new replies"), default=False)
    date_joined = models.DateTimeField(_("date joined"), default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")

    def __str__(self) -> str:
        return self.name or self.email

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()
        # Whoever knew the old password may have made a token with it.
        if self.pk and getattr(self, "_password", None) is not None:
            self.api_tokens.all().delete()
        super().save(*args, **kwargs)


class Consent(models.Model):
    """Whether a user's own words may go to a language model. A new provider needs a new answer."""

    user = models.ForeignKey(User, models.CASCADE, related_name="consents")
    provider = models.CharField(max_length=255)  # the host of the model's server
    granted = models.BooleanField()
    decided_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "provider"], name="one_consent_per_provider")]

    def __str__(self) -> str:
        return f"{self.user}, {self.provider}: {self.granted}"


class Identity(models.Model):
    """Who a user is to an LMS or a sign-on provider. This opens the account; an address never does."""

    user = models.ForeignKey(User, models.CASCADE, related_name="identities", verbose_name=_("user"))
    provider = models.CharField(_("provider"), max_length=600)
    subject = models.CharField(_("id at the provider"), max_length=255)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("outside sign-in")
        verbose_name_plural = _("outside sign-ins")
        constraints = [
            models.UniqueConstraint(fields=["provider", "subject"], name="one_account_per_identity"),
            # Otherwise two students could share one account's grades.
            models.UniqueConstraint(fields=["provider", "user"], name="one_identity_per_provider"),
        ]

    def __str__(self) -> str:
        return f"{self.subject} ({self.provider})"


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(_("name"), max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


class CalendarFeed(models.Model):
    """Whoever has its address can read the user's dates, and nothing else."""

    user = models.OneToOneField(User, models.CASCADE, related_name="calendar_feed")
    token = models.CharField(max_length=40, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"Calendar of {self.user}"
