"""Who may use each route. tests/test_access.py fails on a route that has no line here.

    "url-name": see(WHO, "row")       a page; "row" is the entry of `build_world` that fills its `pk`
    "url-name": change(WHO, "row")    it takes a POST too, which an archived course must refuse
    "url-name": send(WHO, "row")      it takes a POST too, whether or not the course is archived

Other arguments of a route come from the entry of `build_world` with the same name, or from keywords.
A name may hold `*`. The first line that matches counts.
"""

from dataclasses import dataclass, field
from functools import partial

from django.contrib.contenttypes.models import ContentType
from django.utils import timezone

from accounts.links import password_link
from accounts.models import CalendarFeed, User
from courses import invitations
from courses.services import set_joining
from dialogue.engine import events
from dialogue.sessions import services as sessions
from dialogue.sessions import tracks
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from documents import held
from documents.figures import listed
from documents.parsers.document import Block, BlockKind, Picture
from documents.parsers.pictures import REGION
from documents.queries import text_of
from documents.services import add_reading
from lms.models import Platform
from margins.places import selected
from margins.posting import open_thread
from progress.teaching import experiments
from roles.queries import default_panel_for
from roles.services import copy_panel
from syllabus.models import AssignedReading
from tests.assessment.papers import one_of_each
from tests.documents.samples import BEES, pdf

# The outsider is in no course, the rival teaches another, and the administrator is not enrolled.
NOBODY = frozenset()
ADMINISTRATOR = frozenset({"administrator"})
OWNER = frozenset({"owner"})
INSTRUCTORS = OWNER | {"co-instructor"}
TEACHERS = INSTRUCTORS | {"assistant"}
STUDENT = frozenset({"student"})  # whose session it is
MEMBERS = TEACHERS | STUDENT
STAFF = INSTRUCTORS | ADMINISTRATOR | {"rival"}
SIGNED_IN = MEMBERS | STAFF | {"outsider"}
ANYONE = SIGNED_IN | {"anonymous"}


@dataclass(frozen=True)
class Rule:
    methods: tuple[str, ...]
    frozen_by_archiving: bool
    who: frozenset[str]
    row: str = ""
    arguments: dict = field(default_factory=dict)
    query: str = ""  # may name entries of the world in braces


def rule(methods, frozen_by_archiving, who, row="", query="", **arguments):
    return Rule(methods, frozen_by_archiving, frozenset(who), row, arguments, query)


see = partial(rule, ("GET",), False)
send = partial(rule, ("GET", "POST"), False)
change = partial(rule, ("GET", "POST"), True)

