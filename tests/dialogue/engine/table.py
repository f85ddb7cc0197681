"""Drives the engine as a session would, with the default panel's numbers and no words."""

from dialogue.engine.events import Continued, Hear, MessageHeard, MessageSent, Speak, Spoke, Started
from dialogue.engine.state import Pace, Rules, Seat, Setup
from dialogue.engine.step import due, start, step

EXPLAINER, CHALLENGER, SUMMARIZER, EXAMPLES, SPOTTER = ROLES = (
    "explainer",
    "challenger",
    "summarizer",
    "examples",
    "spotter",
)
WEIGHTS = (8.0, 7.0, 8.5, 7.5, 9.0)
MATRIX = {
    "clarification": (0.9, 0.3, 0.7, 0.6, 0.8),
    "objection": (0.4, 0.9, 0.3, 0.3, 0.5),
    "topic_pivot": (0.6, 0.4, 0.5, 0.4, 0.3),
    "depth_request": (0.8, 0.8, 0.5, 0.6, 0.5),
    "example_request": (0.5, 0.4, 0.4, 0.95, 0.3),
    "summary_request": (0.4, 0.3, 0.95, 0.3, 0.3),
}
SEATS = tuple(
    Seat(role, WEIGHTS[column], {intent: row[column] for intent, row in MATRIX.items()})
    for column, role in enumerate(ROLES)
)
QUEUE = (CHALLENGER, EXAMPLES, SPOTTER, SUMMARIZER, EXPLAINER)


LEADS = {"quiz": SPOTTER, "teach": EXAMPLES}


class Table:
    def __init__(self, units=3, pace=Pace.FULL, setup=None, **rules):
        setup = setup or Setup(SEATS, dict.fromkeys(range(units), QUEUE), Rules(**rules), leads=LEADS)
        self.log = [Started(setup, pace)]
        self.state = start(self.log[0])
        self.said = []

    def send(self, event):
        self.state, effects = step(self.state, event)
        self.log.append(event)
        return effects

    def finish(self):
        cue = self.state.speaking
        self.send(Spoke(cue, (), cut=self.state.stopping))
        self.said.append(cue)
        return cue

    def settle(self, intent="other", confidence=1.0, **heard):
        while work := due(self.state):
            match work:
                case Speak():
                    self.finish()
                case Hear(message):
                    self.send(MessageHeard(message.number, message.intent or intent, confidence, **heard))

    def go(self, times=1):
        """Press Continue; returns who spoke."""
        before = len(self.said)
        for _ in range(times):
            self.send(Continued())
            self.settle()
        return [cue.role for cue in self.said[before:]]

    def say(self, intent, confidence=1.0, corrects=None, **heard):
        """Send a message; returns the cue of its reply."""
        self.send(MessageSent("…", corrects=corrects))
        self.settle(intent, confidence, **heard)
        return next(cue for cue in reversed(self.said) if cue.message)
