from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from courses import access
from dialogue.floor.staff import staff_on
from dialogue.sessions.live import LiveSession
from dialogue.sessions.queries import fetch_session
from progress.cards.reviewing import cards_of, queue_of
from progress.guide.digest import Digest
from progress.guide.weak_spots import standing_in
from progress.learning.answers import withheld_answers
from progress.learning.recap import recap_for
from progress.learning.report import progress_of
from syllabus.aims import aimed_sentences, guiding_for


def progress(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    course = access.fetch_course(student, pk)
    queue = queue_of(cards_of(student, withheld=withheld_answers(student.pk)), timezone.now())
    context = {"course": course, "cards_today": len(queue.cards), **progress_of(course, student)}
    return render(request, "progress/progress.html", context)


def recap(request: HttpRequest, pk: int) -> HttpResponse:
    session = fetch_session(request.user, pk)
    return render(request, "progress/recap.html", {"session": session, "recap": recap_for(session)})


def guide(request: HttpRequest, pk: int) -> HttpResponse:
    live = LiveSession.of(fetch_session(request.user, pk))
    assigned = live.session.assigned
    context = {
        "session": live.session,
        "reading": live.reading,
        "goals": assigned.goal_list if assigned else [],
        "guiding": guiding_for(live.session.student_id, assigned) if assigned else [],
        "digest": Digest(live.reading, live.scope, aimed_sentences([live.session.reading_id])),
        "pins": staff_on(live.session.reading_id, live.reading, is_asked=False).remarks,
        "standing": standing_in(live.session, [live.reading.units[position] for position in live.scope]),
    }
    return render(request, "progress/guide.html", context)


def privacy(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "progress/privacy.html", {"course": access.fetch_course(request.user, pk)})
