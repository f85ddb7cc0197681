"""Decide what kind of reply a message gets. That follows the message, whichever role is speaking."""

from collections.abc import Callable

from dialogue.voices.quoting import answers, follow_ups, summaries
from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.draft import Draft
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.rhetoric import Passage, gist

FollowUp = Callable[[Draft, Request, list[Passage]], None]

FOLLOW_UPS: dict[str, FollowUp] = {
    "clarification": follow_ups.clarify,
    "objection": follow_ups.defend,
    "depth_request": follow_ups.deepen,
    "example_request": follow_ups.illustrate,
}
COURTESIES = ("stuck", "thanks", "farewell", "greeting", "assent")
BEYOND_THE_READING = ("course", "identity")
MAX_COURTESY_WORDS = 8
STATEMENT_LIKENESS, OBJECTION_LIKENESS = 0.3, 0.4


def reply(draft: Draft) -> None:
    brief, request = draft.brief, Request(draft.brief)
    if brief.moved or brief.offered:
        _pivot(draft, request)
    elif request.selected:
        _about_selection(draft, request)
    elif courtesy := _courtesy(request):
        _acknowledge(draft, request, courtesy)
    elif _wants_overview(request):
        summaries.sum_up_reading(draft, request)
    elif request.subject:
        _about_subject(draft, request)
    else:
        _about_what_is_in_view(draft, request)


def _courtesy(request: Request) -> str:
    """Thanks, a greeting or the like, when that is all that the message holds."""
    if beyond := next((name for name in BEYOND_THE_READING if request.sounds_like(name)), ""):
        return beyond
    if len(request.message.split()) > MAX_COURTESY_WORDS:
        return ""
    name = next((name for name in COURTESIES if request.sounds_like(name)), "")
    if name == "stuck":
        return "" if request.subject or request.brief.intent == "objection" else name
    names_term = request.rhetoric.vocabulary.terms_in(request.subject, request.brief.unit.position)
    asks_more = request.brief.intent in (*FOLLOW_UPS, "summary_request") or (
        request.subject and request.is_question
    )
    return "" if asks_more or names_term else name


def _wants_overview(request: Request) -> bool:
    is_wide = request.sounds_like("whole") or request.sounds_like("so_far")
    return request.sounds_like("what_about") or (is_wide and request.brief.intent == "summary_request")


def _about_what_is_in_view(draft: Draft, request: Request) -> None:
    intent = draft.brief.intent
    if intent == "summary_request":
        summaries.sum_up_unit(draft, request)
    elif intent == "topic_pivot":
        _acknowledge_with(draft, "pivot.stay", request)
    elif request.sounds_like("why") and intent != "objection":
        follow_ups.deepen(draft, request, request.in_view)
    elif intent in FOLLOW_UPS:
        FOLLOW_UPS[intent](draft, request, request.in_view)
    elif request.is_question:
        follow_ups.clarify(draft, request, request.in_view)
    else:
        _acknowledge_with(draft, "social.unheard", request)


def _about_selection(draft: Draft, request: Request) -> None:
    intent, selection = draft.brief.intent, draft.brief.selection.strip(" .,;:")
    asks_meaning = intent not in FOLLOW_UPS or intent == "clarification"
    terms = (request.subject, selection) if asks_meaning else ()
    definitions = ((term, answers.definition_of(draft, term)) for term in terms)
    term, definition = next(((term, found) for term, found in definitions if found), ("", None))
    if definition:
        answers.define(draft, request, definition, term)
    elif intent == "summary_request":
        draft.say("summary.about")
        draft.quote(max(request.selected, key=gist))
    elif asks_meaning and request.subject and (found := _beyond_selection(draft, request)):
        draft.say("answer.selected")
        draft.quote(*request.selected)
        answers.answer(draft, request, found[:1])
    else:
        FOLLOW_UPS.get(intent, follow_ups.clarify)(draft, request, request.selected)


