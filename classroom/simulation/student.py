"""One simulated student's two weeks.

The script says how good a written answer is, which is slow to judge. Everything else is the work of the real
services.
"""

import random
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from assessment import scores
from assessment import services as checks
from assessment.models import Answer, Attempt, Check
from assessment.queries import misses_of
from classroom.simulation.clock import Clock
from classroom.simulation.script import Confusion, Script
from dialogue.engine import events
from dialogue.engine.meaning import Act
from dialogue.engine.state import PANEL, Pace
from dialogue.floor import conversation
from dialogue.models import Session
from dialogue.sessions import discussions
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from syllabus.models import AssignedReading

# Chances, in a confusing unit and in any other.
ASKS, ASKS_ANYWAY, OBJECTS, CLAIMS, WANDERS = 0.8, 0.08, 0.3, 0.25, 0.06
CONFUSION_PENALTY, DISCUSSION_BONUS, TAKES_THE_LURE = 0.4, 0.35, 0.75
SECONDS_A_STEP = (40, 170)
GOOD_MARK, POOR_MARK = 1.0, 0.25


@dataclass
class SimulatedStudent:
    user: User
    script: Script
    clock: Clock
    rng: random.Random
    ability: float  # the chance of a right answer

    def study(self, assigned: AssignedReading, *, units: int | None = None) -> None:
        """The whole assignment, or its first units."""
        session = open_session(student=self.user, reading=assigned.reading, assigned=assigned)
        live = conversation.settle(session_id=session.pk)
        if live.state.mode != PANEL:
            self._do(session, events.Continued())
            self._do(session, events.ModeSwitched(PANEL))
        self._do(session, events.PaceChanged(Pace.QUICK))
        while not (live := self._do(session, events.Continued())).state.ended:
            if confusion := self.script.confusions.get(live.reading.units[live.state.unit].id):
                self._struggle(session, confusion)
            elif self._chance(ASKS_ANYWAY):
                self._do(session, events.MessageSent("I don't understand", "clarification"))
            elif self._chance(WANDERS * len(self.script.beyond_the_reading)):
                self._do(
                    session,
                    events.MessageSent(self.rng.choice(self.script.beyond_the_reading), "depth_request"),
                )
            if len(live.state.covered) == units:
                return

    def _struggle(self, session: Session, confusion: Confusion) -> None:
        if self._chance(ASKS):
            self._do(session, events.MessageSent(self.rng.choice(confusion.questions), "clarification"))
        if self._chance(OBJECTS):
            self._do(session, events.MessageSent(confusion.objection, "objection"))
        elif self._chance(CLAIMS):
            self._do(session, events.MessageSent(confusion.claim, act=Act.VIEW))

    def practise(self, assigned: AssignedReading) -> None:
        """A quick check, a discussion of one miss, and a retake two days later."""
        try:
            attempt = checks.start_quick_check(
                student=self.user, reading=assigned.reading, assigned=assigned, rng=self.rng
            )
        except checks.Refused:  # the bank is still being written
            return
        self._sit(attempt)
        discussed = misses_of(attempt)[:1]
        for miss in discussed:
            session = discussions.discuss(answer=miss)
            conversation.settle(session_id=session.pk)
            self._do(session, events.MessageSent(self.rng.choice(self.script.on_a_miss), "clarification"))
        self.clock.shift(timedelta(days=2))
        self._sit(
            checks.retake(attempt=attempt, rng=self.rng), helped={miss.question_id for miss in discussed}
        )

    def take(self, check: Check, *, provisional: bool) -> None:
        self._sit(checks.start_check(student=self.user, check=check, rng=self.rng), set(), provisional)

    def _sit(self, attempt: Attempt, helped: set[int] | None = None, provisional: bool = False) -> None:
        attempt.started_at = timezone.now()
        attempt.save(update_fields=["started_at"])
        knew = {}
        for answer in attempt.answers.order_by("open_book"):
            if answer.open_book and not attempt.book_opened_at:
                checks.open_book(attempt=attempt)
            chance = self.ability - CONFUSION_PENALTY * (answer.unit in self.script.confusions)
            knew[answer.pk] = self._chance(chance + DISCUSSION_BONUS * (answer.question_id in (helped or ())))
            text = answer.asked["model_answer"] if knew[answer.pk] else self.script.weak_answer
            checks.save_answer(answer=answer, choice=self._choice(answer, knew[answer.pk]), text=text)
            self._pause()
        checks.submit(attempt=attempt)
        for answer in attempt.answers.filter(state=Answer.State.WAITING):
            mark = GOOD_MARK if knew[answer.pk] else POOR_MARK
            scores.record(answer, mark, Answer.Grader.LOCAL, timezone.now(), provisional=provisional)

    def _choice(self, answer: Answer, knows: bool) -> str:
        """A student who knows picks what is true, whatever the key says."""
        ids = {text: option_id for option_id, text in answer.options.items()}
        if not ids:
            return ""
        right, *wrong = sorted(ids.values(), key=lambda option_id: option_id != answer.asked["key"])
        for question in self.script.questions:
            if question.prompt == answer.prompt:
                right, *wrong = (ids[text] for text in question.options)
        if knows:
            return right
        return wrong[0] if self._chance(TAKES_THE_LURE) else self.rng.choice(wrong)

    def _do(self, session: Session, event: events.Event) -> LiveSession:
        if isinstance(event, events.Continued | events.MessageSent):
            self._pause()
        return conversation.act(session_id=session.pk, event=event)

    def _pause(self) -> None:
        # Not from `rng`: the experiment adds steps at random, which must not change what else is drawn.
        self.clock.shift(timedelta(seconds=random.randint(*SECONDS_A_STEP)))

    def _chance(self, chance: float) -> bool:
        return self.rng.random() < chance
