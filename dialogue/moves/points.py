"""Choose what a mode works on next: the student's misses, and then the reading from the unit in view on."""

from collections.abc import Callable, Iterator

from assessment.writing import write_questions
from assessment.writing.drafts import Kind, QuestionDraft
from dialogue.evidence.overlap import Overlap
from dialogue.evidence.shares import MIN_QUALITY
from dialogue.moves.move import Line, Phrase
from dialogue.moves.record import Miss, Record
from dialogue.moves.sketch import Sketch
from dialogue.understanding.memo import Outcome, Point
from documents.retrieval.words import WORD
from documents.rhetoric import Excerpt, gist, steps_of

Asked = tuple[Point, Line]  # and the question about it

POINTS_PER_UNIT = 3
UNITS_SEARCHED = 12
MAX_EVIDENCE = 2
DEFINES = 0.3
JUST_MET = 0.6  # what is left of a passage's worth when another mode has just had it
MIN_CLAIM_WORDS = 4


def take_up(sketch: Sketch, point: Point) -> None:
    sketch.open(point)
    sketch.used.extend(point.evidence)
    sketch.memo.outcomes.setdefault(point.evidence[0], Outcome.HEARD)
    sketch.unit = sketch.passage(point.evidence[0]).sentence.unit


def run_out(sketch: Sketch, record: Record) -> None:
    sketch.end("spent.excerpt" if record.is_excerpt else "spent.reading")
    sketch.spent = True
    sketch.memo.drop()
    sketch.memo.spent.append(sketch.scene.mode)


def has_moved(sketch: Sketch) -> bool:
    """Whether the student has chosen this unit since the mode's last step."""
    memo = sketch.scene.memo
    return sketch.cue.moved or (memo.mode == sketch.scene.mode and memo.unit != sketch.scene.unit.position)


def next_miss(sketch: Sketch, record: Record) -> Miss | None:
    """Each mode takes up each miss once. A student who asked to move is not led back."""
    misses = [miss for miss in record.misses if miss.prompt not in sketch.used]
    if has_moved(sketch):
        misses = [miss for miss in misses if sketch.passage(miss.evidence[0]).sentence.unit == sketch.unit]
    sketch.used.extend(miss.prompt for miss in misses[:1])
    return next(iter(misses), None)


def as_asked(sketch: Sketch, miss: Miss) -> Point:
    evidence = miss.evidence[:MAX_EVIDENCE]
    answer = miss.model_answer or sketch.passage(evidence[0]).sentence.text
    return Point(evidence, answer, miss.prompt, options=miss.options, right=miss.right, hidden=True)


def units_ahead(sketch: Sketch, record: Record) -> Iterator[int]:
    """From the unit in view, round to those before it, passing over any that has had its share."""
    sentences = sketch.scene.reading.sentences
    taken = [sentences[id_].unit for id_ in set(sketch.used) if id_ in sentences]
    ordered = sorted(record.units, key=lambda unit: (unit < sketch.unit, unit))
    wanted = [
        u for u in ordered if taken.count(u) < POINTS_PER_UNIT or (has_moved(sketch) and u == sketch.unit)
    ]
    yield from wanted[:UNITS_SEARCHED]


def fresh_passages(sketch: Sketch, unit: int) -> list[Excerpt]:
    return [
        passage
        for passage in sketch.rhetoric.passages(unit)
        if passage.sentence.is_prose
        and not passage.asks
        and passage.quality >= MIN_QUALITY
        and passage.sentence.id not in sketch.used
    ]


def next_passage(sketch: Sketch, record: Record, worth: Callable[[Excerpt], float]) -> Excerpt | None:
    """That of the next miss; or else the worthiest of the nearest unit that has any."""
    if miss := next_miss(sketch, record):
        return sketch.passage(miss.evidence[0])
    for unit in units_ahead(sketch, record):
        if passages := [passage for passage in fresh_passages(sketch, unit) if worth(passage) > 0]:
            return max(passages, key=lambda passage: worth(passage) * weight_of(sketch, passage))
    return None


