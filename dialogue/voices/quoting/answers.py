"""Replies to a message that names a subject, from the whole reading."""

from dialogue.voices.quoting.deal import MIN_QUALITY, free, words_in
from dialogue.voices.quoting.draft import Draft
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.retrieval import index_of
from documents.rhetoric import Passage

ANSWER_WORDS, MAX_ANSWERS = 80, 3
MAX_TERM_WORDS, SUGGESTED_TERMS = 4, 2
SHORT_ANSWER_WORDS = 13
EXAMPLE_POOL, SAME_SUBJECT = 8, 0.5
HALF_OF_SUBJECT, MOST_OF_SUBJECT = 0.5, 0.6
PAIR = 2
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


def close_to(draft: Draft, text: str) -> list[Passage]:
    found = index_of(draft.brief.reading).nearest(text, EXAMPLE_POOL)
    return [draft.rhetoric.passage(sentence) for sentence, cosine in found if cosine >= SAME_SUBJECT]


def define(draft: Draft, request: Request, definition: Passage, term: str) -> None:
    if definition.sentence.id in request.answered_before:
        answer(draft, request, [definition])
        return
    # The index also finds sentences that only describe a term, and those are not to be called definitions.
    draft.say("answer.defined" if definition.defines else "answer.found", term=definition.defines or term)
    draft.quote(definition)
    related = [passage for passage in related_to(draft.rhetoric, definition) if not passage.defines]
    for passage in related[:1]:
        if definition.words + passage.words <= ANSWER_WORDS and passage.sentence.id not in draft.quoted:
            draft.say("clarify.example" if passage.example in ("stated", "scenario") else "answer.also")
            draft.quote(passage)


def definitions_compared(draft: Draft, request: Request) -> list[Passage]:
    """Both definitions, where the student asks how two defined terms differ."""
    if not request.sounds_like("difference") or request.answered_before:
        return []
    terms = draft.rhetoric.vocabulary.terms_in(request.message, draft.brief.unit.position)
    definitions = [passage for term in terms if (passage := draft.rhetoric.definition(term))]
    return sorted(definitions, key=draft.rhetoric.order) if len(definitions) == PAIR else []


def compare(draft: Draft, definitions: list[Passage], found: list[Passage]) -> None:
    terms = [passage.defines for passage in definitions]
    draft.say("answer.compared", terms=draft.listing(terms))
    draft.quote(*definitions)
    for passage in free(found, draft.quoted):
        if set(terms) <= set(draft.rhetoric.terms_in(passage.sentence)):
            draft.say("answer.together")
            draft.quote(passage)
            return


def answer(draft: Draft, request: Request, found: list[Passage]) -> None:
    if any(passage.sentence.id in request.answered_before for passage in found):
        _answer_again(draft, request, found)
        return
    best, *others = sorted(found, key=lambda passage: "signposts" in passage.signals)
    draft.say("answer.found")
    # A short sentence usually opens the answer, and the next one completes it.
    following = draft.rhetoric.after(best) if best.words < SHORT_ANSWER_WORDS else None
    lead = [best, following] if following else [best]
    draft.quote(*lead)
    # Once the question's words are found, a runner-up that shares only a name with it would be padding.
    enough = MOST_OF_SUBJECT if request.subject_words_in(*lead) >= HALF_OF_SUBJECT else 0
    extras: list[Passage] = []
    for passage in others[: MAX_ANSWERS - 1]:
        is_new = passage.sentence.id not in draft.quoted and passage.quality >= MIN_QUALITY
        has_room = words_in([*lead, *extras, passage]) <= ANSWER_WORDS
        if is_new and has_room and request.subject_words_in(passage) >= enough:
            extras.append(passage)
    if extras:
        draft.say("answer.also")
        draft.quote(*extras)


def _answer_again(draft: Draft, request: Request, found: list[Passage]) -> None:
    candidates = (*found, *related_to(draft.rhetoric, found[0])[:MAX_ANSWERS])
    unsaid = next(
        (passage for passage in candidates if passage.sentence.id not in request.answered_before), None
    )
    draft.say("answer.more" if unsaid else "answer.spent")
    draft.quote(unsaid or found[0])


def decline(draft: Draft, request: Request) -> None:
    if nearest := nearest_to(draft, request.message, WORTH_SHOWING):
        draft.say("answer.closest")
        draft.quote(nearest)
    else:
        draft.say("answer.uncovered")
        draft.say("answer.instead", terms=draft.listing(draft.key_terms(SUGGESTED_TERMS)))
