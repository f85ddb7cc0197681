"""A turn of the queue: the five moves, each framing the passages that its role was dealt."""

from collections.abc import Callable, Iterator

from dialogue.voices.quoting.deal import MIN_QUALITY, SUMMARIZE, hand_for
from dialogue.voices.quoting.draft import Draft
from documents.rhetoric import Passage

NAMED_TERMS, SUMMARY_TERMS = 3, 2
MAX_LINK_SPREAD = 0.5  # a term that more of the units use ties nothing to anything
EXAMPLE_REACH = 3  # how many sentences before an example may hold its point
# A definition is recalled once, in the later unit that uses its term most, if that is far enough on.
RECALL_DISTANCE, RECALL_USES, RECALL_WORDS = 2, 2, 75
EXAMPLE_TASKS = {
    "stated": "transfer",
    "scenario": "transfer",
    "display": "vary",
    "instances": "extend",
    "particular": "place",
}


def take_turn(draft: Draft) -> None:
    hand = hand_for(draft.brief)
    if not any(sentence.is_prose for passage in hand for sentence in passage.sentences):
        draft.open("explain.display")
        draft.quote(hand[0])
        draft.close("explain.read_display")
    elif hand[0].asks and draft.brief.role.move != SUMMARIZE:
        draft.open("question.open")
        draft.quote(hand[0])
        draft.close(f"question.{draft.brief.role.move}")
    else:
        MOVES[draft.brief.role.move](draft, hand)


def explain(draft: Draft, hand: list[Passage]) -> None:
    terms = [passage.defines for passage in hand if passage.defines]
    if not terms:
        _explain_from_use(draft, hand[0])
        return
    draft.open("explain.defined", terms=draft.listing(terms), term=terms[0])
    draft.quote(*hand)
    if len(terms) > 1:
        draft.close("explain.check_two", term=terms[0], other=terms[1])
    else:
        draft.close("explain.check_one", term=terms[0])


def _explain_from_use(draft: Draft, passage: Passage) -> None:
    term, other, *_ = [*draft.terms_of(passage), "", ""]
    draft.open("explain.terms", terms=draft.listing(draft.key_terms(NAMED_TERMS)), term=term)
    if recalled := _definition_to_recall(draft, passage):
        draft.say("explain.recall", term=recalled.defines)
        draft.quote(recalled)
        draft.say("explain.applied")
    else:
        draft.say("explain.core")
    draft.quote(passage)
    draft.close("explain.restate", term=term, other=other)


def _definition_to_recall(draft: Draft, passage: Passage) -> Passage | None:
    position = draft.brief.unit.position
    for term in draft.rhetoric.terms_in(passage.sentence):
        definition = draft.rhetoric.definition(term)
        if (
            not definition
            or definition.quality < MIN_QUALITY
            or definition.words + passage.words > RECALL_WORDS
        ):
            continue
        uses = draft.rhetoric.vocabulary.uses(term)
        later = range(definition.sentence.unit + RECALL_DISTANCE, len(uses))
        if position == max(later, key=uses.__getitem__, default=None) and uses[position] >= RECALL_USES:
            return definition
    return None


def challenge(draft: Draft, hand: list[Passage]) -> None:
    passage = hand[0]
    term = draft.term_of(passage)
    draft.open("challenge.open", term=term)
    draft.quote(passage)
    key, values = question_on_claim(draft, passage)
    draft.close(key, term=term, **values)


def question_on_claim(draft: Draft, passage: Passage) -> tuple[str, dict[str, str]]:
    """The key of the question that tests a passage's form of claim, and its values."""
    claim = None if passage.defines else passage.claim
    if claim is None:
        return "challenge.plain", {}
    form = "effect" if claim.form == "causal" and not claim.detail else claim.form
    cue = draft.rhetoric.vocabulary.uncapitalised(claim.cue)
    return f"challenge.{form}", {"cue": cue, "detail": claim.detail}


