"""A study session in a terminal, through the same services as the study page."""

import textwrap
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.files import File
from django.core.management import CommandError, call_command
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.services import set_consent
from courses.services import create_course
from dialogue.engine.events import Continued, Jumped
from dialogue.floor import actions, conversation
from dialogue.sessions import queries, tracks, transcript
from dialogue.sessions.live import LiveSession
from dialogue.sessions.services import start_session
from documents.ingestion import process
from documents.models import Reading
from documents.services import add_reading
from inference.purposes import provider
from progress.markdown import page_of

WIDTH = 100
SEED = 1

Said = dict[str, Any]


def throwaway_student() -> User:
    """The `rqsm` command has pointed the settings at an empty directory, and no worker runs."""
    # Its tables are made straight from the models, which saves seconds.
    settings.MIGRATION_MODULES = dict.fromkeys(app.label for app in apps.get_app_configs())
    call_command("migrate", run_syncdb=True, verbosity=0)
    student = User.objects.create_user("student@localhost")
    if server := provider():
        # Whoever runs the command has configured the provider themselves.
        set_consent(user=student, provider=server.host, granted=True)
    return student


def uploaded(path: Path, student: User, password: str = "") -> Reading:
    course = create_course(title=path.name, owner=student, language="en")
    with path.open("rb") as file:
        upload = add_reading(course=course, user=student, file=File(file), password=password, opens=True)
    process(upload.pk)
    upload.refresh_from_db()
    if not upload.reading:
        raise CommandError(f"{path}: {upload.error}")
    return upload.reading


class Terminal:
    def __init__(self, student: User, reading: Reading) -> None:
        self.live = LiveSession.of(start_session(student=student, reading=reading, seed=SEED))

    def go_to(self, position: int) -> None:
        self.live = conversation.act(session_id=self.live.session.pk, event=Jumped(position))

    def enter(self, line: str) -> list[Said]:
        event = (actions.Say(text=line) if line.strip() else actions.Continue()).event(self.live)
        # A "what if" is answered on a side track, and the next line is the main line's again.
        session = tracks.deliver(live=self.live, event=event).session
        live = conversation.settle(session_id=session.pk)
        unseen = session.events.filter(number__gt=self.live.state.number)
        entries = transcript.entries(live, queries.numbered(unseen))
        self.live = self.live if session.parent_id else live
        said = [entry.as_json() for entry in entries if isinstance(entry, transcript.RoleEntry)]
        return [self.ending()] if isinstance(event, Continued) and not said else said

    def ending(self) -> Said:
        text = closing_line(queries.summary_of(self.live))
        unit = self.live.state.place.unit
        return {
            "kind": "end",
            "unit": unit,
            "role": None,
            "text": text,
            "intent": None,
            "citations": [],
            "voice": None,
        }


def closing_line(summary: queries.Summary) -> str:
    """Each count has a phrase of its own, as a message can have plural forms for only one number."""
    phrases = {
        "units": ngettext("%(covered)s of %(units)s unit", "%(covered)s of %(units)s units", summary.units),
        "turns": ngettext("%(turns)s turn", "%(turns)s turns", summary.turns),
        "length": ngettext(
            "of %(mean_words)s word on average", "of %(mean_words)s words on average", summary.mean_words
        ),
        "interruptions": ngettext(
            "%(interruptions)s interruption", "%(interruptions)s interruptions", summary.interruptions
        ),
    }
    counted = {name: phrase % vars(summary) for name, phrase in phrases.items()}
    # Translators: as in "Finished: 3 of 4 units, 9 turns of 60 words on average, 1 interruption."
    return _("Finished: %(units)s, %(turns)s %(length)s, %(interruptions)s.") % counted


def as_prose(said: Said) -> str:
    pages = sorted({citation["page"] for citation in said["citations"] if citation["page"]})
    where = [_("unit %(number)s") % {"number": said["unit"] + 1}, *map(page_of, pages)]
    heading = [f"{said['role']} ({', '.join(where)})"] if said["role"] else []
    lines = filter(None, [said.get("fallback"), *said["text"].splitlines()])
    body = [textwrap.fill(line, WIDTH, initial_indent="  ", subsequent_indent="  ") for line in lines]
    return "\n".join([*heading, *body, "\n"])
