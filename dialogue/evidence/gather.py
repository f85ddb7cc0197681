"""Gather the evidence for a cue, with the small models alone."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dialogue.engine.meaning import Act, Question
from dialogue.engine.state import Cue, Kind, Reason
from dialogue.evidence import focus, verdicts
from dialogue.evidence.evidence import Evidence, Finding
from dialogue.evidence.shares import share_for, summary_of
from dialogue.evidence.verdicts import SmallModels
from dialogue.understanding.scene import Scene
from dialogue.understanding.staff import Answered
from documents.retrieval import Found, index_of, subject_of
from documents.retrieval.search import are_together
from documents.rhetoric import Excerpt, gist
from documents.text import Sentence, count_words
from inference.encoder import load_encoder

# With no language model, a question is declined below this sum. docs/measurements.md gives the method.
BY_COSINE, LEAST_STRENGTH = 25.0, 7.0
LEANING_WORDS = 3  # of its own subject, beyond which a follow-up stands or falls by them
SAME_QUESTION = 0.7  # a cosine
FOR_THE_STAFF = (Act.COURSE, Act.AUTHOR, Act.VIEW)  # what they may have answered, besides questions
BRIEF_WORDS = 70  # for a definition, and for each answer where a message asks several questions


def gather(cue: Cue, scene: Scene, models: SmallModels) -> Evidence:
    if cue.reason in (Reason.QUEUE, Reason.REORDERED) and cue.kind == Kind.TURN:
        share = share_for(scene.panel.role(cue.role), scene)
        return Evidence(tuple(share), max(share, key=gist))
    selected = focus.selected(cue.message.selection, scene) if cue.message else ()
    evidence = (
        Evidence(selected, max(selected, key=gist), is_selection=True)
        if selected
        else Evidence(*focus.in_view(scene))
    )
    understanding, point = cue.understanding, scene.open_point
    if cue.moved or cue.offered or cue.reason == Reason.SECOND_OF_TWO:
        return evidence
    if understanding.act == Act.ANSWER and point:
        is_opinion = point.guiding and not point.answer
        return evidence if is_opinion else verdicts.on_answer(understanding, point, scene, evidence, models)
    evidence = replace(evidence, answered=_answered(cue, scene))
    if understanding.claim:
        return verdicts.on_view(understanding.claim, scene, evidence, models)
    findings = tuple(find(question, scene, selected) for question in understanding.questions)
    return replace(evidence, findings=findings if len(findings) == 1 else tuple(map(_in_brief, findings)))


def _answered(cue: Cue, scene: Scene) -> Answered | None:
    understanding, answers = cue.understanding, scene.staff.answers
    if not (answers and cue.message and (understanding.questions or understanding.act in FOR_THE_STAFF)):
        return None
    asked = [cue.asked or cue.message.text, *(question.whole for question in understanding.questions)]
    cosines = (
        load_encoder(scene.reading.encoder).encode(asked) @ np.array([each.vector for each in answers]).T
    ).max(axis=0)
    return answers[int(cosines.argmax())] if cosines.max() >= SAME_QUESTION else None


def find(question: Question, scene: Scene, selected: Sequence[Excerpt] = ()) -> Finding:
    if question.is_place:
        return _at_place(question, scene)
    index = index_of(scene.reading)
    if defining := question.term and index.definition(question.term):
        return _led_by(scene.rhetoric.passage(defining), question, scene)
    near = [each.unit for each in scene.last_cited[:1] if question.context] or [scene.unit.position]
    near = [passage.sentence.unit for passage in selected] or near
    found = index.search(question.text, context=question.context, near=near, within=question.units)
    finding = Finding(
        question,
        found.best,
        found.sentences,
        is_near=found.is_near,
        covered=None if question.units or selected or _may_answer(found, question, scene.language) else False,
        reserve=found.reserve,
    )
    if question.count and len(series := _series_in(found, scene)) >= question.count:
        return replace(finding, sentences=series, covered=True)
    return finding


def _may_answer(found: Found, question: Question, language: str) -> bool:
    leans = question.context and len(subject_of(question.text, language).split()) <= LEANING_WORDS
    if found.odds is None or question.is_own_case or leans:  # The reranker's odds say little.
        return found.is_near
    return found.odds + BY_COSINE * found.cosine >= LEAST_STRENGTH


def _at_place(question: Question, scene: Scene) -> Finding:
    """The main lines of a page or part."""
    passages = [each for unit in question.units for each in scene.rhetoric.passages(unit)]
    passages = [each for each in passages if question.page in (None, each.sentence.page)]
    if not passages:
        return Finding(question, scene.unit.sentences[0], (), is_near=False, covered=False)
    lines = summary_of(passages)
    in_order = (sentence for each in sorted(lines, key=scene.rhetoric.order) for sentence in each.sentences)
    return Finding(question, lines[0].sentence, tuple(dict.fromkeys(in_order)), covered=True)


def _led_by(definition: Excerpt, question: Question, scene: Scene) -> Finding:
    """A definition, with what follows it in its paragraph until another begins."""
    sentences, after = list(definition.sentences), scene.rhetoric.after(definition)
    while (
        after and not after.defines and _words_in(sentences) + count_words(after.sentence.text) <= BRIEF_WORDS
    ):
        sentences.append(after.sentence)
        after = scene.rhetoric.after(after)
    return Finding(question, definition.sentence, tuple(sentences), covered=True)


def _words_in(sentences: Sequence[Sentence]) -> int:
    return sum(count_words(sentence.text) for sentence in sentences)


def _series_in(found: Found, scene: Scene) -> tuple[Sentence, ...]:
    """The list that one of the sentences announces or opens."""
    series = map(index_of(scene.reading).series_after, (found.best, *found.sentences))
    return tuple(next(filter(None, series), ()))


def _in_brief(finding: Finding) -> Finding:
    """The best sentence, and as many after it as there is room for."""
    if finding.best not in finding.sentences:
        return finding
    kept: list[Sentence] = []
    for sentence in finding.sentences[finding.sentences.index(finding.best) :]:
        if kept and not (are_together(kept[-1], sentence) and _words_in([*kept, sentence]) <= BRIEF_WORDS):
            break
        kept.append(sentence)
    return replace(finding, sentences=tuple(kept), reserve=())