def summarize(draft: Draft, hand: list[Passage]) -> None:
    draft.open("summarize.open", **summary_subject(draft))
    draft.quote(*hand)
    reading, unit = draft.brief.reading, draft.brief.unit
    if unit.position == len(reading.units) - 1 and reading.title:
        draft.close("summarize.last", reading=reading.title)
        return
    term = next((term for passage in hand for term in draft.terms_of(passage)), "")
    ties = [("summarize.recall", {"term": term}), *_links(draft)]
    key, values = ties[(unit.position + 1) % len(ties)]
    draft.close(key, **values)


def summary_subject(draft: Draft) -> dict[str, str]:
    """The ways to name what a unit's summary is of. A heading will not do if it covers other units too."""
    units, position = draft.brief.reading.units, draft.brief.unit.position
    beside = [unit.heading_path for unit in units[max(0, position - 1) : position + 2]]
    title = draft.title(position) if beside.count(draft.brief.unit.heading_path) == 1 else ""
    return {"title": title, "terms": draft.listing(draft.key_terms(SUMMARY_TERMS))}


def _links(draft: Draft) -> Iterator[tuple[str, dict[str, str]]]:
    """Ties from this unit to the rest of the reading: the heading that follows, and a term met before."""
    units, position = draft.brief.reading.units, draft.brief.unit.position
    here = draft.title(position)
    if position + 1 < len(units) and draft.title(position + 1) not in ("", here):
        yield "summarize.link_on", {"title": draft.title(position + 1)}
    for term in draft.key_terms(1):
        uses = draft.rhetoric.vocabulary.uses(term)
        source = next(
            (earlier for earlier in reversed(range(position)) if uses[earlier] >= RECALL_USES), position
        )
        is_everywhere = sum(map(bool, uses)) > MAX_LINK_SPREAD * len(units)
        if draft.title(source) not in ("", here) and not is_everywhere:
            yield "summarize.link_back", {"title": draft.title(source), "term": term}


def exemplify(draft: Draft, hand: list[Passage]) -> None:
    passage = hand[0]
    if not passage.example:
        term = draft.term_of(passage)
        draft.open("exemplify.none", term=term)
        draft.quote(passage)
        draft.close("exemplify.invent", term=term)
        return
    term = illustrated_by(draft, passage)
    is_borrowed = passage.sentence.unit != draft.brief.unit.position
    draft.open("exemplify.elsewhere" if is_borrowed else f"exemplify.{passage.example}", term=term)
    draft.quote(passage)
    draft.close(f"exemplify.{EXAMPLE_TASKS[passage.example]}", term=term)


def illustrated_by(draft: Draft, example: Passage) -> str:
    """The term that an example is an example of. Its own nouns are only the props, so look before it."""
    rhetoric = draft.rhetoric
    earlier = [
        passage
        for passage in rhetoric.passages(example.sentence.unit)
        if passage.sentence.block == example.sentence.block
        and rhetoric.order(passage) <= rhetoric.order(example)
    ]
    if defined := [passage.defines for passage in earlier[-EXAMPLE_REACH - 1 :] if passage.defines]:
        return defined[-1]
    used = {term for passage in earlier[-2:] for term in rhetoric.terms_in(passage.sentence)}
    return next((term for term in rhetoric.key_terms(example.sentence.unit)[:1] if term in used), "")


def contrast(draft: Draft, hand: list[Passage]) -> None:
    passage = hand[0]
    found, term = passage.contrast, draft.term_of(passage)
    if found is None:
        draft.open("contrast.none", term=term)
        draft.quote(passage)
        draft.close("contrast.misread", term=term)
        return
    cue = found.cue.lower()
    draft.open("contrast.open_mistake" if found.kind == "mistake" else "contrast.open", term=term, cue=cue)
    draft.quote(passage)
    draft.close(f"contrast.{found.kind}", term=term, cue=cue, one=found.one, other=found.other)


MOVES: dict[str, Callable[[Draft, list[Passage]], None]] = {
    "explain": explain,
    "challenge": challenge,
    "summarize": summarize,
    "exemplify": exemplify,
    "contrast": contrast,
}
