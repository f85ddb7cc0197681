"""Past conversations: list them, search them and write them out as Markdown."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from courses.models import Course
from dialogue.models import Event, Session
from dialogue.sessions import log, queries, transcript
from dialogue.sessions.live import LiveSession
from dialogue.sessions.transcript import Entry, RoleEntry
from progress import markdown

CONTEXT_CHARACTERS = 90
# Accents, and the optional vowels of Hebrew and Arabic. In other scripts a mark makes another letter.
IGNORED_MARKS = frozenset(map(chr, [*range(0x300, 0x370), *range(0x591, 0x5BE), *range(0x64B, 0x653)]))
STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


@dataclass(frozen=True)
class Hit:
    session: Session
    order: int
    speaker: str
    before: str
    match: str
    after: str


def sessions_of(student: User, course: Course) -> QuerySet[Session]:
    """Those in which something has happened, the latest first."""
    sessions = student.study_sessions.filter(course=course, snapshot__number__gt=0)
    return sessions.select_related("course", "reading").order_by("-pk")


def entries_of(live: LiveSession) -> list[Entry]:
    return transcript.entries(live, queries.numbered(live.session.events.all()))


def search(sessions: Sequence[Session], query: str) -> Iterator[Hit]:
    """What was said with every word of the query in it.

    It compares in Python, since SQLite knows the letter cases of English alone.
    """
    if not (words := folded(query).split()):
        return
    logs = defaultdict(list)
    rows = Event.objects.filter(session__in=sessions, number__gt=F("session__forked_at")).values_list(
        "session", "number", "kind", "data"
    )
    for session_id, number, kind, data in rows:
        logs[session_id].append((number, kind, data))
    for session in sessions:
        numbered = [(number, log.load_event(kind, data)) for number, kind, data in logs[session.pk]]
        for entry in transcript.entries(LiveSession.of(session), numbered):
            said = entry.as_json()
            text = " ".join(said.get("text", "").split())
            searched = folded(text)
            if all(word in searched for word in words):
                yield Hit(session, entry.order, said.get("role", _("You")), *_around(text, words[0]))


def folded(text: str) -> str:
    """Without differences of case, accent and width."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(STRAIGHT_QUOTES)
    return plain if plain.isascii() else "".join(letter for letter in plain if letter not in IGNORED_MARKS)


def _around(text: str, word: str) -> tuple[str, str, str]:
    pieces = [folded(character) for character in text]
    origins = [index for index, piece in enumerate(pieces) for _letter in piece]
    found = max("".join(pieces).find(word), 0)
    start, end = origins[found], origins[found + len(word) - 1] + 1
    before, after = text[:start], text[end:]
    if len(before) > CONTEXT_CHARACTERS:
        before = f"…{before[-CONTEXT_CHARACTERS:]}"
    if len(after) > CONTEXT_CHARACTERS:
        after = f"{after[:CONTEXT_CHARACTERS]}…"
    return before, text[start:end], after


def as_markdown(live: LiveSession) -> str:
    session = live.session
    begun = date_format(timezone.localtime(session.created_at), "DATETIME_FORMAT")
    facts = markdown.plain(f"{session.course} · {session.student} · {begun}")
    said = [_entry_markdown(entry, str(session.student)) for entry in entries_of(live)]
    return markdown.paragraphs(markdown.heading(live.reading.title, 1), facts, *said) + "\n"


def _entry_markdown(entry: Entry, student: str) -> str:
    if isinstance(entry, RoleEntry):
        return markdown.paragraphs(
            markdown.heading(entry.unit.title, 2) if entry.cue.opens_unit else "",
            f"**{markdown.plain(entry.role.name)}**",
            markdown.of_speech(entry.speech),
            markdown.emphasis(_("interrupted")) if entry.spoke and entry.spoke.cut else "",
        )
    selection = markdown.quotation(entry.sent.selection) if entry.sent.selection else ""
    return markdown.paragraphs(f"**{markdown.plain(student)}**", selection, markdown.plain(entry.sent.text))
