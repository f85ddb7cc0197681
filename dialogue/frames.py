"""What a socket sends: plain data for any client, each piece with the HTML that the study page shows."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string

from dialogue import transcript
from dialogue.engine import events, modes, queue, seminar
from dialogue.live import Live
from dialogue.queries import Summary
from dialogue.transcript import Entry


def entry_frame(live: Live, entry: Entry) -> dict[str, Any]:
    return entry.as_json() | {
        "html": render_to_string(entry.template, {"entry": entry, "session": live.session})
    }


def status_of(live: Live) -> dict[str, Any]:
    state = live.state
    if state.detour:
        return {
            "state": state,
            "roles": [live.panel.lead_of(state.mode)],
            "mode": live.panel.modes[state.mode],
            "hands_back": modes.has_run_out(state.detour),
        }
    if seminar.is_guided(state):
        return {"state": state, "roles": [live.panel.role(state.seminar.guide)], "guided": True}
    waiting, upcoming = queue.waiting(state), queue.next_unit(state)
    leaving = None if waiting or state.ended else upcoming
    jumped_over = [unit for unit in state.remaining if unit != state.place.unit]
    next_roles = waiting if leaving is None else queue.enter(state.setup, state.place, leaving).queue
    return {
        "state": state,
        "roles": [live.panel.role(role) for role in next_roles[: state.pace.turns(len(state.setup.seats))]],
        "next_unit": None if leaving is None else live.reading.units[leaving],
        "jumped_over": len(jumped_over) if leaving is not None and leaving < state.place.unit else 0,
    }


def update_frame(
    live: Live, numbered: Sequence[tuple[int, events.Event]], summary: Summary | None = None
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
            "next": [role.name for role in status["roles"]],
            "html": render_to_string("dialogue/status.html", {"status": status}),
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
