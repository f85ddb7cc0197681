from itertools import islice

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache

from courses import access
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from progress import transcripts
from progress.personal.export import file_stem
from progress.sharing import may_read_transcript

SESSIONS_A_PAGE = 30
MOST_HITS = 50
LONGEST_QUERY = 200


def listing(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    course = access.fetch_course(student, pk)
    sessions = transcripts.sessions_of(student, course)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    context: dict[str, object] = {"course": course, "query": query, "longest_query": LONGEST_QUERY}
    if query:
        hits = list(islice(transcripts.search(list(sessions), query), MOST_HITS + 1))
        context |= {"hits": hits[:MOST_HITS], "has_more": len(hits) > MOST_HITS}
    else:
        listed = sessions.select_related("sharing").defer("setup", "snapshot", "partial")
        context["page"] = Paginator(listed, SESSIONS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "progress/transcripts.html", context)


@never_cache
def read(request: HttpRequest, pk: int) -> HttpResponse:
    live = _readable(request, pk)
    context = {
        "live": live,
        "session": live.session,
        "entries": transcripts.entries_of(live),
        "is_mine": live.session.student_id == request.user.pk,
    }
    return render(request, "progress/transcript.html", context)


@never_cache
def download(request: HttpRequest, pk: int) -> HttpResponse:
    live = _readable(request, pk)
    name = f"{file_stem(live.reading.title)}-{pk}.md"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(transcripts.as_markdown(live), "text/markdown; charset=utf-8", headers=headers)


def _readable(request: HttpRequest, pk: int) -> LiveSession:
    session = access.fetch(Session.objects.select_related("course", "student"), request.user, pk)
    if not may_read_transcript(request.user, session):
        raise Http404
    return LiveSession.of(session)
