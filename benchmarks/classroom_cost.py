"""What a class costs: model calls with shared turns against unshared ones, and the time of a quoting reply.

    python -m benchmarks.classroom_cost READING [--students 200] [--units 20]

Simulated students go through the first units of the reading at full pace, through the real services, and
each interrupts in two of them. The model is a mock on loopback that counts its requests. Unshared, every
turn and reply would be one call. The exit status is 1 when a target is missed.
"""

import argparse
import random
import statistics
import time
from pathlib import Path

from benchmarks.throwaway import course_with, new_student  # isort: skip

from django.conf import settings

from accounts.services import set_consent
from dialogue import tasks
from dialogue.engine import events
from dialogue.floor import conversation, preparing
from dialogue.models import Event
from dialogue.sessions.live import LiveSession
from dialogue.sessions.services import start_session
from documents.models import Reading
from documents.queries import text_of
from rqsm_site.serving import warming
from tests.inference.mock_server import MockServer, retelling

MOST_CALL_SHARE = 0.15
MOST_REPLY_MS = 1500
INTERRUPTED_UNITS = 2
REQUESTS = ["I don't understand", "give me an example", "I disagree", "sum it up", "can you go deeper?"]


def begin(reading: Reading, number: int, units: int) -> LiveSession:
    student = new_student(reading.course, number)
    set_consent(user=student, provider="127.0.0.1", granted=True)
    session = start_session(student=student, reading=reading)
    return conversation.act(
        session_id=session.pk, event=events.Skipped(tuple(range(units, session.unit_count)))
    )


def message(live: LiveSession, rng: random.Random) -> events.MessageSent:
    words = rng.choice(live.reading.units[live.state.place.unit].sentences).text.split()
    question = f"what does the reading say about {' '.join(words[:6])}?"
    return events.MessageSent(rng.choice([question, rng.choice(REQUESTS)]))


def work_ahead(live: LiveSession) -> None:
    """What the workers do when a student enters a unit."""
    tasks.prepare_ahead(live.session.pk)
    while preparing.write_next():
        pass


def study(live: LiveSession, units: int, rng: random.Random, *, is_first: bool) -> None:
    # Always after a unit's first turn, which leaves the most turns to be generated live.
    interrupting = set(rng.sample(range(units), INTERRUPTED_UNITS))
    while not live.state.ended:
        live = conversation.act(session_id=live.session.pk, event=events.Continued())
        if is_first and live.state.place.turns == 1:
            work_ahead(live)
        if live.state.place.unit in interrupting:
            interrupting.remove(live.state.place.unit)
            live = conversation.act(session_id=live.session.pk, event=message(live, rng))


def reply_times(reading: Reading, students: int, units: int, rng: random.Random) -> list[float]:
    """Milliseconds from a message's arrival until its reply is in the log."""
    times = []
    for number in range(students):
        session = begin(reading, number, units).session
        for unit in rng.sample(range(units), INTERRUPTED_UNITS):
            conversation.act(session_id=session.pk, event=events.Jumped(unit))
            sent = message(conversation.act(session_id=session.pk, event=events.Continued()), rng)
            started = time.perf_counter()
            conversation.act(session_id=session.pk, event=sent)
            times.append(1000 * (time.perf_counter() - started))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reading", type=Path)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--units", type=int, default=20)
    options, rng = parser.parse_args(), random.Random(1)
    reading, students, units = course_with(options.reading), options.students, options.units
    if len(text_of(reading.version.pk).units) < units:
        parser.error(f"the reading has fewer than {units} units")

    warming.sockets()  # as a server does before its first student
    times = reply_times(reading, students, units, rng)
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} quoting replies: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms")

    Event.objects.all().delete()
    settings.RQSM_COURSE_DAILY_TOKENS = settings.RQSM_STUDENT_DAILY_TOKENS = 0
    with MockServer(retelling) as model:
        settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL = model.url, model.model
        for number in range(students):
            study(begin(reading, students + number, units), units, rng, is_first=number == 0)
    spoken = Event.objects.filter(kind="Spoke")
    calls, unshared, fallbacks = (
        len(model.requests),
        spoken.count(),
        spoken.exclude(data__fallback="").count(),
    )
    print(f"{calls} model calls against {unshared} unshared: {calls / unshared:.1%}; {fallbacks} fallbacks")
    return int(p95 > MOST_REPLY_MS or calls / unshared > MOST_CALL_SHARE or fallbacks > 0)


if __name__ == "__main__":
    raise SystemExit(main())
