"""A turn of the queue: the five moves, each framing the passages that its role was dealt."""

from collections.abc import Callable

from dialogue.voices.quoting.deal import MIN_QUALITY, hand_for
from dialogue.voices.quoting.draft import Draft
from documents.rhetoric import Passage

NAMED_TERMS = 3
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
    key_terms = draft.rhetoric.key_terms(draft.brief.unit.position)[:NAMED_TERMS]
    term, other, *_ = [*draft.rhetoric.terms_in(passage.sentence), "", ""]
    draft.open("explain.terms", terms=draft.listing(key_terms), term=term)
    if recalled := _definition_to_recall(draft, passage):
        draft.say("explain.recall", term=recalled.defines)
        draft.quote(recalled)
        draft.say("explain.applied")
    else:
        draft.say("explain.core", term=term)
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
    claim = None if passage.defines else passage.claim
    if claim is None:
        draft.close("challenge.plain", term=term)
    else:
        form = "effect" if claim.form == "causal" and not claim.detail else claim.form
        draft.close(f"challenge.{form}", cue=claim.cue, detail=claim.detail, term=term)


def summarize(draft: Draft, hand: list[Passage]) -> None:
    position = draft.brief.unit.position
    terms = draft.rhetoric.key_terms(position)[:2]
    draft.open("summarize.open", title=draft.title(position), terms=draft.listing(terms))
    draft.quote(*hand)
    _tie_to_whole(draft, terms)


def _tie_to_whole(draft: Draft, terms: list[str]) -> None:
    reading, unit = draft.brief.reading, draft.brief.unit
    if unit.position == len(reading.units) - 1 and reading.title:
        draft.close("summarize.last", reading=reading.title)
        return
    term = next(iter(terms), "")
    options: list[tuple[str, dict[str, str]]] = [("summarize.recall", {"term": term})]
    for following in reading.units[unit.position + 1 : unit.position + 2]:
        if following.title and following.heading_path != unit.heading_path:
            options.append(("summarize.link_on", {"title": draft.title(following.position)}))
    uses = draft.rhetoric.vocabulary.uses(term)
    earlier = [other for other in reading.units[: unit.position] if other.heading_path != unit.heading_path]
    source = max(earlier, key=lambda other: uses[other.position], default=None)
    if source and source.title and uses[source.position] >= RECALL_USES:
        options.append(("summarize.link_back", {"title": draft.title(source.position), "term": term}))
    key, values = options[(unit.position + 1) % len(options)]
    draft.close(key, **values)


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
    if defined := [passage.defines for passage in earlier[-3:] if passage.defines]:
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
