"""Two weeks of a small class. It moves the process's clock, so it must not run beside a server."""

import random
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from assessment import services as checks
from assessment.models import Check, Kind, Question
from assessment.models.questions import new_option, quoted
from classroom.simulation.clock import clock_at
from classroom.simulation.script import Script, SetQuestion
from classroom.simulation.student import SimulatedStudent
from classroom.simulation.together import read_together
from courses.models import Course
from courses.services import enrol
from dialogue.engine.state import PANEL
from documents.models import Reading
from documents.queries import text_of
from progress.models import Experiment
from progress.teaching import experiments
from progress.teaching.roster import SIMULATED_DOMAIN
from syllabus.models import AssignedReading

CLASS_SIZE = 16
# By their numbers. The rest finish.
ABSENT, STALLED, UNDER_WAY, PROVISIONAL = 4, 9, 13, (2, 11)
PRACTISES_EVERY = 2
ABILITY = (0.75, 0.98)
TERM, DUE_IN, ENDED_AGO = timedelta(days=14), timedelta(hours=36), timedelta(hours=2)
FIRST_SITTING_DAYS = (1, 8)
UNITS_OF_THE_UNFINISHED = 3
POINTS = 10
CHECK_TITLE = "Cause or coincidence: graded check"


def address_of(number: int) -> str:
    return f"student{number}{SIMULATED_DOMAIN}"


def is_simulated() -> bool:
    return User.objects.filter(email=address_of(CLASS_SIZE)).exists()


def simulate(reading: Reading, *, seed: int = 0) -> None:
    """Each student is one transaction, so an interrupted run goes on where it stopped."""
    script, now = Script(text_of(reading.version.pk)), timezone.now()
    with clock_at(now - TERM) as clock:
        check = _set_work(reading, script, now)
        for number in range(1, CLASS_SIZE + 1):
            rng = random.Random(f"{seed} {number}")
            with transaction.atomic():
                Course.objects.select_for_update(no_key=True).get(pk=reading.course_id)
                if User.objects.filter(email=address_of(number)).exists():
                    continue
                user = User.objects.create_user(address_of(number), name=f"Simulated student {number}")
                enrol(course=reading.course, user=user)
                _live(SimulatedStudent(user, script, clock, rng, rng.uniform(*ABILITY)), number, check, now)
                user.is_active = False
                user.save(update_fields=["is_active"])
                if number == CLASS_SIZE:
                    clock.move_to(now - ENDED_AGO)
                    _tidy_up(reading, script)
                    read_together(
                        reading.assignments.earliest("pk"),
                        script,
                        lambda number: User.objects.get(email=address_of(number)),
                    )


def _live(student: SimulatedStudent, number: int, check: Check, now: datetime) -> None:
    assigned = AssignedReading.objects.filter(reading__checks=check).earliest("pk")
    begins = now - TERM + timedelta(days=student.rng.uniform(*FIRST_SITTING_DAYS))
    student.clock.move_to(now - timedelta(days=1) if number == UNDER_WAY else begins)
    if number in (STALLED, UNDER_WAY):
        student.study(assigned, units=UNITS_OF_THE_UNFINISHED)
    elif number != ABSENT:
        student.study(assigned)
        if number % PRACTISES_EVERY:
            student.practise(assigned)
        student.clock.shift(timedelta(days=3))
        student.take(check, provisional=number in PROVISIONAL)


@transaction.atomic
def _set_work(reading: Reading, script: Script, now: datetime) -> Check:
    course = Course.objects.select_for_update(no_key=True).get(pk=reading.course_id)
    if check := course.checks.filter(title=CHECK_TITLE).first():
        return check
    AssignedReading.objects.create(
        reading=reading, opens_at=now - TERM, due_at=now + DUE_IN, reading_points=POINTS
    )
    questions = [checks.save_question(question=_question(each, reading, script)) for each in script.questions]
    check = Check(course=course, title=CHECK_TITLE, length=len(questions))
    check.recall, check.interpretation, check.synthesis = 100, 0, 0
    experiments.start(course=course, factor=Experiment.Factor.OPENING_MODE, values=[PANEL, "socratic"])
    return checks.save_check(check=check, readings=[reading], rng=random.Random(0))


def _question(written: SetQuestion, reading: Reading, script: Script) -> Question:
    sentence, options = script.sentence(written.about), [new_option(text) for text in written.options]
    return Question(
        reading=reading,
        unit=script.text.units[sentence.unit].id,
        kind=Kind.MULTIPLE_CHOICE if options else Kind.SHORT_ANSWER,
        prompt=written.prompt,
        options=options,
        key=options[-1 if written.miskeyed else 0]["id"] if options else "",
        model_answer=sentence.text,
        evidence=[quoted(sentence)],
    )


def _tidy_up(reading: Reading, script: Script) -> None:
    """So that whoever tries the demo as a student meets neither the broken question nor the experiment."""
    broken = reading.questions.filter(prompt__in=[each.prompt for each in script.questions if each.miskeyed])
    ids = broken.values_list("pk", flat=True)
    checks.set_status(reading=reading, question_ids=list(ids), status=Question.Status.RETIRED)
    for experiment in reading.course.experiments.all():
        experiments.end(experiment=experiment)
