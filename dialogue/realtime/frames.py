"""What a socket sends: plain data for any client, each piece with the HTML that the study page shows."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string

from dialogue.engine import events, seminar
from dialogue.realtime.status import status_of
from dialogue.sessions import transcript
from dialogue.sessions.live import LiveSession
from dialogue.sessions.queries import Summary
from dialogue.sessions.transcript import Entry


def entry_frame(live: LiveSession, entry: Entry) -> dict[str, Any]:
    return entry.as_json() | {
        "html": render_to_string(entry.template, {"entry": entry, "session": live.session})
    }


def update_frame(
    live: LiveSession, numbered: Sequence[tuple[int, events.Event]], summary: Summary | None = None
) -> dict[str, Any]:
    state, status = live.state, status_of(live)
    entries = transcript.entries(live, numbered)
    if state.speaking:
        entries.append(transcript.role_entry(live, state.speaking, live.session.partial))
    frame = {
        "type": "update",
        "number": state.number,
        "entries": [entry_frame(live, entry) for entry in entries],
        "status": {
            "unit": state.unit,
            "mode": state.mode,
            "register": state.seminar.register,
            "covered": state.covered,
            "skipped": state.skipped,
            "pace": state.pace,
            "busy": not state.idle,
            "complete": bool(state.ended and not state.detour and not seminar.is_guided(state)),
            "next": [role.name for role in status.roles],
            "html": status.html,
        },
    }
    if summary:
        html = render_to_string(
            "dialogue/entries/summary.html",
            {
                "summary": summary,
                "live": live,
                "session": live.session,
                "section": transcript.last_section(live),
            },
        )
        frame["summary"] = vars(summary) | {"order": state.ended, "html": html}
    return frame
