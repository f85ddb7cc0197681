"""Replies to a message that names a subject, from the whole reading."""

from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.draft import Draft
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.retrieval import index_of
from documents.rhetoric import Passage

ANSWER_WORDS, MAX_ANSWERS = 80, 3
MAX_TERM_WORDS = 4
WORTH_SHOWING = 0.4  # the cosine from which a sentence that is no answer is still offered as the nearest


def look_up(draft: Draft, request: Request, query: str) -> list[Passage]:
    """The passages that answer a query, best first; none if the reading does not cover it."""
    finding = index_of(draft.brief.reading).ask(query, near=draft.brief.unit.position)
    return [draft.rhetoric.passage(sentence) for sentence in finding.sentences] if finding.covered else []


def definition_of(draft: Draft, term: str) -> Passage | None:
    if not 0 < len(term.split()) <= MAX_TERM_WORDS:
        return None
    if passage := draft.rhetoric.definition(term):
        return passage
    sentence = index_of(draft.brief.reading).definition(term)
    return draft.rhetoric.passage(sentence) if sentence else None


def nearest_to(draft: Draft, text: str, least: float) -> Passage | None:
    found = index_of(draft.brief.reading).nearest(text, MAX_ANSWERS)
    close = [draft.rhetoric.passage(sentence) for sentence, cosine in found if cosine >= least]
    return next((passage for passage in close if passage.quality >= MIN_QUALITY), next(iter(close), None))


def define(draft: Draft, request: Request, definition: Passage, term: str) -> None:
    if definition.sentence.id in request.answered_before:
        answer(draft, request, [definition])
        return
    # The index also finds sentences that only describe a term, and those are not to be called definitions.
    draft.say("answer.defined" if definition.defines else "answer.found", term=definition.defines or term)
    draft.quote(definition)
    for passage in related_to(draft.rhetoric, definition)[:1]:
        if definition.words + passage.words <= ANSWER_WORDS and passage.sentence.id not in draft.quoted:
            draft.say("clarify.example" if passage.example in ("stated", "scenario") else "answer.also")
            draft.quote(passage)


def answer(draft: Draft, request: Request, found: list[Passage]) -> None:
    if found[0].sentence.id in request.answered_before:
        _answer_again(draft, request, found)
        return
    draft.say("answer.found")
    draft.quote(found[0])
    words = found[0].words
    for passage in found[1:MAX_ANSWERS]:
        if (
            words < ANSWER_WORDS
            and passage.quality >= MIN_QUALITY
            and passage.sentence.id not in draft.quoted
        ):
            if words == found[0].words:
                draft.say("answer.also")
            draft.quote(passage)
            words += passage.words


def _answer_again(draft: Draft, request: Request, found: list[Passage]) -> None:
    candidates = (*found, *related_to(draft.rhetoric, found[0])[:MAX_ANSWERS])
    unsaid = next(
        (passage for passage in candidates if passage.sentence.id not in request.answered_before), None
    )
    draft.say("answer.more" if unsaid else "answer.spent")
    draft.quote(unsaid or found[0])


def decline(draft: Draft, request: Request) -> None:
    draft.say("answer.uncovered")
    if nearest := nearest_to(draft, request.message, WORTH_SHOWING):
        draft.say("answer.closest")
        draft.quote(nearest)
    else:
        terms = draft.rhetoric.key_terms(draft.brief.unit.position)[:2]
        draft.say("answer.instead", terms=draft.listing(terms))
