"""Speak to a session through the services, or through its socket."""

import json
from contextlib import contextmanager

from django.conf import settings
from websockets.sync.client import connect

from accounts.models import User
from accounts.services import set_consent
from courses.services import enrol
from dialogue.floor import actions, conversation
from dialogue.sessions import queries, transcript
from dialogue.sessions.live import LiveSession
from dialogue.sessions.services import start_session
from tests.site import WAIT_SECONDS, session_cookie

DEFINITION = "A correlation is a tendency of two quantities to vary together."
FALSE_CLAIM = "A correlation is not a tendency of two quantities to vary together."


def said(session):
    """Everything that the panel has said."""
    entries = transcript.entries(LiveSession.load(session.pk), queries.numbered(session.events.all()))
    return [entry for entry in entries if isinstance(entry, transcript.RoleEntry)]


def do(session, action):
    conversation.act(session_id=session.pk, event=action.event(LiveSession.load(session.pk)))
    return (said(session) or [None])[-1]


def go(session, times=1):
    return [do(session, actions.Continue()) for _ in range(times)][-1]


def say(session, text, **options):
    return do(session, actions.Say(text=text, **options))


def classmate(reading, **options):
    """A new student's session."""
    user = User.objects.create_user(f"classmate{User.objects.count()}@example.org")
    return start_session(student=enrol(course=reading.course, user=user).user, reading=reading, **options)


def agree(student, granted=True):
    set_consent(user=student, provider="127.0.0.1", granted=granted)


class Tab:
    def __init__(self, socket):
        self.socket, self.frames, self.entries = socket, [], {}

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def until(self, wanted):
        while True:
            frame = json.loads(self.socket.recv(WAIT_SECONDS))
            self.frames.append(frame)
            self.entries |= {entry["order"]: entry for entry in frame.get("entries", ())}
            if wanted(frame):
                return frame

    def until_type(self, type):
        return self.until(lambda frame: frame["type"] == type)

    def until_said(self, count):
        """The panel's first `count` finished entries."""
        if len(self.finished) < count:
            self.until(lambda frame: len(self.finished) >= count)
        return self.finished[:count]

    @property
    def finished(self):
        return [entry for _, entry in sorted(self.entries.items()) if entry.get("finished")]


@contextmanager
def open_tab(site, session, cookie=None, after=0, **options):
    cookie = cookie or session_cookie(session.student)
    address = f"{site.replace('http', 'ws')}/ws/sessions/{session.pk}/?after={after}"
    headers = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={cookie}"}
    with connect(address, additional_headers=headers, proxy=None, **options) as socket:
        yield Tab(socket)
