"""Replies about a passage: make it clearer, defend it, go deeper or illustrate it."""

from collections.abc import Iterable, Iterator

from dialogue.voices.quoting.deal import MIN_QUALITY, free, words_in
from dialogue.voices.quoting.draft import Draft
from dialogue.voices.quoting.fit import FULL_EXAMPLES, as_claim
from dialogue.voices.quoting.moves import EXAMPLE_TASKS, illustrated_by
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.parsers.document import BlockKind
from documents.rhetoric import Passage, gist, most_central

MIN_WORDS_FOR_STEPS, MAX_WORDS_FOR_STEPS = 20, 60
REPLY_WORDS = 85
CLOSEST, ARGUMENT_REACH = 6, 4


def clarify(draft: Draft, request: Request, passages: list[Passage]) -> None:
    focus = max(passages, key=lambda passage: (passage.sentence.is_prose, len(passage.sentence.text)))
    is_first_try = bool(request.selected) or not request.has_had("clarify.again")
    aids = _aids(draft, focus, request.told | {id_ for passage in passages for id_ in passage.ids})
    if not is_first_try and not aids:
        draft.say("clarify.spent")
        draft.quote(focus)
        return
    if is_first_try:
        draft.say("answer.selected" if request.selected else "clarify.again")
        draft.quote(*(request.selected or [focus]))
        if MIN_WORDS_FOR_STEPS <= len(focus.sentence.text.split()) <= MAX_WORDS_FOR_STEPS:
            draft.say_steps(focus.sentence)
    for key, aid in aids[:1]:
        draft.say(key, term=aid.defines)
        draft.quote(aid)
    draft.say("clarify.close")


def _aids(draft: Draft, focus: Passage, used: set[str]) -> list[tuple[str, Passage]]:
    """What might make a passage plainer, most promising first, each with the key of its frame."""
    rhetoric = draft.rhetoric
    related = related_to(rhetoric, focus, used)[:CLOSEST]
    aids = [("clarify.term", rhetoric.definition(term)) for term in rhetoric.terms_in(focus.sentence)]
    aids += [("clarify.example", passage) for passage in related if passage.example in FULL_EXAMPLES][:1]
    before = rhetoric.before(focus)
    if before and before.sentence.block == focus.sentence.block:
        aids.append(("clarify.lead_up", before))
    aids += [("clarify.related", passage) for passage in related[:1]]
    return [
        (key, aid) for key, aid in aids if aid and aid.quality >= MIN_QUALITY and aid.sentence.id not in used
    ]


def defend(draft: Draft, request: Request, passages: list[Passage]) -> None:
    claim = max(passages, key=as_claim)
    is_first_try = not request.answered_before & claim.ids
    # A reason or a limit from another part would be a reason or a limit for something else.
    anywhere = related_to(draft.rhetoric, claim, request.answered_before)
    here = [passage for passage in anywhere if passage.sentence.unit == claim.sentence.unit]
    related = here[:ARGUMENT_REACH]
    if not is_first_try and not related:
        draft.say("object.spent")
        draft.quote(claim)
        return
    if is_first_try:
        frame = "object.nearest" if request.subject else "object.claim"
        draft.say("answer.selected" if request.selected else frame)
        draft.quote(claim)
    support = next((passage for passage in related if "reasons" in passage.signals), None)
    limit = next(
        (passage for passage in related if "limits" in passage.signals and passage is not support), None
    )
    context = next(iter(related), None) if not support and not limit else None
    for key, passage in (("support", support), ("limit", limit), ("context", context)):
        if passage and passage.sentence.id not in draft.quoted:
            draft.say(f"object.{key}")
            draft.quote(passage)
    if not related and "reasons" not in claim.signals:
        draft.say("object.bare")
    draft.say("object.close")