RULES = {
    "healthz": see(ANYONE),
    "metrics": see(NOBODY),  # it takes a token of its own
    # Accounts
    "account_change_password": send(SIGNED_IN),
    "account_set_password": send(SIGNED_IN),
    "account_reset_password_from_key": send(ANYONE, uidb36="0", key="wrong"),
    "account_*": send(ANYONE),
    "openid_connect_*": send(NOBODY),  # until a provider is configured
    "preferences": send(SIGNED_IN),
    "password-link-make": send(INSTRUCTORS | ADMINISTRATOR, "user"),
    "password-link": send(ANYONE, key="{password_key}"),
    # Courses and people
    "home": see(SIGNED_IN),
    "course": see(MEMBERS, "course"),
    "course-new": send(OWNER | ADMINISTRATOR),
    "course-copy": send(OWNER, "course"),
    "course-settings": change(INSTRUCTORS, "course"),
    "course-archive": send(OWNER, "course"),
    "course-people": see(TEACHERS, "course"),
    "course-code": change(INSTRUCTORS, "course"),
    "course-confirm": change(INSTRUCTORS, "course"),
    "course-invite": change(INSTRUCTORS, "course"),
    "course-links": see(INSTRUCTORS, "course"),
    "course-section-new": change(INSTRUCTORS, "course"),
    "course-section": change(INSTRUCTORS, "section"),
    "message-dismiss": send(STUDENT, "message"),
    "calendar": send(SIGNED_IN),
    "calendar-feed": see(ANYONE, token="{calendar_token}"),  # its address is the secret
    "member": change(INSTRUCTORS, "enrolment"),
    "invitation-change": change(INSTRUCTORS, "invitation"),
    "invitation": change({"anonymous", "outsider"}),  # it is addressed to the outsider
    "enter-code": send(ANYONE),
    "join": change(ANYONE),
    # Readings
    "reading-upload": change(INSTRUCTORS, "course"),
    "upload-progress": see(OWNER, "upload"),
    "upload-password": change(OWNER, "upload"),
    "upload-changes": change(OWNER, "upload"),
    "reading-open": change(INSTRUCTORS, "reading"),
    "upload-remove": send(OWNER, "upload"),
    "reading-review": see(TEACHERS, "reading"),
    "reading-unit": see(TEACHERS, "reading"),
    "reading-replace": change(INSTRUCTORS, "reading"),
    "reading-archive": change(INSTRUCTORS, "reading"),
    "reading-delete": change(INSTRUCTORS, "reading"),
    "reading-retitle": change(INSTRUCTORS, "reading"),
    "reading-restore": change(INSTRUCTORS, "reading", earlier=1),
    "unit-*": change(INSTRUCTORS, "reading"),
    "reading-file": see(MEMBERS, "version"),
    "reading-page-image": see(MEMBERS, "version", page=1),
    "reading-page-boxes": see(MEMBERS, "version", page=1),
    "reading-figure": see(MEMBERS, "version", number=0),
    # Assignments and sessions
    "assignment-new": change(INSTRUCTORS, "reading"),
    "assignment-edit": change(INSTRUCTORS, "assigned"),
    "assignment-withdraw": change(INSTRUCTORS, "assigned"),
    "assignment-exceptions": change(INSTRUCTORS, "assigned"),
    "assignment": see(MEMBERS, "assigned"),
    "study-credit": change(STUDENT, "session"),
    "study-reading": send(MEMBERS, "reading"),
    "study-assigned": change(MEMBERS, "assigned"),
    "rehearse": change(TEACHERS, "reading"),
    "study": see(STUDENT, "session"),
    "study-beside": see(STUDENT, "session"),
    "study-widen": change(STUDENT, "session"),
    "discuss-answer": change(STUDENT, "answer"),
    "tutor": change(STUDENT, "attempt"),
    "study-text": see(STUDENT, "session", position=0),
    "study-outline": see(STUDENT, "session"),
    "study-why": see(STUDENT, "session"),
    "study-options": see(STUDENT, "session"),
    "study-notebook": change(STUDENT, "session"),
    "study-tracks": change(STUDENT, "session"),
    "track-conclusion": see(STUDENT, "session"),
    "track-close": change(STUDENT, "session"),
    "study-voice": see(STUDENT, "session"),
    "study-consent": send(STUDENT, "session"),
    "study-socket": see(STUDENT, "session"),
    "prepared-turns": change(INSTRUCTORS, "reading"),
    "course-flags": see(TEACHERS, "course"),
    "assignment-aims": change(INSTRUCTORS, "assigned"),
    "guiding-answer": change(MEMBERS, "guiding"),
    # Margins. Which threads each member sees is in tests/margins/test_seeing.py.
    "read": see(MEMBERS, "reading"),
    "read-text": see(MEMBERS, "version", position=0),
    "margins": see(MEMBERS, "version"),
    "margins-add": change(MEMBERS, "version"),
    "margins-like": send(MEMBERS, "version"),
    "margins-socket": see(MEMBERS, "reading"),
    "thread": change(MEMBERS, "thread"),
    "mark": change(STUDENT, "mark"),
    "unpin": change(TEACHERS, "pin"),
    "ask-instructor": change(STUDENT, "session", cue="{reply}"),
    "replies-dismiss": send(SIGNED_IN),
    "reading-notes": change(MEMBERS, "reading"),
    "reading-notes-markdown": see(MEMBERS, "reading"),
    "course-inbox": change(TEACHERS, "course"),
    "course-margins": change(INSTRUCTORS, "course"),
    # Checks
    "question-bank": change(INSTRUCTORS, "reading"),
    "question-new": change(INSTRUCTORS, "reading"),
    "question-edit": change(INSTRUCTORS, "question"),
    "question-mark-again": change(INSTRUCTORS, "question"),
    "question-exchange": change(INSTRUCTORS, "reading"),
    "question-export": see(INSTRUCTORS, "reading", form="qti"),
    "course-checks": see(MEMBERS, "course"),
    "check": see(MEMBERS, "check"),
    "check-new": change(INSTRUCTORS, "course"),
    "check-start": change(MEMBERS, "check"),
    "check-*": change(INSTRUCTORS, "check"),
    "quick-check": change(MEMBERS, "reading"),
    "exam-new": change(MEMBERS, "course"),
    "section-question": see(MEMBERS, "version", first=0, last=0),
    "section-answer": change(MEMBERS, "question"),
    "attempt": change(STUDENT, "attempt"),
    "attempt-results": see(STUDENT, "attempt"),
    "attempt-retake": change(STUDENT, "attempt"),
    "attempt-work": see(TEACHERS, "attempt"),
    "answer-result": see(STUDENT, "answer"),
    "attempt-save": change(STUDENT, "attempt"),
    "answer-self-mark": change(STUDENT, "answer"),
    "answer-review": change(STUDENT, "answer"),
    "answer-mark": change(TEACHERS, "course"),
    "marking-sure": change(TEACHERS, "course"),
    "kept-record": send(INSTRUCTORS, "course"),
    "marking-queue": see(TEACHERS, "course"),
    # A student's progress
    "course-progress": see(MEMBERS, "course"),
    "course-privacy": see(MEMBERS, "course"),
    "course-transcripts": see(MEMBERS, "course"),
    "study-guide": see(STUDENT, "session"),
    "study-recap": see(STUDENT, "session"),
    "transcript*": see(STUDENT, "session"),  # the course does not share them
    "cards*": see(SIGNED_IN),
    "card-save": change(STUDENT, "session"),
    "card-*": change(STUDENT, "card"),
    "your-*": send(SIGNED_IN),
    # The LMS. Its signature is what counts on the routes that are open to anyone: see tests/lms.
    "lti-land": send(NOBODY, pk=0),
    "lti-*": send(ANYONE, ticket="wrong"),
    "course-lms": see(INSTRUCTORS, "course"),
    "lms-course-change": change(INSTRUCTORS, "lms_course"),
    "admin:lms_platform_delete": send(NOBODY, "platform"),
    "admin:lms_platform_*": send(ADMINISTRATOR, "platform"),
    "admin:accounts_identity_add": send(NOBODY),
    "admin:accounts_identity_*": send(ADMINISTRATOR, "identity"),
    # The API. Where a route also takes a method for fewer people, tests/api checks that one.
    "api-tokens": send(SIGNED_IN),
    "api-token-revoke": send(STUDENT, "api_token"),
    "api-*": see(ANYONE),
    "v1:courses": see(SIGNED_IN),
    "v1:course": see(MEMBERS, "course"),
    "v1:enrolments": see(TEACHERS, "course"),
    "v1:enrolment": rule(("PUT", "DELETE"), False, INSTRUCTORS, "enrolment"),
    "v1:invitations": change(INSTRUCTORS, "course"),
    "v1:invitation": rule(("DELETE",), False, INSTRUCTORS, "invitation"),
    "v1:uploads": change(INSTRUCTORS, "course"),
    "v1:upload": see(OWNER, "upload"),
    "v1:readings": see(MEMBERS, "course"),
    "v1:reading": see(MEMBERS, "reading"),
    "v1:units": see(MEMBERS, "reading"),
    "v1:assigned-readings": rule(("GET",), True, MEMBERS, "course"),
    "v1:assigned-reading": see(MEMBERS, "assigned"),
    "v1:guiding-*": see(MEMBERS, "assigned"),
    "v1:threads": see(MEMBERS, "reading"),
    "v1:marks": see(MEMBERS, "reading"),
    "v1:panels": see(INSTRUCTORS, "course"),
    "v1:roles": see(INSTRUCTORS | ADMINISTRATOR, "panel"),
    "v1:study-reading": send(MEMBERS, "reading"),
    "v1:study-assigned": change(MEMBERS, "assigned"),
    "v1:sessions": see(MEMBERS, "course"),
    "v1:session": see(STUDENT, "session"),
    "v1:transcript": see(STUDENT, "session"),
    "v1:attempts": see(MEMBERS, "course"),
    "v1:answers": see(MEMBERS, "attempt"),
    "v1:progress": see(MEMBERS, "course"),
    "v1:gradebook": see(MEMBERS, "course"),
    "v1:unknown": send(NOBODY),
    # The class
    "class-assignment": rule(("GET",), True, TEACHERS, "course"),  # instructors alone may write from it
    "class-*": see(TEACHERS, "course"),
    "experiment": see(TEACHERS, "course"),
    "experiment-*": change(INSTRUCTORS, "course"),
    # The role studio
    "panel-preview": send(INSTRUCTORS | ADMINISTRATOR, "panel"),
    "admin:roles_*_delete": send(NOBODY, "panel"),
    "admin:roles_*_changelist": send(STAFF),
    "admin:roles_panel_add": send(STAFF),
    "admin:roles_panel_import": send(STAFF),
    "admin:roles_panel_switching": send(STAFF),
    "admin:roles_panel_export": see(INSTRUCTORS | ADMINISTRATOR, "panel"),
    "admin:roles_panel_history": see(INSTRUCTORS | ADMINISTRATOR, "panel"),
    "admin:roles_panel_change": change(INSTRUCTORS | ADMINISTRATOR, "panel"),
    "admin:roles_panel_restore": change(INSTRUCTORS | ADMINISTRATOR, "panel"),
    "admin:roles_role_add": send(NOBODY),
    "admin:roles_role_*": see(INSTRUCTORS | ADMINISTRATOR, "role"),
    # The rest of the admin
    "admin:accounts_user_*": send(ADMINISTRATOR, "user"),
    "admin:courses_course_*": send(ADMINISTRATOR, "course"),
    "admin:documents_*_add": send(NOBODY),
    "admin:documents_reading_*": send(ADMINISTRATOR, "reading"),
    "admin:documents_upload_change": see(ADMINISTRATOR, "upload"),
    "admin:documents_upload_*": send(ADMINISTRATOR, "upload"),
    "admin:inference_modelcall_changelist": see(ADMINISTRATOR),
    "admin:inference_modelcall_*": send(NOBODY, object_id=0),
    "admin:autocomplete": see(ADMINISTRATOR, query="app_label=courses&model_name=enrolment&field_name=user"),
    "admin:app_list": see(ADMINISTRATOR, app_label="accounts"),
    "admin:view_on_site": see(STAFF, "course"),  # it only redirects, to a page with a rule of its own
    "admin:index": see(STAFF),
    "admin:jsi18n": see(STAFF),
    "admin:login": see(STAFF),
    "admin:logout": send(STAFF),
    "admin:password_change": send(STAFF),
    "admin:password_change_done": see(STAFF),
}


