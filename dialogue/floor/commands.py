"""The commands that a student can type in place of a message."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django.utils.translation import gettext as _

from dialogue.engine import events, queue
from dialogue.engine.meaning import Act
from dialogue.engine.state import PANEL, REGISTERS, Pace, Plan
from dialogue.sessions.live import LiveSession
from dialogue.sessions.services import setup_for
from roles.queries import spec_of, switchable_panels

Option = TypeVar("Option")


class BadAction(Exception):
    """Its message is for the student."""


def chosen(command: str, name: str, options: Mapping[str, Option]) -> Option:
    """The option with this name, or else the only one with a name that holds it."""
    wanted = name.casefold().lstrip("@")
    exact = [option for label, option in options.items() if label.casefold() == wanted]
    partly = [option for label, option in options.items() if wanted and wanted in label.casefold()]
    if exact or len(partly) == 1:
        return (exact or partly)[0]
    names = ", ".join(f"{command} {label}" for label in options)
    raise BadAction(_("Choose one of these: %(names)s.") % {"names": names})


def set_pace(live: LiveSession, name: str) -> events.Event:
    return events.PaceChanged(chosen("/pace", name, {pace.value: pace for pace in Pace}))


def skip(live: LiveSession, what: str) -> events.Event:
    """`/skip` passes over the unit that would open next, and `/skip rest` over all that are left."""
    state = live.state
    upcoming = state.place.unit if state.place.unit in state.remaining else queue.next_unit(state)
    if upcoming is None:
        raise BadAction(_("There is nothing left to skip."))
    return events.Skipped(tuple(state.remaining) if what.lower() == "rest" else (upcoming,))


def switch_mode(live: LiveSession, name: str) -> events.Event:
    """A mode goes by its key, or by the name that this panel gives it."""
    modes = live.panel.modes
    stored = spec_of(live.session.panel_version_id).modes
    keys = {key: key for key in (*modes, PANEL)}
    keys |= {mode.name.casefold(): key for key, mode in (*stored.items(), *modes.items())}
    return events.ModeSwitched(chosen("/mode", name, keys))


def focus(live: LiveSession, name: str) -> events.Event:
    if name in live.state.place.queue:
        return events.Focused(name)
    stored = {role.name.casefold(): role.key for role in spec_of(live.session.panel_version_id).roles}
    if key := stored.get(name.casefold().lstrip("@")):  # its name before translation
        return events.Focused(key)
    return events.Focused(
        chosen("/focus", name, {role.name: role.key for role in live.panel.roles} | {PANEL: ""})
    )


def switch_panel(live: LiveSession, name: str) -> events.Event:
    """A panel goes by its name or, as two may share one, by "#" and its number."""
    panels = list(switchable_panels(live.session.course_id))
    panel = next((panel for panel in panels if name == f"#{panel.pk}"), None)
    named = {label: panel for panel in reversed(panels) for label in (panel.name, str(panel))}
    panel = panel or chosen("/panel", name, named)
    if not live.state.idle:
        raise BadAction(_("Let the panel finish speaking, then switch."))
    assert panel.current_version_id
    units = live.state.setup.units
    return events.PanelSwitched(setup_for(panel.current_version_id, live.session.reading_version_id, units))


def set_register(live: LiveSession, name: str) -> events.Event:
    return events.RegisterChanged(chosen("/register", name, {register: register for register in REGISTERS}))


def set_plan(live: LiveSession, name: str) -> events.Event:
    """`/plan accept` takes the plan on offer, and `/plan all` brings back what a plan left out."""
    state = live.state
    whole = Plan(tuple(state.plannable), state.pace)
    plan = chosen("/plan", name, {"accept": state.seminar.offer, "all": whole})
    if not plan:
        raise BadAction(_("No plan is on offer. Say how long you have, or which part you want."))
    return events.Replanned(plan)


COMMANDS: dict[str, Callable[[LiveSession, str], events.Event]] = {
    "/focus": focus,
    "/guide": lambda live, argument: events.MessageSent("/guide", act=Act.GUIDE),
    "/help": lambda live, argument: events.MessageSent("/help", act=Act.HELP),
    "/mode": switch_mode,
    "/mute": lambda live, argument: events.Muted(True),
    "/pace": set_pace,
    "/panel": switch_panel,
    "/plan": set_plan,
    "/register": set_register,
    "/skip": skip,
    "/unmute": lambda live, argument: events.Muted(False),
}
