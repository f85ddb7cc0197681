"""Single sign-on. allauth speaks OpenID Connect, and accounts.arrivals decides whose account opens."""

import logging
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any, NoReturn
from urllib.parse import quote_plus, urlsplit

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect import views as openid
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import Resolver404, path, resolve, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from requests import RequestException

from accounts import arrivals
from accounts.arrivals import Person
from courses.invitations import standing
from courses.models import Invitation
from courses.services import course_with_code

PROVIDER = "openid_connect"
PROVIDER_ID = "sso"

logger = logging.getLogger(__name__)


class Adapter(DefaultSocialAccountAdapter):
    def list_apps(self, request: HttpRequest, provider: Any = None, client_id: Any = None) -> list[SocialApp]:
        """The one provider that the environment names, if it names one."""
        if not settings.RQSM_OIDC_ISSUER:
            return []
        app = SocialApp(
            provider=PROVIDER,
            provider_id=PROVIDER_ID,
            name=settings.RQSM_OIDC_NAME or urlsplit(settings.RQSM_OIDC_ISSUER).hostname,
            client_id=settings.RQSM_OIDC_CLIENT_ID,
            secret=settings.RQSM_OIDC_CLIENT_SECRET,
            settings={
                "server_url": settings.RQSM_OIDC_ISSUER.rstrip("/"),
                "openid_configuration_overrides": {"issuer": settings.RQSM_OIDC_ISSUER},
                "oauth_pkce_enabled": True,
            },
        )
        return [app]

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> NoReturn:
        """allauth would know a person by subject alone, and so mistake them after a change of issuer."""
        person = _person_in(sociallogin.account.extra_data)
        destination = sociallogin.get_redirect_url(request) or reverse("home")
        arrival = arrivals.Arrival(
            person, sociallogin.provider.name, destination, may_register=_may_register(person, destination)
        )
        raise ImmediateHttpResponse(arrivals.arrive(request, arrival))

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> NoReturn:
        raise ImmediateHttpResponse(_failed(request, details.get("exception")))


class Callback(openid.OpenIDConnectOAuth2Adapter):
    def get_access_token_data(self, request: HttpRequest, app: SocialApp, client: Any, **options: Any) -> Any:
        """A provider lists two ways to take the secret, and then holds each client to one of them."""
        basic = copy(client)
        basic.basic_auth = True
        # RFC 6749, section 2.3.1
        basic.consumer_key, basic.consumer_secret = quote_plus(app.client_id), quote_plus(app.secret)
        with suppress(OAuth2Error):
            return super().get_access_token_data(request, app, basic, **options)
        client.basic_auth = False
        return super().get_access_token_data(request, app, client, **options)


def _callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    if not settings.RQSM_OIDC_ISSUER:
        raise Http404
    return OAuth2CallbackView.adapter_view(Callback(request, provider_id))(request)


def _person_in(answers: dict[str, dict[str, Any]]) -> Person:
    subject, profile = answers.get("id_token", {}).get("sub"), answers["userinfo"]
    if not subject or profile.get("sub") != subject:
        raise OAuth2Error("The ID token is missing, or names someone else than the profile does.")
    claims = answers["id_token"] | profile
    email = "" if claims.get("email_verified") in (False, "false") else claims.get("email") or ""
    return Person(f"oidc:{settings.RQSM_OIDC_ISSUER}", subject, email, claims.get("name") or "")


def _may_register(person: Person, destination: str) -> bool:
    """Only where they could have signed up with a password: the provider may know the whole world."""
    if settings.RQSM_REGISTRATION == "open":
        return True
    try:
        page = resolve(urlsplit(destination).path)
    except Resolver404:
        return False
    if page.view_name == "invitation":
        invited = Invitation.objects.filter(token=page.kwargs["token"], email=arrivals.address_of(person))
        return standing(invited).exists() and not arrivals.address_is_owned(person)
    by_link = page.view_name == "join" and settings.RQSM_REGISTRATION == "link"
    return by_link and course_with_code(page.kwargs["code"]) is not None


def _failed(request: HttpRequest, error: Exception | None) -> HttpResponse:
    if error:
        logger.warning("Single sign-on failed.", exc_info=error)
    messages.error(request, _("Single sign-on did not work. Try again, or tell the site's administrator."))
    return redirect("account_login")


def _explained(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """allauth lets through what goes wrong as it reads the provider's configuration."""

    @login_not_required
    def explaining_failures(request: HttpRequest, provider_id: str) -> HttpResponse:
        try:
            return view(request, provider_id)
        except (RequestException, KeyError) as error:
            return _failed(request, error)

    return explaining_failures


# allauth looks for these names and this argument.
ONE_PROVIDER = {"provider_id": PROVIDER_ID}
urlpatterns = [
    path("", _explained(require_POST(openid.login)), ONE_PROVIDER, name=f"{PROVIDER}_login"),
    path("callback/", _explained(_callback), ONE_PROVIDER, name=f"{PROVIDER}_callback"),
]
