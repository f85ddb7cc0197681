"""Choose what to work on next: the student's misses, and then the reading from the unit in view onwards."""

from collections.abc import Callable, Iterator

from assessment.writing import write_questions
from assessment.writing.drafts import Kind, QuestionDraft
from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.tutoring.memo import Point
from dialogue.voices.tutoring.script import Script
from dialogue.voices.tutoring.tutorial import Miss
from documents.rhetoric import Passage, gist

POINTS_PER_UNIT = 3
UNITS_SEARCHED = 12
MAX_EVIDENCE = 2
DEFINES = 0.3
JUST_MET = 0.6  # what is left of a passage's worth when another mode has just had it
MIN_CLAIM_WORDS = 4
SHOWN_SHARE = 0.45  # of a sentence whose ending is asked for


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
            met = script.memo.outcomes
            return max(passages, key=lambda p: worth(p) * (JUST_MET if p.sentence.id in met else 1))
    return None


def as_key_idea(passage: Passage) -> float:
    return gist(passage) + DEFINES * bool(passage.defines)


def next_question(script: Script, kinds: tuple[Kind, ...]) -> Point | None:
    """A question with an answer in the text, by preference about a sentence that was not just quoted."""
    for unit in units_ahead(script):
        points = [*_written(script, unit, kinds), *_plain(script, unit)]
        points = [point for point in points if point.evidence[0] not in script.used]
        if points:
            return min(points, key=lambda point: point.evidence[0] in script.memo.outcomes)
    return None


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


def _plain(script: Script, unit: int) -> Iterator[Point]:
    """For a unit on which no question could be written: what it says about one of its terms."""
    for passage in sorted(fresh_passages(script, unit), key=as_key_idea, reverse=True):
        if passage.sentence.id not in script.tutorial.examined:
            yield with_question(script, passage, "question")


def with_question(script: Script, passage: Passage, voice: str) -> Point:
    """A question that only this sentence answers, in the wording under `voice`."""
    text, term = passage.sentence.text, script.term_of(passage)
    reason = passage.claim.detail if passage.claim and passage.claim.form == "causal" else ""
    claim = text[: text.find(passage.claim.cue)].rstrip(" ,") if passage.claim and reason else ""
    if passage.defines:
        return Point((passage.sentence.id,), text, script.word(f"{voice}.meaning", term=term), term)
    if len(claim.split()) >= MIN_CLAIM_WORDS:
        return Point((passage.sentence.id,), reason, script.word(f"{voice}.reason", claim=claim), term)
    words = text.split()
    start = " ".join(words[: max(1, round(len(words) * SHOWN_SHARE))]).rstrip(",;:")
    return Point((passage.sentence.id,), text, script.word(f"{voice}.ending", start=start), term)