def _beyond_selection(draft: Draft, request: Request) -> list[Passage]:
    selected = {id_ for passage in request.selected for id_ in passage.ids}
    found = answers.look_up(draft, request, request.message)
    return [passage for passage in found if passage.sentence.id not in selected]


def _about_subject(draft: Draft, request: Request) -> None:
    intent = draft.brief.intent
    if intent == "objection" and not request.is_question:
        nearest = answers.nearest_to(draft, request.message, OBJECTION_LIKENESS)
        follow_ups.defend(draft, request, [nearest] if nearest else request.in_view)
        return
    definition = answers.definition_of(draft, request.subject)
    if request.is_statement and not definition:
        _compare_statement(draft, request)
        return
    wants_kind = intent in ("example_request", "summary_request")
    found = answers.look_up(draft, request, request.subject if wants_kind else request.message)
    about = [definition] if definition else found[:1]
    if definitions := answers.definitions_compared(draft, request):
        answers.compare(draft, definitions, found)
    elif not about:
        _about_something_else(draft, request)
    elif intent == "example_request":
        follow_ups.illustrate(draft, request, _leads(draft, request, about + found))
    elif intent == "summary_request" and not request.sounds_like("why"):
        summaries.sum_up_subject(draft, request, [*about, *found])
    elif intent == "depth_request" and not request.sounds_like("question"):
        follow_ups.deepen(draft, request, about)
    elif definition and not request.sounds_like("why") and (request.sounds_like("meaning") or not found):
        answers.define(draft, request, definition, request.subject)
    else:
        answers.answer(draft, request, found or about)


def _leads(draft: Draft, request: Request, found: list[Passage]) -> list[Passage]:
    """Where to look for an example: at the subject's own sentence, then at those most like the request."""
    alike = [
        passage for passage in answers.close_to(draft, request.message) if request.subject_words_in(passage)
    ]
    return [found[0], *alike, *found[1:]]


def _about_something_else(draft: Draft, request: Request) -> None:
    """Words that match nothing are either a subject outside the reading, or a colourful way of asking."""
    is_request = draft.brief.intent in (*FOLLOW_UPS, "summary_request")
    if is_request and not request.sounds_like("names_subject"):
        request.subject = ""
        _about_what_is_in_view(draft, request)
    else:
        answers.decline(draft, request)


def _compare_statement(draft: Draft, request: Request) -> None:
    if nearest := answers.nearest_to(draft, request.message, STATEMENT_LIKENESS):
        draft.say("social.statement")
        draft.quote(nearest)
        draft.say("social.compare")
    else:
        _acknowledge_with(draft, "social.unmatched", request)


def _acknowledge(draft: Draft, request: Request, courtesy: str) -> None:
    focus = max(request.in_view, key=gist)
    hints = related_to(draft.rhetoric, focus, request.told) if courtesy == "stuck" else []
    draft.say(f"social.{courtesy}", reading=draft.brief.reading.title or draft.brief.unit.title)
    draft.quote(next(iter(hints), focus))


def _acknowledge_with(draft: Draft, key: str, request: Request) -> None:
    draft.say(key)
    draft.quote(max(request.in_view, key=gist))


def _pivot(draft: Draft, request: Request) -> None:
    brief = draft.brief
    position = brief.unit.position if brief.moved else brief.offered[0]
    passages = draft.rhetoric.passages(position)
    found = answers.look_up(draft, request, request.subject) if request.subject else []
    here = [
        passage for passage in found if passage.sentence.unit == position and passage.quality >= MIN_QUALITY
    ]
    if brief.moved:
        draft.say("pivot.moved", title=brief.unit.title)
    else:
        titles = list(dict.fromkeys(brief.reading.units[offered].title for offered in brief.offered))
        draft.say("pivot.offered", titles=draft.listing(titles))
    draft.quote(next(iter(here), max(passages, key=gist)), located=False)
    if not brief.moved:
        draft.say("pivot.choose")
