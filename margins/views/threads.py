"""One thread, on a page of its own or inside a margin, and what is done in it."""

from collections.abc import Iterable
from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import User
from courses.access import Rank, holds, require_active, signed_in
from dialogue.sessions import queries
from dialogue.sessions.live import LiveSession
from documents.queries import text_of
from documents.retrieval.request import subject_of
from margins import news, posting
from margins.models import Post, Thread
from margins.places import selected
from margins.seeing import fetch_thread, threads_for, with_posts

LONGEST_NUMBER = 18


def numbers_in(words: Iterable[str]) -> list[int]:
    return [int(word) for word in words if word.isdecimal() and len(word) <= LONGEST_NUMBER]


def refusal(error: ValidationError) -> HttpResponse:
    return HttpResponse(" ".join(error.messages), "text/plain; charset=utf-8", status=HTTPStatus.CONFLICT)


@never_cache
def thread(request: HttpRequest, pk: int) -> HttpResponse:
    user, found = signed_in(request), fetch_thread(request.user, pk)
    course, is_from_a_margin, draft = found.reading.course, "HX-Request" in request.headers, ""
    if request.method == "POST":
        require_active(course)
        try:
            _act(found, user, request.POST)
        except ValidationError as error:
            if is_from_a_margin:
                return refusal(error)
            messages.error(request, " ".join(error.messages))
            draft = request.POST.get("text", "")
        else:
            if is_from_a_margin:
                return HttpResponse()
            return (
                redirect(found)
                if threads_for(user).filter(pk=pk).exists()
                else redirect("read", found.reading_id)
            )
    context = {
        "item": with_posts([found], user, course.pk)[0],
        "course": course,
        "is_staff": holds(user, course.pk, Rank.ASSISTANT),
        "is_placed": found.anchor in text_of(found.reading.version.pk).anchored,
        "draft": draft,
    }
    return render(request, "margins/thread.html", context)


def _act(found: Thread, user: User, data: QueryDict) -> None:
    action, text = data.get("action"), data.get("text", "")
    if "post" in data:
        post = get_object_or_404(found.posts, pk__in=numbers_in([data.get("post", "")]))
        post.thread = found
        _act_on(post, user, action, text)
    elif action in ("me-too", "not-me"):
        posting.set_me_too(thread=found, user=user, wanted=action == "me-too")
    elif action == "ask-panel":
        posting.ask_panel(thread=found)
    elif action == "ask-staff":
        posting.pass_to_staff(thread=found)
    else:
        posting.reply(thread=found, user=user, text=text, anonymous="anonymous" in data)


def _act_on(post: Post, user: User, action: str | None, text: str) -> None:
    match action:
        case "edit":
            posting.edit(post=post, user=user, text=text)
        case "delete":
            posting.delete(post=post, user=user)
        case "report":
            post.reports.get_or_create(user=user)
        case "hide" | "show":
            posting.moderate(post=post, user=user, hidden=action == "hide")
        case "endorse" | "unendorse":
            posting.moderate(post=post, user=user, endorsed=action == "endorse")
        case "correct":
            posting.moderate(post=post, user=user, endorsed=False, correction=posting.cleaned(text))
        case _:
            raise PermissionDenied


@require_POST
def ask_instructor(request: HttpRequest, pk: int, cue: int) -> HttpResponse:
    """The message that a reply was to, and nothing else of the session."""
    live = LiveSession.of(queries.fetch_session(request.user, pk))
    require_active(live.session.course)
    asked = next((spoke.cue for spoke in queries.spoken(live.session) if spoke.cue.number == cue), None)
    if not (asked and asked.message):
        raise Http404
    unit = live.reading.units[asked.unit]
    body = [each for each in unit.sentences if live.reading.anchor_of(each) is not None] or list(
        live.reading.anchored.values()
    )
    sentence = next((each for each in body if asked.message.selection in each.text), body[0])
    words = asked.message.text
    if len(subject_of(words, live.reading.language).split()) <= 1:  # as in "Why does it matter?"
        words += "".join(f" ({each.context})" for each in asked.understanding.questions[:1] if each.context)
    try:
        posting.open_thread(
            user=signed_in(request),
            reading=live.session.reading,
            place=selected(live.reading, sentence.id, sentence.id),
            text=words,
            audience=Thread.Audience.STAFF,
        )
    except ValidationError as error:
        return HttpResponse(escape(" ".join(error.messages)))
    return HttpResponse(escape(_("Sent, with your name. The answer will show on your home page.")))


@require_POST
def dismiss_news(request: HttpRequest) -> HttpResponse:
    news.dismiss(signed_in(request), max(numbers_in(request.POST.getlist("through")), default=0))
    return redirect("home")
