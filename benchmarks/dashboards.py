"""Time the dashboards on PostgreSQL, for a small class and for 1,000 students with a million events.

Usage: scripts/with-services python -m benchmarks.dashboards

One student studies each of 20 copies of the sample reading through the real services. SQL then copies that
student's rows, rollups included, for everyone else.
"""

import random
import statistics
import time
from collections.abc import Iterator
from itertools import cycle

from benchmarks import throwaway

# isort: split
from django.db import connection, transaction
from django.db.models import Model
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from assessment import bank
from assessment.models import Answer, Attempt, Check
from assessment.services import copy_bank
from classroom.demo import SAMPLE
from classroom.simulation.clock import clock_at
from classroom.simulation.script import Script
from classroom.simulation.student import SimulatedStudent
from courses.models import Enrolment
from dialogue.models import Contradiction, Event, Session
from dialogue.sessions.opening import open_session
from documents.models import Reading
from documents.queries import text_of
from inference.models import ModelCall
from progress.learning import mastery
from progress.models import Ask, Experiment, Mastery, Miss, Placement, RoleUse, Tally
from progress.teaching import experiments, topics
from syllabus.models import AssignedReading, Coverage, Effort

SMALL_CLASS, STUDENTS, READINGS, EVENTS = 10, 1000, 20, 1_000_000
ID_STRIDE = 100_000
ABILITY, CALLS_EACH = 0.8, 150
RUNS, BUDGET_MS = 5, 500
COPIED = (
    User,
    Enrolment,
    Attempt,
    Answer,
    Session,
    Event,
    Contradiction,
    Tally,
    Coverage,
    Effort,
    RoleUse,
    Ask,
    Miss,
    Mastery,
    ModelCall,
)
# The words are most of an event's bytes and no dashboard reads them, so the copies go without.
REPLACED = {
    (User, "email"): "copy || email",
    (Event, "data"): "'{}'::jsonb",
    (Ask, "vector"): "NULL",
    (Placement, "group"): "mod(copy, 2)",
}


def copy_student(first: int, last: int) -> None:
    """Copy number n of a row has n strides added to its id, and to the ids of the copied rows it names."""
    models: tuple[type[Model], ...] = (*COPIED, Placement)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # skips the foreign key checks
        for model in models:
            values = {}
            for field in model._meta.concrete_fields:
                column = f'"{field.column}"'
                shifted = field.primary_key or field.related_model in models
                plain = f"{column} + copy * {ID_STRIDE}" if shifted else column
                values[column] = REPLACED.get((model, field.name), plain)
            # Row 1 of these is the course's owner.
            lowest = 2 if model in (User, Enrolment) else 1
            cursor.execute(
                f"INSERT INTO {model._meta.db_table} ({', '.join(values)}) "
                f"SELECT {', '.join(values.values())} "
                f"FROM {model._meta.db_table}, generate_series({first}, {last}) AS copy "
                f"WHERE {model._meta.pk.column} BETWEEN {lowest} AND {ID_STRIDE - 1} ORDER BY copy"
            )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def copies_of(reading: Reading) -> Iterator[Reading]:
    yield reading
    for number in range(1, READINGS):
        version, units = reading.versions.get(), list(reading.version.units.all())
        twin = Reading.objects.create(course=reading.course, title=f"Reading {number}")
        version.pk, version.reading = None, twin
        version.save()
        for unit in units:
            unit.pk, unit.version = None, version
            unit.save()
        twin.current_version = version
        twin.save()
        copy_bank(reading=reading, twin=twin)
        yield twin


def study_everything(student: User, sample: Reading) -> None:
    rng = random.Random(0)
    with clock_at(timezone.now()) as clock:
        for reading in copies_of(sample):
            assigned = AssignedReading.objects.create(reading=reading, reading_points=10)
            learner = SimulatedStudent(student, Script(text_of(reading.version.pk)), clock, rng, ABILITY)
            learner.study(assigned)
            learner.practise(assigned)
            mastery.recompute(student_id=student.pk, reading_id=reading.pk)
            # The retake stands in for a graded check.
            check = Check.objects.create(course=reading.course, title=reading.title)
            student.attempts.filter(pk=student.attempts.latest("pk").pk).update(graded_check=check)
        for assigned in cycle(AssignedReading.objects.all()):
            if Event.objects.count() * STUDENTS >= EVENTS:
                break
            open_session(student=student, reading=assigned.reading, assigned=assigned, again=True)
            learner.study(assigned)
    calls = (
        ModelCall(course_id=sample.course_id, purpose="reply", input_tokens=1) for _ in range(CALLS_EACH)
    )
    ModelCall.objects.bulk_create(calls)
    for ask_id in Ask.objects.values_list("pk", flat=True):
        topics.analyse(ask_id)


def measure(user: User, url: str, runs: int) -> tuple[int, float, float]:
    """Queries, and the median milliseconds of wall time and of the web process's CPU."""
    client = Client()
    client.force_login(user)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200, url
    count, walls, cpus = len(queries), [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        client.get(url)
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return count, 1000 * statistics.median(walls), 1000 * statistics.median(cpus)


def main() -> None:
    if connection.vendor != "postgresql":
        raise SystemExit("Run this under scripts/with-services.")
    sample = throwaway.course_with(SAMPLE)
    bank.write(sample.pk)
    course, owner = sample.course, User.objects.get()
    student = throwaway.new_student(course, 0)
    experiment = experiments.start(course=course, factor="context", values=["excerpt", "whole"])
    study_everything(student, sample)
    Experiment.objects.update(ended_at=Attempt.objects.latest("started_at").started_at)
    taught = ("class-students", "class-brief", "class-items", "class-usage", "class-gradebook", "course")
    pages = [(owner, reverse(name, args=[course.pk])) for name in taught]
    pages += [(owner, reverse("class-student", args=[course.pk, student.pk]))]
    pages += [(owner, reverse("class-assignment", args=[course.pk, AssignedReading.objects.latest("pk").pk]))]
    pages += [(owner, experiment.get_absolute_url()), (student, reverse("home"))]
    pages += [(student, reverse(name, args=[course.pk])) for name in ("course", "course-progress")]
    copy_student(1, SMALL_CLASS - 1)
    few = [measure(user, url, 1)[0] for user, url in pages]
    copy_student(SMALL_CLASS, STUDENTS - 1)
    assert Event.objects.count() >= EVENTS
    print(", ".join(f"{model.objects.count():,} {model.__name__}" for model in COPIED))
    print(f"{'page':<48} queries ({SMALL_CLASS}, {STUDENTS})   wall ms   CPU ms")
    passed = True
    for (user, url), before in zip(pages, few, strict=True):
        count, wall, cpu = measure(user, url, RUNS)
        passed &= count <= before and wall < BUDGET_MS
        who = "instructor" if user == owner else "student"
        print(f"{who:<11}{url:<37} {before:>11} {count:>6} {wall:>9.0f} {cpu:>8.0f}", flush=True)
    raise SystemExit(0 if passed else f"A page took over {BUDGET_MS} ms, or its queries grew with the class.")


if __name__ == "__main__":
    main()
