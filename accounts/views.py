from datetime import timedelta

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import arrivals
from accounts.forms import PreferencesForm, TokenForm
from accounts.models import ApiToken, User
from accounts.queries import consent_of, current_provider
from accounts.resending import REMEMBERED_SECONDS
from accounts.services import set_consent
from accounts.tokens import create_token


class LoginView(allauth.LoginView):
    def get_context_data(self, **kwargs: object) -> dict[str, object]:
        site = {"registration": settings.RQSM_REGISTRATION, "is_empty": not User.objects.exists()}
        return super().get_context_data(**kwargs) | site


@login_not_required
def forgotten_password(request: HttpRequest) -> HttpResponse:
    if settings.RQSM_MAIL_URL:
        return allauth.password_reset(request)
    return render(request, "accounts/no_mail.html")


def preferences(request: HttpRequest) -> HttpResponse:
    user = User.objects.get(pk=request.user.pk or 0)  # a copy, which a form with errors may scribble on
    provider = current_provider()
    initial = {"consent": consent_of(user.pk, provider)}
    form = PreferencesForm(request.POST or None, instance=user, provider=provider, initial=initial)
    if not form.is_valid():
        return render(request, "accounts/preferences.html", {"form": form})
    form.save()
    if (granted := form.cleaned_data.get("consent")) is not None:
        set_consent(user=user, provider=provider, granted=granted)
    messages.success(request, _("Your preferences are saved."))
    return redirect("preferences")


@login_not_required
@never_cache
def connect(request: HttpRequest) -> HttpResponse:
    """A newcomer from an LMS or a sign-on provider signs in to an account of theirs, or takes a new one."""
    arrival, user = arrivals.waiting(request), request.user
    if arrival is None:
        return redirect("home" if user.is_authenticated else "account_login")
    context = {
        "arrival": arrival,
        "taken": arrivals.address_is_taken(arrival.person),
        "owned": arrivals.address_is_owned(arrival.person),
    }
    if "connect" in request.POST and isinstance(user, User):
        if arrivals.connect(person=arrival.person, user=user):
            del request.session[arrivals.SESSION_KEY]
            return redirect(arrival.destination)
        context["refused"] = True
    elif "register" in request.POST and arrival.may_register:
        arrivals.register(person=arrival.person)
        del request.session[arrivals.SESSION_KEY]
        return arrivals.arrive(request, arrival)
    return render(request, "accounts/connect.html", context)


@never_cache
def api_tokens(request: HttpRequest) -> HttpResponse:
    user = User.objects.get(pk=request.user.pk or 0)
    form = TokenForm(request.POST or None)
    secret = ""
    if form.is_valid():
        # The secret of a form that was sent twice was never seen, and cannot be shown again.
        just_now = timezone.now() - timedelta(seconds=REMEMBERED_SECONDS)
        with transaction.atomic():
            User.objects.select_for_update(no_key=True).get(pk=user.pk)
            user.api_tokens.filter(
                name=form.cleaned_data["name"], used_at=None, created_at__gt=just_now
            ).delete()
            secret = create_token(user=user, name=form.cleaned_data["name"])
    context = {"form": form, "secret": secret, "tokens": user.api_tokens.all()}
    return render(request, "accounts/tokens.html", context)


@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(ApiToken, pk=pk, user=request.user.pk).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("api-tokens")
