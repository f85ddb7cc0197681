"""What an LMS says, in a launch or a roster, checked and reduced to what the site uses."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import AliasPath, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from accounts.arrivals import Person
from courses.access import Rank
from courses.models import SECTION_NAME_LENGTH
from documents.text import storable
from lms.models import ID_LENGTH, URL_LENGTH, Platform

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TEACHING_ROLES = {"Instructor", "ContentDeveloper", "Administrator"}
NAMES = TypeAdapter(list[str])


def _text(value: object) -> str:
    """Platforms send null for what they withhold, and some send numbers as numbers."""
    return "" if value is None else storable(str(value))


def _section(value: object) -> str:
    """A name, or the first in Canvas's list of them. A variable that was not filled in names none."""
    with suppress(ValidationError):
        value = next(
            iter(NAMES.validate_json(value) if isinstance(value, str) else NAMES.validate_python(value)), ""
        )
    return "" if _text(value).startswith("$") else _text(value)[:SECTION_NAME_LENGTH]


Text = Annotated[str, BeforeValidator(_text)]
Url = Annotated[Text, Field(max_length=URL_LENGTH)]
Id = Annotated[str, Field(min_length=1, max_length=ID_LENGTH, pattern=r"^[^\x00]+$")]


class Someone(BaseModel):
    model_config = ConfigDict(validate_by_name=True, coerce_numbers_to_str=True)

    subject: Id
    roles: list[Text]
    email: Text = ""
    name: Text = ""
    given_name: Text = ""
    family_name: Text = ""

    @property
    def rank(self) -> Rank | None:
        """Only roles in the course count: an instructor at the institution may be a student in this one."""
        roles = {role.removeprefix(f"{MEMBERSHIP}#") for role in self.roles}
        # An assistant's role comes together with the Instructor role that it narrows.
        assisting = (f"{MEMBERSHIP}/Instructor#TeachingAssistant", "TeachingAssistant")
        if any(role.startswith(assisting) for role in roles):
            return Rank.ASSISTANT
        if roles & TEACHING_ROLES:
            return Rank.INSTRUCTOR
        return Rank.STUDENT if "Learner" in roles else None

    def at(self, platform: Platform) -> Person:
        name = self.name or f"{self.given_name} {self.family_name}".strip()
        return Person(platform.provider, self.subject, self.email, name)


class RosterEntry(Someone):
    subject: Id = Field(validation_alias="user_id")
    status: Text = ""

    @property
    def is_current(self) -> bool:
        return self.status in ("", "Active") and self.rank is not None


class RosterPage(BaseModel):
    members: list[RosterEntry]


class Message(Someone):
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        validation_alias=f"{CORE}message_type"
    )
    version: Literal["1.3.0"] = Field(validation_alias=f"{CORE}version")
    subject: Id = Field(validation_alias="sub")
    roles: list[Text] = Field(validation_alias=f"{CORE}roles")
    deployment_id: Id = Field(validation_alias=f"{CORE}deployment_id")
    context_id: Id = Field(validation_alias=AliasPath(f"{CORE}context", "id"))
    context_title: Text = Field("", validation_alias=AliasPath(f"{CORE}context", "title"))
    target: Text = Field("", validation_alias=AliasPath(f"{CORE}custom", "rqsm_target"))
    section: Annotated[str, BeforeValidator(_section)] = Field(
        "", validation_alias=AliasPath(f"{CORE}custom", "rqsm_section")
    )
    roster_url: Url = Field("", validation_alias=AliasPath(ROSTER, "context_memberships_url"))
    column_url: Url = Field("", validation_alias=AliasPath(GRADES, "lineitem"))
    return_url: Text = Field("", validation_alias=AliasPath(DEEP_LINKING, "deep_link_return_url"))
    return_data: Any = Field(None, validation_alias=AliasPath(DEEP_LINKING, "data"))

    @property
    def is_deep_linking(self) -> bool:
        return self.kind == "LtiDeepLinkingRequest"
