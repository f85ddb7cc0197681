from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Min, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.utils.http import content_disposition_header, urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from courses import access
from dialogue.sessions.live import LiveSession
from dialogue.sessions.queries import fetch_session
from dialogue.sessions.transcript import RoleEntry
from progress.cards import anki, making, reviewing
from progress.learning.answers import withheld_answers
from progress.models import Card, CardReview
from progress.transcripts import entries_of

CARDS_A_PAGE = 50


class RatingForm(forms.Form):
    rating = forms.TypedChoiceField(choices=CardReview.Rating.choices, coerce=int)
    number = forms.IntegerField()


@never_cache
def today(request: HttpRequest) -> HttpResponse:
    cards, now = _mine(request), timezone.now()
    left = reviewing.queue_of(cards, now).cards
    if left:
        context = {"card": left[0], "left": len(left), "forecast": reviewing.forecast(left[0], now).items()}
        return render(request, "progress/review.html", context)
    kept = reviewing.in_use(cards)
    outlook = {"has_new": kept.filter(due_at=None).exists(), **kept.aggregate(next_due=Min("due_at"))}
    return render(request, "progress/review_done.html", outlook)


@require_POST
def rate(request: HttpRequest, pk: int) -> HttpResponse:
    card, form = _changeable(request, pk), RatingForm(request.POST)
    if form.is_valid():
        reviewing.review(card=card, now=timezone.now(), **form.cleaned_data)
    else:
        messages.error(request, _("Choose how well you remembered it."))
    return redirect("cards-today")


def listing(request: HttpRequest) -> HttpResponse:
    cards, removed = _mine(request), bool(request.GET.get("removed"))
    listed = cards.filter(removed=removed).order_by("reading__course", "reading", "pk")
    context = {
        "page": Paginator(listed, CARDS_A_PAGE).get_page(request.GET.get("page")),
        "removed": removed,
        "has_removed": cards.filter(removed=True).exists(),
    }
    return render(request, "progress/cards.html", context)


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    restore = "restore" in request.POST
    reviewing.set_removed(card=_changeable(request, pk), removed=not restore)
    done = (
        _("The card is back.") if restore else _("The card is removed. You can restore it under All cards.")
    )
    messages.success(request, done)
    if "page" in request.POST:
        return redirect(f"{reverse('cards')}?{urlencode({'page': request.POST['page']})}")
    return redirect("cards" if restore else "cards-today")


@require_POST
def save_turn(request: HttpRequest, pk: int, cue: int) -> HttpResponse:
    live = LiveSession.of(fetch_session(request.user, pk))
    access.require_active(live.session.course)
    turns = (entry for entry in entries_of(live) if isinstance(entry, RoleEntry))
    if not (entry := next((turn for turn in turns if turn.order == cue), None)):
        raise Http404
    if not entry.speech.text.strip():
        return HttpResponse(escape(_("Nothing was said to save")))
    making.save_turn(live=live, entry=entry)
    return HttpResponse(escape(_("Saved to your cards")))


@never_cache
def export(request: HttpRequest) -> HttpResponse:
    content = anki.package(_mine(request).filter(removed=False).order_by("pk"), timezone.now())
    headers = {"Content-Disposition": content_disposition_header(True, "rqsm.apkg")}
    return HttpResponse(content, "application/octet-stream", headers=headers)


def _mine(request: HttpRequest) -> QuerySet[Card]:
    student = access.signed_in(request)
    return reviewing.cards_of(student, withheld=withheld_answers(student.pk))


def _changeable(request: HttpRequest, pk: int) -> Card:
    card = get_object_or_404(_mine(request), pk=pk)
    access.require_active(card.reading.course)
    return card
