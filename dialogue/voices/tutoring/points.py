"""Choose what to work on next: the student's misses, and then the reading from the unit in view onwards."""

from collections.abc import Callable, Iterator

from assessment.writing import write_questions
from assessment.writing.drafts import Kind, QuestionDraft
from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.tutoring.memo import Point
from dialogue.voices.tutoring.script import Script
from dialogue.voices.tutoring.tutorial import Miss
from documents.retrieval.words import WORD
from documents.rhetoric import Passage, gist, steps_of

POINTS_PER_UNIT = 3
UNITS_SEARCHED = 12
MAX_EVIDENCE = 2
DEFINES = 0.3
ASIDE = 0.4
JUST_MET = 0.6  # what is left of a passage's worth when another mode has just had it
MIN_CLAIM_WORDS = 4


def next_miss(script: Script) -> Miss | None:
    """Each mode takes up each miss once. A student who asked to move is not led back."""
    misses = [miss for miss in script.tutorial.misses if miss.prompt not in script.used]
    if script.has_moved:
        misses = [miss for miss in misses if script.passage(miss.evidence[0]).sentence.unit == script.unit]
    if misses:
        script.used.append(misses[0].prompt)
    return next(iter(misses), None)


def as_asked(script: Script, miss: Miss) -> Point:
    evidence = miss.evidence[:MAX_EVIDENCE]
    answer = miss.model_answer or script.passage(evidence[0]).sentence.text
    return Point(evidence, answer, miss.prompt, options=miss.options, right=miss.right)


def point_of(script: Script, passage: Passage) -> Point:
    return Point((passage.sentence.id,), passage.sentence.text, term=script.term_of(passage))


def units_ahead(script: Script) -> Iterator[int]:
    """From the unit in view, round to those before it, passing over any that has had its share."""
    sentences = script.brief.reading.sentences
    taken = [sentences[id_].unit for id_ in set(script.used) if id_ in sentences]
    ordered = sorted(script.tutorial.units, key=lambda unit: (unit < script.unit, unit))
    wanted = [
        u for u in ordered if taken.count(u) < POINTS_PER_UNIT or (script.has_moved and u == script.unit)
    ]
    yield from wanted[:UNITS_SEARCHED]


def fresh_passages(script: Script, unit: int) -> list[Passage]:
    return [
        passage
        for passage in script.rhetoric.passages(unit)
        if passage.sentence.is_prose
        and not passage.asks
        and passage.quality >= MIN_QUALITY
        and passage.sentence.id not in script.used
    ]


def next_passage(script: Script, worth: Callable[[Passage], float]) -> Passage | None:
    """The worthiest of the nearest unit that has any, by preference one that no other mode has just had."""
    for unit in units_ahead(script):
        if passages := [passage for passage in fresh_passages(script, unit) if worth(passage) > 0]:
            return max(passages, key=lambda passage: worth(passage) * weight_of(script, passage))
    return None


def as_key_idea(passage: Passage) -> float:
    return gist(passage) + DEFINES * bool(passage.defines)


def weight_of(script: Script, passage: Passage) -> float:
    """A sentence that talks to the reader is seldom the one to learn."""
    is_aside = script.comparer.hears["aside"].search(passage.sentence.text) and not passage.defines
    return (ASIDE if is_aside else 1) * (JUST_MET if passage.sentence.id in script.memo.outcomes else 1)


def next_question(script: Script, kinds: tuple[Kind, ...]) -> Point | None:
    """A question with an answer in the text, by preference one that no other mode has just had."""
    just_met = None
    for unit in units_ahead(script):
        points = [*_written(script, unit, kinds), *_pointed(script, unit)] or _ending(script, unit)
        for point in points:
            if point.evidence[0] not in (*script.used, *script.memo.outcomes):
                return point
            if point.evidence[0] not in script.used:
                just_met = just_met or point
    return just_met


def _written(script: Script, unit: int, kinds: tuple[Kind, ...]) -> list[Point]:
    # A graded check draws on the same writer, so these could be its very questions.
    drafts = [
        draft
        for draft in write_questions(script.brief.reading, [unit])
        if draft.kind in kinds
        and draft.evidence
        and not any(sentence.id in script.tutorial.examined for sentence in draft.evidence)
    ]
    return [_from_draft(script, draft) for draft in sorted(drafts, key=lambda draft: -draft.worth)]


def _from_draft(script: Script, draft: QuestionDraft) -> Point:
    evidence = tuple(sentence.id for sentence in draft.evidence[:MAX_EVIDENCE])
    right = str(draft.answer) if draft.options else ""
    return Point(evidence, draft.model_answer or right, draft.prompt, options=draft.options, right=right)


def _askable(script: Script, unit: int) -> list[Passage]:
    passages = [p for p in fresh_passages(script, unit) if p.sentence.id not in script.tutorial.examined]
    return sorted(passages, key=lambda passage: -as_key_idea(passage) * weight_of(script, passage))


def _pointed(script: Script, unit: int) -> list[Point]:
    passages = [
        passage for passage in _askable(script, unit) if passage.defines or claim_before_reason(passage)
    ]
    return [with_question(script, passage, "question") for passage in passages]


def _ending(script: Script, unit: int) -> list[Point]:
    """To finish a sentence is a poor question, so only a unit with no other gets one."""
    if any(sentence.id in script.used for sentence in script.brief.reading.units[unit].sentences):
        return []
    return [with_question(script, passage, "question") for passage in _askable(script, unit)[:1]]


def claim_before_reason(passage: Passage) -> str:
    claim, text = passage.claim, passage.sentence.text
    if not claim or claim.form != "causal" or not claim.detail or len(passage.sentences) > 1:
        return ""
    before = text[: text.find(claim.cue)].rstrip(" ,")
    return before if len(before.split()) >= MIN_CLAIM_WORDS else ""


def with_question(script: Script, passage: Passage, voice: str) -> Point:
    """A question that only this sentence answers, in the wording under `voice`."""
    evidence, text, term = (passage.sentence.id,), passage.sentence.text, script.term_of(passage)
    if passage.defines:
        return Point(evidence, text, script.word(f"{voice}.meaning", term=term), term)
    if passage.claim and (claim := claim_before_reason(passage)):
        return Point(evidence, passage.claim.detail, script.word(f"{voice}.reason", claim=claim), term)
    return Point(evidence, text, script.word(f"{voice}.ending", start=_first_half(script, text)), term)


def _first_half(script: Script, text: str) -> str:
    """Up to its last clause, or else up to half of the words that carry its meaning."""
    clauses = steps_of(text, script.rhetoric.lexicon)
    if len(clauses) > 1:
        return text[: text.rfind(clauses[-1])].rstrip(" ,;:")
    telling = [word for word in WORD.finditer(text) if script.comparer.stems(word[0])]
    return text[: telling[(len(telling) - 1) // 2].end()] if telling else text