def as_key_idea(passage: Excerpt) -> float:
    return gist(passage) + DEFINES * bool(passage.defines)


def weight_of(sketch: Sketch, passage: Excerpt) -> float:
    return JUST_MET if passage.sentence.id in sketch.memo.outcomes else 1


def next_question(sketch: Sketch, record: Record, kinds: tuple[Kind, ...]) -> Asked | None:
    """A question with an answer in the text, by preference one that no other mode has just had."""
    just_met = None
    for unit in units_ahead(sketch, record):
        askable = [each for each in fresh_passages(sketch, unit) if each.sentence.id not in record.examined]
        askable.sort(key=lambda passage: -as_key_idea(passage) * weight_of(sketch, passage))
        questions = _written(sketch, record, unit, kinds)
        questions += [question_on(sketch, each, "question") for each in askable if has_pointed_question(each)]
        # To finish a sentence is a poor question, so only a unit with no other gets one.
        if not questions and not any(
            each.id in sketch.used for each in sketch.scene.reading.units[unit].sentences
        ):
            questions = [question_on(sketch, each, "question") for each in askable[:1]]
        for point, question in questions:
            if point.evidence[0] not in (*sketch.used, *sketch.memo.outcomes):
                return point, question
            if point.evidence[0] not in sketch.used:
                just_met = just_met or (point, question)
    return just_met


def _written(sketch: Sketch, record: Record, unit: int, kinds: tuple[Kind, ...]) -> list[Asked]:
    # A graded check draws on the same writer, so these could be its very questions.
    drafts = [
        draft
        for draft in write_questions(sketch.scene.reading, [unit])
        if draft.kind in kinds
        and draft.evidence
        and not any(each.id in record.examined for each in draft.evidence)
    ]
    return [(_from_draft(draft), draft.prompt) for draft in sorted(drafts, key=lambda draft: -draft.worth)]


def _from_draft(draft: QuestionDraft) -> Point:
    evidence = tuple(sentence.id for sentence in draft.evidence[:MAX_EVIDENCE])
    right = str(draft.answer) if draft.options else ""
    return Point(
        evidence, draft.model_answer or right, draft.prompt, options=draft.options, right=right, hidden=True
    )


def has_pointed_question(passage: Excerpt) -> bool:
    return bool(passage.defines or _claim_before_reason(passage))


def _claim_before_reason(passage: Excerpt) -> str:
    claim, text = passage.claim, passage.sentence.text
    if not claim or claim.form != "causal" or not claim.detail or len(passage.sentences) > 1:
        return ""
    before = text[: text.find(claim.cue)].rstrip(" ,")
    return before if len(before.split()) >= MIN_CLAIM_WORDS else ""


def question_on(sketch: Sketch, passage: Excerpt, asker: str) -> Asked:
    """A question that only this sentence answers, in the wording under `asker`."""
    answer, term = passage.sentence.text, sketch.term_of(passage)
    if passage.defines:
        question = Phrase(f"{asker}.meaning", {"term": term})
    elif passage.claim and (claim := _claim_before_reason(passage)):
        answer, question = passage.claim.detail, Phrase(f"{asker}.reason", {"claim": claim})
    else:
        question = Phrase(f"{asker}.ending", {"start": _first_half(sketch, answer)})
    return Point((passage.sentence.id,), answer, term=term, hidden=True), question


def _first_half(sketch: Sketch, text: str) -> str:
    """Up to its last clause, or else up to half of the words that carry its meaning."""
    clauses = steps_of(text, sketch.rhetoric.lexicon)
    if len(clauses) > 1:
        return text[: text.rfind(clauses[-1])].rstrip(" ,;:")
    stems = Overlap(sketch.scene.reading.language).stems
    telling = [word for word in WORD.finditer(text) if stems(word[0])]
    return text[: telling[(len(telling) - 1) // 2].end()] if telling else text
