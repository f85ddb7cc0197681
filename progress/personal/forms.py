from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from courses.access import signed_in


class DeletionForm(forms.Form):
    """It asks for the password, or for the address from someone who signs in another way."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    email = forms.CharField(label=_("Type your e-mail address to confirm"))

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request, self.user = request, signed_in(request)
        del self.fields["email" if self.user.has_usable_password() else "password"]

    def clean_password(self) -> None:
        # Wrong guesses count against the same limit as at sign-in.
        credentials = {"email": self.user.email, "password": self.cleaned_data["password"]}
        if get_adapter().authenticate(self.request, **credentials) != self.user:
            raise forms.ValidationError(_("That is not your password."))

    def clean_email(self) -> None:
        if self.cleaned_data["email"].lower() != self.user.email:
            raise forms.ValidationError(_("That is not this account's address."))
