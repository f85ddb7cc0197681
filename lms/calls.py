"""Every request that the site makes to an LMS."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from typing import Any, Final

import jwt
import requests
from django.core.cache import cache
from django.utils import timezone
from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.grade import Grade as Score
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.service_connector import REQUESTS_USER_AGENT, ServiceConnector

from documents.text import storable
from lms.addresses import origin_of
from lms.keys import registration_with
from lms.messages import RosterEntry, RosterPage
from lms.models import Grade, Platform

TIMEOUT_SECONDS = 10
KEY_SET_SECONDS = 3600
TOKEN_MARGIN_SECONDS = 60
MOST_ROSTER_PAGES = 1000
SCORE_SCOPE: Final = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
FULL_MARKS = 100
COMPLAINT_LENGTH = 200


class CallFailed(Exception):
    """Its text is for an instructor or an administrator."""


class RegisteredHosts(requests.Session):
    """Addresses come in launches, redirects and links to next pages, and all of them pass through here."""

    def __init__(self, platform: Platform) -> None:
        super().__init__()
        self.origins = platform.origins
        self.headers["User-Agent"] = REQUESTS_USER_AGENT

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        origin = origin_of(request.url or "")
        if origin not in self.origins:
            text = _("%(host)s is not among the hosts that the administrator registered for this LMS.")
            raise CallFailed(text % {"host": "{}://{}:{}".format(*origin) if origin else request.url})
        return super().send(request, **options | {"timeout": TIMEOUT_SECONDS})


class Connector(ServiceConnector):
    """The library would share access tokens between all registrations with one issuer."""

    def __init__(self, platform: Platform, session: requests.Session) -> None:
        super().__init__(registration_with(platform), session)
        self.prefix = f"lms-token-{platform.pk}"

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return cache.get(f"{self.prefix}-{scope_key}")

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        cache.set(f"{self.prefix}-{scope_key}", access_token, max(int(expires_in) - TOKEN_MARGIN_SECONDS, 0))

    def make_service_request(self, scopes: Any, url: str, **options: Any) -> Any:
        try:
            return super().make_service_request(scopes, url, **options)
        except LtiServiceException as error:
            if error.response.status_code == HTTPStatus.UNAUTHORIZED:
                cache.delete(f"{self.prefix}-{self._scope_key(scopes)}")
            raise


@contextmanager
def _calling(platform: Platform) -> Iterator[requests.Session]:
    try:
        with RegisteredHosts(platform) as session:
            yield session
    except (LtiServiceException, requests.HTTPError) as error:
        status = getattr(error.response, "status_code", "")
        text = _("The LMS answered with status %(status)s.") % {"status": status}
        raise CallFailed(f"{text} {_complaint(error.response)}".strip()) from error
    except (ValueError, LookupError, TypeError, AttributeError, LtiException, jwt.PyJWTError) as error:
        raise CallFailed(_("The LMS sent an answer that could not be read.")) from error
    except requests.RequestException as error:
        raise CallFailed(_("The LMS could not be reached, or did not answer in time.")) from error


def _complaint(response: requests.Response | None) -> str:
    """Canvas explains itself in JSON, and Moodle in the status line."""
    if response is None:
        return ""
    said = response.text[: 10 * COMPLAINT_LENGTH] or response.reason
    with suppress(ValueError, LookupError, TypeError):
        said = str(response.json()["errors"]["message"])[:COMPLAINT_LENGTH]
    return " ".join(storable(strip_tags(said)).split())[:COMPLAINT_LENGTH]


def public_key(platform: Platform, key_id: str | None) -> Any:
    """Platforms rotate their keys, so a set that lacks this one is fetched again. None if it still does."""
    cache_key = f"lms-keys-{platform.pk}"
    with _calling(platform) as session:
        if key := _key_in(cache.get(cache_key), key_id):
            return key
        response = session.get(platform.keys_url)
        response.raise_for_status()
        key = _key_in(response.json(), key_id)
        cache.set(cache_key, response.json(), KEY_SET_SECONDS)
        return key


def _key_in(key_set: dict[str, Any] | None, key_id: str | None) -> Any:
    keys = jwt.PyJWKSet.from_dict(key_set).keys if key_set else []
    return next((key.key for key in keys if key.key_id == key_id and key.key_type == "RSA"), None)


def roster_pages(platform: Platform, url: str) -> Iterator[list[RosterEntry]]:
    with _calling(platform) as session:
        service = NamesRolesProvisioningService(Connector(platform, session), {})
        for _page in range(MOST_ROSTER_PAGES):
            answer = service.get_nrps_data(url)
            yield RosterPage.model_validate(answer["body"]).members
            # The library misses a link whose rel has no quotes, and a short roster would remove students.
            headers = requests.structures.CaseInsensitiveDict(answer["headers"])
            links = requests.utils.parse_header_links(headers.get("link", ""))
            url = next((link["url"] for link in links if link.get("rel") == "next"), "")
            if not url:
                return
    raise CallFailed(_("The LMS's roster has no last page."))


def send_score(grade: Grade) -> None:
    """Canvas counts each new submission as an attempt, and refuses one when none is left."""
    platform = grade.column.linked.platform
    with _calling(platform) as session:
        service = AssignmentsGradesService(
            Connector(platform, session), {"scope": [SCORE_SCOPE], "lineitem": grade.column.url}
        )
        is_new = bool(grade.done_at and not grade.submitted)
        try:
            service.put_grade(_score(grade, is_new=is_new))
        except LtiServiceException as error:
            if not is_new or error.response.status_code != HTTPStatus.UNPROCESSABLE_ENTITY:
                raise
            service.put_grade(_score(grade, is_new=False))


def _score(grade: Grade, *, is_new: bool) -> Score:
    """No score empties the cell. LTI has no mark for an excused student, so a comment says it."""
    extras: dict[str, Any] = {CANVAS_SUBMISSION: {"new_submission": is_new}}
    if grade.done_at:
        extras["submission"] = {"submittedAt": grade.done_at.isoformat(timespec="milliseconds")}
    score = (
        Score()
        .set_user_id(grade.member.subject)
        .set_activity_progress("Completed")
        .set_grading_progress("FullyGraded")
        .set_timestamp(timezone.now().isoformat(timespec="milliseconds"))
        .set_extra_claims(extras)
    )
    if grade.score is not None:
        score.set_score_given(round(grade.score * FULL_MARKS, 2)).set_score_maximum(FULL_MARKS)
    if grade.excused:
        score.set_comment(_("Excused"))
    return score
