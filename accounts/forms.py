from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.services import release_address
from accounts.timezones import known_zones

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PASSWORD_HINT = _("Eight characters or more, and not a common password.")


class SignupForm(allauth.SignupForm):
    name = forms.CharField(
        label=_("Your name"), max_length=150, widget=forms.TextInput({"autocomplete": "name"})
    )
    field_order = ["name", "email", "password1"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = _("E-mail address")
        self.fields["password1"].help_text = PASSWORD_HINT
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        user.name, user.email_confirmed = self.cleaned_data["name"], False
        user.save(update_fields=["name", "email_confirmed"])


def password_field(label: "StrOrPromise") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=PASSWORD_HINT,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class InviteeForm(forms.Form):
    name = SignupForm.base_fields["name"]
    email = forms.EmailField(label=_("E-mail address"), disabled=True)
    password1 = password_field(_("Password"))

    def save(self, request: HttpRequest) -> User:
        given = self.cleaned_data
        release_address(given["email"])
        return User.objects.create_user(given["email"], given["password1"], name=given["name"])


class NewPasswordForm(forms.Form):
    password = password_field(_("New password"))


def zone_choices() -> list[tuple[str, str]]:
    named = [(zone, zone.replace("_", " ")) for zone in sorted(known_zones())]
    return [("", str(_("Take it from this browser"))), *named]


class PreferencesForm(forms.ModelForm):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=zone_choices,
        required=False,
        help_text=_("Every date is shown, and typed, in this zone."),
    )
    consent = forms.TypedChoiceField(
        choices=[(True, _("Yes")), (False, _("No: the panel answers by quoting the reading"))],
        coerce=lambda answer: answer == "True",
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )

    class Meta:
        model = User
        fields = ["name", "time_zone", "wants_daily_mail"]

    def __init__(self, *args: Any, provider: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        question = _("May what you write be sent to the language model at %(provider)s?")
        self.fields["consent"].label = question % {"provider": provider}
        if not provider:
            del self.fields["consent"]
        if not settings.RQSM_MAIL_URL:
            del self.fields["wants_daily_mail"]


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is it for?"), max_length=100)
