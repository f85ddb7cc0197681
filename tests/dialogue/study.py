"""A session with no database: each message goes through the engine and the four steps, as on the floor."""

import asyncio
import json
from dataclasses import dataclass, replace
from functools import cache

from dialogue.engine import events
from dialogue.engine.state import PANEL, Kind, Pace
from dialogue.engine.step import due, start, step
from dialogue.floor.steps import Steps
from dialogue.moves.record import Miss, Record
from dialogue.sessions import log
from dialogue.sessions.queries import _said_in
from dialogue.sessions.services import setup_of
from dialogue.understanding.memo import MEMO
from dialogue.understanding.requests import Constraint, merged
from dialogue.understanding.scene import Scene
from dialogue.understanding.understand import understand
from dialogue.voices.phrases import phrases_for
from dialogue.voices.speech import PartKind
from inference.chat import ChatFailure
from languages.phrases import PLACEHOLDER
from roles.defaults import default_panel
from tests.documents.retrieval.texts import reading_in_parts
from tests.documents.rhetoric.texts import sample, sentence_starting

INTRODUCTION, PITFALLS, METHOD, RESULT = range(4)  # units of the sample
CONFOUNDER = "A confounder is a third factor that influences both the supposed cause and the outcome."
OPTIONS = {
    "prompt": "Which is a third factor?",
    "options": ("placebo", "confounder", "control group"),
    "right": "confounder",
}
DIRECTION = "The angle of the dance shows the direction of the food relative to the sun."
DISTANCE = "A longer waggle run means that the food is farther away."
PROPOLIS = "Propolis is a sticky resin that bees use to seal gaps in the hive."
BEES = {
    "Rule 1: Watch the Dance": (
        "A honeybee that finds flowers returns to the hive and performs a waggle dance. "
        f"{DIRECTION} {DISTANCE} Karl von Frisch won a Nobel Prize in 1973 for decoding it."
    ),
    "Rule 2: Prepare for Winter": (
        "In winter the colony gathers in a tight cluster around the queen. "
        f"Workers shiver their flight muscles to keep the cluster warm. {PROPOLIS} "
        "Sealing matters because a cold draught can kill the brood."
    ),
    "Rule 3: Expect Swarms": (
        "Colonies swarm for three reasons. First, the hive has grown crowded. "
        "Second, the queen has grown old. Finally, the summer has turned hot. "
        "A scout is a worker that inspects hollow trees for a new home."
    ),
    "Exercises": "How do workers keep the cluster warm? Why do colonies swarm?",
}


@cache
def bees():
    """Quicker to search than the sample. Unit n is on page n + 1."""
    return reading_in_parts([((heading,), "body", text) for heading, text in BEES.items()])


def miss(**changed):
    asked = {"prompt": "What is a confounder?", "response": "A rival", "model_answer": CONFOUNDER}
    return Miss(evidence=(sentence_starting(sample(), CONFOUNDER).id,), **asked | changed)


def role_with(move, panel=None):
    return next(role for role in (panel or default_panel()).roles if role.move == move)


class Scripted:
    """A language model that writes `text`, then fails with `fault` if it is given one.

    It gives the first label of a choice each of `chances` in turn, and the last from then on.
    """

    name, context_tokens = "scripted", 16_000

    def __init__(self, text="", *, chances=(1.0,), fault=None, size=7, is_built_in=False, hit_limit=False):
        self.text, self.chances, self.fault, self.size = text, list(chances), fault, size
        self.is_built_in, self.hit_limit = is_built_in, hit_limit
        self.prompts, self.written = [], ""

    async def write(self, messages, *, max_tokens):
        self.prompts.append([message["content"] for message in messages])
        for at in range(0, len(self.text), self.size):
            self.written += self.text[at : at + self.size]
            yield self.text[at : at + self.size]
        if self.fault:
            raise ChatFailure(self.fault)

    async def choose(self, messages, labels):
        self.prompts.append([message["content"] for message in messages])
        chance = self.chances.pop(0) if len(self.chances) > 1 else self.chances[0]
        return dict(zip(labels, (chance, 1 - chance), strict=True))


