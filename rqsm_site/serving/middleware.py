"""What a request meets first: it is logged, and told plainly when the site cannot serve it."""

import errno
import logging
import sys
import time
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.views import defaults
from redis import RedisError

# Machines ask for these every few seconds, often past the proxy.
PROBES = ("/healthz", "/metrics")
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
RETRY_SECONDS = 5
ARRIVED = "rqsm.arrived"
REFUSAL_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"

logger = logging.getLogger(__name__)


def refusal(status: HTTPStatus, heading: str, explanation: str, *, path: str) -> HttpResponse:
    """It needs no database, session or static file, as any of them may be what is missing."""
    if path.startswith("/api/"):
        return JsonResponse({"detail": f"{heading}. {explanation}"}, status=status)
    page = render_to_string("refusal.html", {"heading": heading, "explanation": explanation})
    return HttpResponse(page, status=status, headers={"Content-Security-Policy": REFUSAL_POLICY})


class FrontDoor(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        request.META[ARRIVED] = time.monotonic()
        if request.path not in PROBES and (fault := _fault_of_set_up(request)):
            return refusal(HTTPStatus.BAD_REQUEST, _("This site is not set up yet"), fault, path=request.path)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A browser would then insist on HTTPS for every other server on its own machine.
        if split_domain_port(request.headers.get("Host", ""))[0] in LOOPBACK:
            del response["Strict-Transport-Security"]
        if request.path not in PROBES and not request.path.startswith(settings.STATIC_URL):
            figures = {
                "method": request.method,
                "status": response.status_code,
                "ms": round((time.monotonic() - request.META[ARRIVED]) * 1000),
                "client": request.META.get("REMOTE_ADDR"),
            }
            logger.info("Request", extra={"request": request, "figures": figures})
        return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    limits = {
        "files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        "fields": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
    }
    if isinstance(exception, TooManyFilesSent):
        explanation = _("The site takes up to %(files)s files at once. Nothing was saved: send fewer.")
    elif isinstance(exception, TooManyFieldsSent):
        explanation = _("The site takes up to %(fields)s fields in a form. Nothing was saved.")
    else:
        return defaults.bad_request(request, exception)
    return refusal(HTTPStatus.BAD_REQUEST, _("That is too many"), explanation % limits, path=request.path)


def server_error(request: HttpRequest) -> HttpResponse:
    """The handler for every uncaught exception. It names the causes that are no fault of the code's."""
    error = sys.exception()
    if _is_disk_full(error):
        status, heading = HTTPStatus.INSUFFICIENT_STORAGE, _("The server's disk is full")
        explanation = _("This was not saved. Tell the site's administrator, and then try again.")
    elif isinstance(error, OperationalError | InterfaceError | RedisError):
        status, heading = HTTPStatus.SERVICE_UNAVAILABLE, _("The site is unavailable for a moment")
        explanation = _("What was saved before is safe. Try again in a few seconds.")
    else:
        return defaults.server_error(request)
    response = refusal(status, heading, explanation, path=request.path)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _is_disk_full(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return getattr(error and error.__cause__, "sqlite_errorname", "") in (
        "SQLITE_FULL",
        "SQLITE_IOERR_SHMSIZE",
    )


def _fault_of_set_up(request: HttpRequest) -> str:
    """Where the redirect to HTTPS would lead nowhere, or round in a circle."""
    if request.is_secure() or not settings.SECURE_SSL_REDIRECT:
        return ""
    if not settings.RQSM_URL_IS_SET:
        return _(
            "Set RQSM_URL to the site's public address, such as https://study.example.edu, and put a proxy "
            "that ends TLS in front of it. To try it on this machine, set RQSM_URL=http://localhost:8000 "
            "or run “rqsm demo”."
        )
    if request.headers.get("X-Forwarded-Proto") == "https":
        return _("Add the proxy's address, %(address)s, to RQSM_TRUSTED_PROXIES.") % {
            "address": request.META.get("REMOTE_ADDR")
        }
    return ""