def deepen(draft: Draft, request: Request, passages: list[Passage]) -> None:
    focus = max(passages, key=gist)
    if request.selected:
        draft.say("answer.selected")
        draft.quote(*request.selected)
    related = related_to(draft.rhetoric, focus, request.heard | draft.quoted)[:CLOSEST]
    if request.subject and focus.sentence.id not in request.heard | draft.quoted:
        related.insert(0, focus)
    elif request.sounds_like("why"):
        related.sort(key=lambda passage: "reasons" not in passage.signals)
    if not related:
        _widen(draft, request, focus)
        return
    chosen = related[:2] if words_in(related[:2]) <= REPLY_WORDS else related[:1]
    term = draft.term_of(focus)
    term = term if any(term in draft.rhetoric.terms_in(passage.sentence) for passage in chosen) else ""
    draft.say("deepen.open", term=term)
    draft.quote(*sorted(chosen, key=draft.rhetoric.order))
    draft.say("deepen.close", term=term)


def _widen(draft: Draft, request: Request, focus: Passage) -> None:
    """With no more on the point itself, offer what else its unit holds."""
    unheard = free(draft.rhetoric.passages(focus.sentence.unit), request.heard | focus.ids)
    rest = most_central([passage for passage in unheard if passage.quality >= MIN_QUALITY], 1)
    if not rest and draft.quoted:
        draft.say("deepen.nothing")
        return
    draft.say("deepen.wider" if rest else "deepen.spent")
    draft.quote(*(rest or [focus]))


def illustrate(draft: Draft, request: Request, passages: list[Passage]) -> None:
    focus = passages[0] if request.subject else max(passages, key=gist)
    if request.selected:
        draft.say("answer.selected")
        draft.quote(*request.selected)
    close = _examples_among(draft, _around(draft, request, [focus, *passages[:CLOSEST]]), [focus, *passages])
    if request.subject or request.selected:
        # An example of what was asked for beats a fresh one of something else.
        fresh, wider = free(close, request.answered_before | draft.quoted), []
    else:
        shown = request.told | {id_ for passage in passages for id_ in passage.ids}
        fresh = sorted(free(close, shown), key=lambda passage: passage.sentence.id in request.heard)
        wider = free(
            _examples_among(draft, draft.rhetoric.passages(focus.sentence.unit), [focus]), request.heard
        )
    if example := next(iter(fresh + wider), None):
        draft.say("example.found" if fresh else "example.wider")
        draft.quote(example)
        draft.say(f"exemplify.{EXAMPLE_TASKS[example.example]}", term=illustrated_by(draft, example))
    elif draft.quoted:
        draft.say("example.nothing")
        draft.say("exemplify.invent", term=draft.term_of(focus))
    elif close:
        draft.say("example.again")
        draft.quote(close[0])
        draft.say("example.yours")
    else:
        draft.say("example.none")
        draft.quote(focus)
        draft.say("exemplify.invent", term=draft.term_of(focus))


def _around(draft: Draft, request: Request, points: list[Passage]) -> Iterator[Passage]:
    """What shares a point's paragraph illustrates it more surely than what merely resembles it."""
    alike = []
    for point in points:
        yield point
        for passage in related_to(draft.rhetoric, point):
            if (passage.sentence.unit, passage.sentence.block) == (point.sentence.unit, point.sentence.block):
                yield passage
            elif not request.subject or request.subject_words_in(passage):
                alike.append(passage)
    yield from alike


def _examples_among(draft: Draft, passages: Iterable[Passage], points: list[Passage]) -> list[Passage]:
    """Whole examples first. Cases named in passing only count in a unit that makes the point."""
    units = {point.sentence.unit for point in points}
    examples = []
    for passage in passages:
        if passage.sentence.kind == BlockKind.CODE:
            passage = draft.rhetoric.before(passage) or passage
        counts = passage.example in FULL_EXAMPLES or (passage.example and passage.sentence.unit in units)
        if counts and passage.quality >= MIN_QUALITY:
            examples.append(passage)
    return sorted(examples, key=lambda passage: passage.example not in FULL_EXAMPLES)