@dataclass
class Entry:
    """One thing that the panel said."""

    spoke: events.Spoke
    steps: Steps
    shown: list  # the speech so far, each time that more of a model's words were released

    def __getattr__(self, name):
        return getattr(self.spoke, name)

    def __repr__(self):
        return f"<{self.cue.role}, {self.move}, to {self.cue.understanding.act}: {self.text!r}>"

    @property
    def speech(self):
        return log.load_speech(self.spoke.parts)

    @property
    def text(self):
        return self.speech.text

    @property
    def cited(self):
        return [citation.quote for citation in self.speech.citations]

    @property
    def quotes(self):
        return self.of_kind(PartKind.QUOTE)

    @property
    def prose(self):
        return " ".join(self.of_kind(PartKind.PROSE))

    def of_kind(self, kind):
        return [part.text for part in self.speech.parts if part.kind == kind]

    def says(self, key):
        """Whether it holds one of a phrase's wordings."""
        return any(
            all(piece.rstrip(":") in self.prose for piece in PLACEHOLDER.split(wording)[::2])
            for wording in phrases_for(self.steps.scene.language)[key]
        )


class Study:
    def __init__(self, unit=0, *, reading=None, panel=None, language="en", first="", **record):
        """`first` is the move of the role that heads each queue. `record` holds fields of a `Record`."""
        self.reading, self.panel, self.language = reading or sample(), panel or default_panel(), language
        self.record = Record(**{"units": tuple(range(len(self.reading.units)))} | record)
        self.constraint, self.entries = Constraint(), []
        queue = tuple(role.key for role in sorted(self.panel.roles, key=lambda role: role.move != first))
        setup = setup_of(self.panel, dict.fromkeys(self.record.units, queue))
        self.state = start(events.Started(setup, Pace.FULL, muted=True))
        if unit != self.state.unit:
            self.send(events.Jumped(unit))

    @property
    def scene(self):
        recent = [each.spoke for each in self.entries if each.cue.number >= self.state.seminar.since][-20:]
        return Scene(
            self.reading,
            self.reading.units[self.state.unit],
            self.panel,
            self.language,
            tuple(said for spoke in recent for said in _said_in(spoke)),
            MEMO.validate_python(self.state.memo),
            self.state.mode,
        )

    @property
    def point(self):
        return self.scene.open_point

    def hear(self, text, **message):
        """What a message would be taken to mean. The session stays as it was."""
        state, _ = step(self.state, events.MessageSent(text, **message))
        return understand(state.inbox[0], self.scene, state, self.record.units)

    def send(self, event, model=None, **options):
        """All that the panel says to an event. `options` are those of `Steps`."""
        before = len(self.entries)
        self._append(event)
        while work := due(self.state):
            if isinstance(work, events.Speak):
                self.entries.append(self.speak(work.cue, model, **options))
                self._append(self.entries[-1].spoke)
                continue
            heard = understand(work.message, self.scene, self.state, self.record.units)
            if heard.work and heard.work.kind == "constraint":
                self.constraint = merged(self.constraint, Constraint(**heard.work.constraint))
            self._append(heard)
        return self.entries[before:]

    def say(self, text, model=None, **message):
        """The one reply."""
        (reply,) = self.send(events.MessageSent(text, **message), model)
        assert reply.cue.kind == Kind.REPLY
        return reply

    def go(self, model=None):
        return self.send(events.Continued(), model)[0]

    def enter(self, mode):
        return self.send(events.ModeSwitched(mode))[0]

    def leave(self):
        return self.enter(PANEL)

    def speak(self, cue, model=None, **options):
        """The words of any cue. The session stays as it was."""
        asked = Constraint(**cue.work.constraint) if cue.work else Constraint()
        unit, constraint = self.reading.units[cue.unit], merged(self.constraint, asked)
        scene = replace(self.scene, unit=unit, mode=cue.mode, constraint=constraint)
        record = replace(self.record, walked=self.state.covered, resumes=self.state.place.unit)
        steps, shown = Steps(cue, scene, record, self.state.seminar.table, **options), []
        failure = asyncio.run(_with_model(steps, model, shown)) if model else ""
        spoke = steps.spoke(steps.words(failure))
        is_aside = self.state.detour and cue.mode == PANEL
        return Entry(replace(spoke, memo=None) if is_aside else spoke, steps, shown)

    def _append(self, event):
        stored = json.loads(json.dumps(log.dump_event(event)))
        self.state, _ = step(self.state, log.load_event(*stored))


async def _with_model(steps, model, shown):
    async def show(speech):
        shown.append(speech)

    try:
        await steps.judge(model)
        await steps.write(model, show)
    except ChatFailure as failure:
        return failure.reason
    return ""


def in_mode(mode, *misses, **options):
    study = Study(misses=misses, **options)
    study.enter(mode)
    return study
