"""Replies about a passage: make it clearer, defend it, go deeper or illustrate it."""

from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.draft import Draft
from dialogue.voices.quoting.fit import FULL_EXAMPLES, as_claim
from dialogue.voices.quoting.moves import EXAMPLE_TASKS, illustrated_by
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.rhetoric import Passage, gist, steps_of

MIN_WORDS_FOR_STEPS, MAX_WORDS_FOR_STEPS, MAX_STEPS = 20, 60, 4
REPLY_WORDS = 85
CLOSEST = 6


def clarify(draft: Draft, request: Request, passages: list[Passage]) -> None:
    focus = max(passages, key=lambda passage: (passage.sentence.is_prose, len(passage.sentence.text)))
    is_first_try = bool(request.selected) or not request.answered_before & request.told
    aids = _aids(draft, focus, request.told | {id_ for passage in passages for id_ in passage.ids})
    if not is_first_try and not aids:
        draft.say("clarify.spent")
        draft.quote(focus)
        return
    if is_first_try:
        draft.say("answer.selected" if request.selected else "clarify.again")
        draft.quote(*(request.selected or [focus]))
        _say_steps(draft, focus)
    for key, aid in aids[:1]:
        draft.say(key, term=aid.defines)
        draft.quote(aid)
    draft.say("clarify.close")


def _say_steps(draft: Draft, passage: Passage) -> None:
    text = passage.sentence.text
    steps = steps_of(text, draft.rhetoric.lexicon)
    is_long = MIN_WORDS_FOR_STEPS <= len(text.split()) <= MAX_WORDS_FOR_STEPS
    if passage.sentence.is_prose and is_long and 1 < len(steps) <= MAX_STEPS:
        numbered = [draft.word("clarify.step", number=str(n), step=step) for n, step in enumerate(steps, 1)]
        draft.say("clarify.steps", count=str(len(steps)), steps="; ".join(numbered))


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
    related = related_to(draft.rhetoric, claim, request.told | request.answered_before)[:CLOSEST]
    if not is_first_try and not related:
        draft.say("object.spent")
        draft.quote(claim)
        return
    if is_first_try:
        draft.say("object.nearest" if request.subject and not request.selected else "object.claim")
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
    related = related_to(draft.rhetoric, focus, request.heard)[:CLOSEST]
    if request.subject and focus.sentence.id not in request.heard:
        related.insert(0, focus)
    elif request.sounds_like("why"):
        related.sort(key=lambda passage: "reasons" not in passage.signals)
    if not related:
        draft.say("deepen.spent")
        draft.quote(focus)
        return
    chosen = related[:2] if sum(passage.words for passage in related[:2]) <= REPLY_WORDS else related[:1]
    term = draft.term_of(focus)
    term = term if any(term in draft.rhetoric.terms_in(passage.sentence) for passage in chosen) else ""
    draft.say("deepen.open", term=term)
    draft.quote(*sorted(chosen, key=draft.rhetoric.order))
    draft.say("deepen.close", term=term)


def illustrate(draft: Draft, request: Request, passages: list[Passage]) -> None:
    focus = (
        max(passages, key=lambda passage: not passage.example) if request.subject else max(passages, key=gist)
    )
    related = [passage for source in (focus, *passages) for passage in related_to(draft.rhetoric, source)]
    # With no subject named, any example of the unit will do.
    here = () if request.subject or request.selected else draft.rhetoric.passages(focus.sentence.unit)
    examples = [p for p in (*passages, *related, *here) if p.example and p.quality >= MIN_QUALITY]
    examples.sort(key=lambda passage: passage.example not in FULL_EXAMPLES)
    just_heard = request.told | request.answered_before | {id_ for p in request.in_view for id_ in p.ids}
    fresh = [passage for passage in examples if passage.sentence.id not in just_heard]
    if not request.subject:
        fresh.sort(key=lambda passage: passage.sentence.id in request.heard)
    if fresh:
        draft.say("example.found")
        draft.quote(fresh[0])
        draft.say(f"exemplify.{EXAMPLE_TASKS[fresh[0].example]}", term=illustrated_by(draft, fresh[0]))
    else:
        draft.say("example.again" if examples else "example.none")
        draft.quote(examples[0] if examples else focus)
        draft.say("exemplify.invent", term="" if examples else draft.term_of(focus))
