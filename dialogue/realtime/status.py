"""What stands above the composer: who speaks next, and what Continue will do."""

from dataclasses import dataclass
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.translation import get_language

from dialogue.engine import modes, queue, seminar
from dialogue.engine.state import DEBATE, Plan
from dialogue.sessions.live import LiveSession
from roles.spec import ModeSpec, RoleSpec

STATUSES_KEPT = 1024


@dataclass(frozen=True)
class Speaker:
    name: str
    colour: str
    mark: str

    @classmethod
    def of(cls, role: RoleSpec) -> "Speaker":
        return cls(role.name, role.colour, role.mark)


@dataclass(frozen=True)
class Status:
    roles: tuple[Speaker, ...]
    offer: Plan | None
    mode: ModeSpec | None = None
    hands_back: bool = False  # the mode's next step is its last
    guided: bool = False
    debate: bool = False
    begun: bool = True
    ended: bool = False
    next_title: str | None = None  # of the unit that Continue opens
    jumped_over: int = 0

    @property
    def html(self) -> str:
        return _rendered(self, get_language())


@lru_cache(maxsize=STATUSES_KEPT)
def _rendered(status: Status, language: str) -> str:
    """It is sent with every event, and a class goes through the same few."""
    return render_to_string("dialogue/status.html", vars(status))


def status_of(live: LiveSession) -> Status:
    state, panel, offer = live.state, live.panel, live.state.seminar.offer
    if state.detour:
        lead, mode = Speaker.of(panel.lead_of(state.mode)), panel.modes[state.mode]
        return Status((lead,), offer, mode, hands_back=modes.has_run_out(state.detour))
    if seminar.is_guided(state):
        return Status((Speaker.of(panel.role(state.seminar.guide)),), offer, guided=True)
    waiting = queue.waiting(state)
    leaving = None if waiting or state.ended else queue.next_unit(state)
    goes_back = leaving is not None and leaving < state.place.unit
    roles = waiting if leaving is None else queue.enter(state.setup, state.place, leaving).queue
    return Status(
        tuple(Speaker.of(panel.role(role)) for role in roles[: state.pace.turns(len(state.setup.seats))]),
        offer,
        debate=state.seminar.register == DEBATE,
        begun=bool(state.place.announced or state.covered),
        ended=bool(state.ended),
        next_title=None if leaving is None else live.reading.units[leaving].title,
        jumped_over=sum(unit != state.place.unit for unit in state.remaining) if goes_back else 0,
    )
