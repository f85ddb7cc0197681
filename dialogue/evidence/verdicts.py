"""Judge a student's view or answer with the small models. To confirm a wrong one is the worst fault."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assessment.grading import PASS, Examination, Task, examine
from assessment.grading.negation import negates
from assessment.grading.words import grammar_of
from dialogue.engine.meaning import Question, Understanding, Verdict
from dialogue.evidence.evidence import Evidence, Finding
from dialogue.evidence.overlap import Overlap
from dialogue.understanding.memo import Point
from dialogue.understanding.scene import Scene
from documents.retrieval import index_of
from documents.retrieval.words import stems_of
from documents.sentences import split_sentences
from documents.text import Sentence, count_words
from documents.verification import Label, verify
from inference.encoder import load_encoder
from inference.entailment import (
    CONTRADICTION,
    DEFAULT_ENTAILMENT,
    ENTAILMENT,
    Entailment,
    careful_counterpart,
    load_entailment,
)
from languages.codes import DEFAULT_LANGUAGE, base_language

# The chance that a view is right, from which a student is told. docs/measurements.md gives the method.
SURELY_RIGHT, SURELY_WRONG = 0.82, 0.16
# Added to support and to contradiction, so that a little of one and none of the other settles nothing.
DOUBT = 0.1
EVEN = 0.5
NEAREST_SENTENCES = 2
VIEW_WORDS = 90
LONG_WORDS, MOST_DOUBTS = 45, 3  # of a longer view, so many sentences are first judged by themselves
NEARLY_VERBATIM, SOMETHING = 0.8, 0.25  # shares of the marks


@dataclass(frozen=True)
class SmallModels:
    """By name. Each is loaded when it is first needed."""

    entailment_name: str = DEFAULT_ENTAILMENT
    multilingual: str = ""

    @property
    def entailment(self) -> Entailment:
        return load_entailment(self.entailment_name)

    @property
    def careful(self) -> Entailment:
        return load_entailment(careful_counterpart(self.entailment_name))

    def can_judge(self, language: str) -> bool:
        """The default entailment model reads English alone."""
        return base_language(language) == DEFAULT_LANGUAGE or self.entailment_name != DEFAULT_ENTAILMENT


def on_view(
    claim: str, scene: Scene, evidence: Evidence, models: SmallModels, *, context: str = ""
) -> Evidence:
    is_long = models.can_judge(scene.reading.language) and count_words(claim) > LONG_WORDS
    for sentence in _doubtful(split_sentences(claim), scene, models)[:MOST_DOUBTS] if is_long else ():
        if (judged := _on_claim(sentence, scene, evidence, models, context)).verdict != Verdict.RIGHT:
            return judged
    return _on_claim(claim, scene, evidence, models, context)


def _on_claim(claim: str, scene: Scene, evidence: Evidence, models: SmallModels, context: str) -> Evidence:
    found = index_of(scene.reading).search(
        claim, context=context, near=[scene.unit.position], words=VIEW_WORDS
    )
    finding = Finding(Question(claim), found.best, found.sentences, found.is_near)
    evidence = replace(evidence, findings=(finding,))
    if not models.can_judge(scene.reading.language) or not finding.is_near:
        return evidence
    texts = [each.text for each in found.sentences]
    chance = _chance_of(claim, found.sentences, scene, models)
    if chance <= SURELY_WRONG:
        return replace(evidence, verdict=Verdict.WRONG, chance=chance)
    if swapped := Overlap(scene.reading.language).swapped(claim, "\n".join(texts)):
        return replace(evidence, verdict=Verdict.PARTLY, swapped=swapped)
    return replace(
        evidence, verdict=Verdict.RIGHT if chance >= SURELY_RIGHT else Verdict.UNSETTLED, chance=chance
    )


def _chance_of(claim: str, sentences: Sequence[Sentence], scene: Scene, models: SmallModels) -> float:
    """By the nearest sentences and by the whole passage, since either alone can mislead."""
    nearest = index_of(scene.reading).by_likeness(claim, sentences)[:NEAREST_SENTENCES]
    parts = ([each for each in sentences if each in nearest], sentences)
    premises = dict.fromkeys(" ".join(each.text for each in part) for part in parts)
    chances = models.careful.judge([(premise, claim) for premise in premises]).mean(axis=0)
    support, contradiction = float(chances[ENTAILMENT]) + DOUBT, float(chances[CONTRADICTION]) + DOUBT
    chance = support / (support + contradiction)
    # A passage that speaks of two things can seem to bear out a claim that mixes them up.
    if chance > EVEN and models.careful.judge([(nearest[0].text, claim)])[0, CONTRADICTION] > EVEN:
        return EVEN
    return chance


def _doubtful(claims: list[str], scene: Scene, models: SmallModels) -> list[str]:
    """Those that the quick model finds contradicted, the surest first."""
    index, encoder = index_of(scene.reading), load_encoder(scene.reading.encoder)
    checks = {
        claim: verify(claim, [each.text for each, _ in index.nearest(claim, 3)], encoder, models.entailment)
        for claim in dict.fromkeys(claims)
    }
    doubts = {claim: check.confidence for claim, check in checks.items() if check.label == Label.CONTRADICTED}
    return sorted(doubts, key=doubts.__getitem__, reverse=True)


def on_answer(
    said: Understanding, point: Point, scene: Scene, evidence: Evidence, models: SmallModels
) -> Evidence:
    if not point.answer:
        return on_view(said.claim, scene, evidence, models, context=scene.memo.asked)
    sentences: tuple[Sentence, ...] = tuple(scene.reading.sentences[id_] for id_ in point.evidence)
    evidence = replace(evidence, findings=(Finding(Question(said.claim), sentences[0], sentences),))
    if said.option is not None:
        return replace(
            evidence, verdict=Verdict.RIGHT if point.options[said.option] == point.right else Verdict.WRONG
        )
    memo, language, encoder = scene.memo, scene.reading.language, load_encoder(scene.reading.encoder)
    given = f"{memo.asked} {point.term}"
    held, missing = Overlap(language).held_and_missing(
        point.answer, f"{memo.said} {said.claim}", given, encoder
    )
    evidence = replace(evidence, held=held, missing=missing)
    if memo.gaps and _fills(memo.gaps, said.claim, point.answer, language):
        return replace(evidence, verdict=Verdict.RIGHT)
    # After "something is missing", a student gives only what was missing.
    tries = [said.claim, f"{memo.said} {said.claim}"] if memo.said else [said.claim]
    task = Task(given, point.answer)
    examined = (examine(task, each, encoder, models.entailment) for each in tries)
    return by_marks(evidence, max(examined, key=lambda examination: examination.marking().score))


def _fills(gaps: Sequence[str], claim: str, answer: str, language: str) -> bool:
    """With the missing words in their order, and little else."""
    said = iter(stems_of(claim, language))
    return (
        all(stem in said for stem in stems_of(" ".join(gaps), language))
        and count_words(claim) <= 2 * len(gaps)
        and not negates(" ".join(gaps), claim, grammar_of(answer))
    )


def by_marks(evidence: Evidence, examination: Examination) -> Evidence:
    marked = examination.marking()
    if marked.score >= NEARLY_VERBATIM or (marked.sure and marked.score >= PASS):
        verdict = Verdict.RIGHT
    elif marked.score < SOMETHING and (marked.sure or not evidence.held):
        verdict = Verdict.WRONG
    elif evidence.held and evidence.missing and marked.score >= SOMETHING:
        verdict = Verdict.PARTLY
    else:
        verdict = Verdict.UNSETTLED
    return replace(evidence, verdict=verdict, chance=marked.score, examination=examination)