def build_world(course, people, commit):
    """One of everything in the course, as the values that routes take."""
    owner, student = people["owner"], people["student"]
    with commit():
        upload = add_reading(course=course, user=owner, file=pdf(), opens=True)
    reading = course.readings.get()
    reading.version.source.figures = listed(
        [Block(BlockKind.PARAGRAPH, BEES, pictures=(Picture(f"{REGION}1 0 0 0 99 99"),))]
    )
    reading.version.source.save()
    held._load.cache_clear()
    unit = text_of(reading.version.pk).units[0]
    panel = copy_panel(panel=default_panel_for(course), course=course, author=owner)
    session = open_session(student=student, reading=reading)
    cue = sessions.append(session_id=session.pk, event=events.Continued(), holder="test").state.speaking
    sessions.append_from_floor(session_id=session.pk, event=events.Spoke(cue, ()), holder="test")
    sessions.append(session_id=session.pk, event=events.MessageSent("Why?"), holder="test")
    heard = events.MessageHeard(LiveSession.load(session.pk).state.inbox[0].number, "other", 0.0)
    reply = sessions.append_from_floor(session_id=session.pk, event=heard, holder="test").state.speaking
    sessions.append_from_floor(session_id=session.pk, event=events.Spoke(reply, ()), holder="test")
    invited = invitations.Person(1, people["outsider"].email)
    invitation = invitations.invite(course=course, people=[invited], by=owner)[0].invitation
    set_joining(course=course, allowed=True)
    forgetful = User.objects.create_user("forgetful@example.org")
    platform = Platform.objects.create(name="Campus", issuer="campus")
    linked = course.lms_courses.create(platform=platform, top_rank=30, sync_due_at=timezone.now())
    assigned = AssignedReading.objects.create(reading=reading)
    text = text_of(reading.version.pk)
    place = selected(text, *[next(iter(text.anchored.values())).id] * 2)
    thread = open_thread(user=student, reading=reading, place=place, text="Why?", audience="staff")
    return {
        "course": course.pk,
        "experiment": experiments.start(course=course, factor="context", values=["excerpt", "whole"]).pk,
        "user": student.pk,
        "enrolment": student.enrolments.get().pk,
        "invitation": invitation.pk,
        "upload": upload.pk,
        "reading": reading.pk,
        "version": reading.version.pk,
        "assigned": assigned.pk,
        "section": course.sections.create(name="Tuesday").pk,
        "message": course.messages.create(recipient=student, subject="Tides", text="Read on.").pk,
        "calendar_token": CalendarFeed.objects.create(user=student).token,
        "panel": panel.pk,
        "role": panel.roles.first().pk,
        "session": session.pk,
        "track": tracks.fork_after(session=session, cue=cue.number).pk,
        **one_of_each(reading, student),
        "record": course.kept_records.create(holder=User.objects.create_user("gone@deleted.invalid")).pk,
        "card": student.cards.create(reading=reading, origin=1, front="A tide", back="A bulge").pk,
        "api_token": student.api_tokens.create(name="Script", digest="0").pk,
        "platform": platform.pk,
        "lms_course": linked.pk,
        "identity": forgetful.identities.create(provider=platform.provider, subject="1").pk,
        "cue": cue.number,
        "reply": reply.number,
        "number": 1,
        "key": unit.id,
        "thread": thread.pk,
        "mark": reading.marks.create(user=student, **place).pk,
        "pin": reading.pins.create(anchor=place["anchor"], text="Skim this.").pk,
        "guiding": assigned.guiding_questions.create(anchor=place["anchor"], text="Why?").pk,
        "token": invitation.token,
        "code": course.join_code,
        "password_key": password_link(user=forgetful, issuer=None).split("/")[-2],
        "content_type_id": ContentType.objects.get_for_model(course).pk,
    }
