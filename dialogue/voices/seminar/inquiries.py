"""Questions that need more than one answer: those of many parts, and suppositions."""

from collections.abc import Sequence

from dialogue.listening.wording import wording_for
from dialogue.voices.brief import Brief
from dialogue.voices.quoting.deal import MIN_QUALITY, free
from dialogue.voices.quoting.related import related_to
from dialogue.voices.seminar.facets import FACETS, passages_on, with_facet
from dialogue.voices.seminar.lookup import look_up_all, share_named, text_of
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction, one_line
from documents.retrieval import index_of
from documents.rhetoric import Passage

NEAREST, BEARS_ON_CASE = 6, 0.38  # a cosine; a supposition is seldom in the reading
REASONING_CLAIMS = frozenset({"causal", "conditional", "dependence", "enabling", "inference"})


def broad(brief: Brief, items: Sequence[str]) -> Worked:
    """One answer to several sub-questions. Those that are facets of one subject share a search."""
    draft = SeminarDraft(brief)
    asked = [_facet_and_query(item, brief.language) for item in items]
    queries = list(dict.fromkeys(query for _, query in asked))
    found = dict(zip(queries, look_up_all(brief, queries), strict=True))
    answers: dict[str, Passage] = {}
    for item, (facet, query) in zip(items, asked, strict=True):
        used = {id_ for passage in answers.values() for id_ in passage.ids}
        if passage := _answer(draft, facet, query, found[query], used):
            answers[item] = passage
    for number, (item, passage) in enumerate(answers.items()):
        is_new = passage.sentence.id not in draft.quoted
        if not number and len(answers) > 1:
            draft.say("broad.open")
        draft.say("broad.part" if is_new else "broad.same", question=one_line(item))
        draft.quote(passage)
    missing = draft.listing([one_line(item) for item in items if item not in answers])
    if missing:
        draft.say("broad.missing", questions=missing)
    if len(draft.quoted) > 1 and len(answers) > 1:
        draft.say("broad.close")
    return draft.worked(
        direction("broad", questions=draft.listing(list(map(one_line, answers)))) if answers else "",
        direction("broad_missing", questions=missing) if missing else "",
    )


def _facet_and_query(item: str, language: str) -> tuple[str, str]:
    wording = wording_for(language)
    for facet in FACETS:
        if match := wording.whole(f"facet_{facet}", item.rstrip("? ")):
            return facet, wording.facets[0].replace("{subject}", match["subject"])
    return "", item


def _answer(
    draft: SeminarDraft, facet: str, query: str, found: list[Passage], used: set[str]
) -> Passage | None:
    language = draft.brief.reading.language
    if facet:
        return with_facet(passages_on(draft.rhetoric, query, found, language), facet, used)
    if not found:
        return None
    best = found[0]
    asks_why = draft.phrasebook.hears["why"].search(query)
    if asks_why and "reasons" not in best.signals:
        return with_facet(passages_on(draft.rhetoric, query, found, language), "reason", used) or best
    as_good = (p for p in free(found, used) if _named(query, p, language) >= _named(query, best, language))
    return next(as_good, best)


def _named(query: str, passage: Passage, language: str) -> float:
    return share_named(query, text_of(passage), language)


def what_if(brief: Brief) -> Worked:
    """What the reading gives for reasoning about a supposition. With no message, about the last quote."""
    draft = SeminarDraft(brief)
    wording = wording_for(brief.language)
    match = wording.search("what_if", wording.without("lead_in", brief.message))
    case = (match["case"] if match else brief.message).strip(" ?.!")
    premises = _premises(draft, case) if case else []
    if not case:
        premises = draft.passages_of(brief.last_cited) or list(draft.rhetoric.passages(brief.unit.position))
        draft.say("what_if.invite")
        draft.quote(max(premises, key=lambda passage: (passage.claim is not None, passage.quality)))
        draft.say("what_if.invite_close")
        return draft.worked(direction("what_if_invite"))
    if not premises:
        draft.say("what_if.nothing", terms=draft.listing(draft.key_terms(2)))
        return draft.worked(direction("what_if_nothing"))
    first = premises[0]
    draft.say("what_if.open")
    draft.quote(first)
    beside = [p for p in related_to(draft.rhetoric, first) if p.sentence.unit == first.sentence.unit]
    supports = [p for p in (*premises, *beside) if p in beside or _reasons(p)]
    for passage in free(supports, first.ids)[:1]:
        draft.say("what_if.reason" if _reasons(passage) else "what_if.also")
        draft.quote(passage)
    limits = (p for p in free(beside, draft.quoted) if p.sentence.block == first.sentence.block)
    if limit := next((passage for passage in limits if "limits" in passage.signals), None):
        draft.say("what_if.limit")
        draft.quote(limit)
    draft.say("what_if.cannot")
    draft.say("what_if.close")
    return draft.worked(direction("what_if"))


def _premises(draft: SeminarDraft, case: str) -> list[Passage]:
    """What answers the case as if it were a question, or else what is nearest to it in meaning."""
    (found,) = look_up_all(draft.brief, [case])
    if not found:
        nearest = index_of(draft.brief.reading).nearest(case, NEAREST)
        found = [draft.rhetoric.passage(sentence) for sentence, cosine in nearest if cosine >= BEARS_ON_CASE]
    usable = [passage for passage in found if passage.quality >= MIN_QUALITY and not passage.asks]
    language = draft.brief.reading.language
    return sorted(usable, key=lambda passage: (-_named(case, passage, language), not _reasons(passage)))


def _reasons(passage: Passage) -> bool:
    return "reasons" in passage.signals or bool(passage.claim and passage.claim.form in REASONING_CLAIMS)
