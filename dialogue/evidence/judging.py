"""Have a language model look at the evidence. It judges by the probability of one word, never in prose."""

import math
from collections.abc import Sequence
from dataclasses import replace

from assessment.grading import second_opinion
from dialogue.engine.meaning import Act, Verdict
from dialogue.engine.state import Cue
from dialogue.evidence.evidence import Evidence, Finding
from dialogue.evidence.prompting import Prompter, prompts
from dialogue.evidence.verdicts import by_marks
from dialogue.understanding.scene import Scene
from documents.text import Sentence

YES_OR_NO, TRUE_OR_FALSE = ("Yes", "No"), ("True", "False")
# All are log odds. docs/measurements.md says how they were fitted.
CERTAIN = 6.0  # a provider that gives no probabilities is not taken to be surer than this
COVERED, FOLLOWS, APPLIES, COVERED_BY_RESERVE = -0.75, -2.0, -2.5, 1.0
RIGHT, WRONG = 0.9, -1.2
LEANING, BY_MODEL = -1.5, 0.3  # it is readier to call a statement false than true, and too sure of either
SOME_SUPPORT = 0.4  # by the small models, without which nothing is confirmed


def could_judge(cue: Cue, scene: Scene, evidence: Evidence) -> bool:
    understanding = cue.understanding
    if understanding.claim:
        return (
            understanding.option is None
            and not evidence.swapped
            and scene.mode != "challenge"
            and any(f.is_near for f in evidence.findings)
        )
    is_table = bool(cue.work and cue.work.kind in ("compare", "extend"))
    return not is_table and any(map(_is_in_doubt, evidence.findings))


def _is_in_doubt(finding: Finding) -> bool:
    """The search's own decline is only a guess, unless it found nothing near."""
    return finding.covered is None or (not finding.covered and finding.is_near)


async def judge(cue: Cue, evidence: Evidence, prompter: Prompter) -> Evidence:
    if not could_judge(cue, prompter.scene, evidence):
        return evidence
    if cue.understanding.claim:
        return await _with_verdict(cue, evidence, prompter)
    judged = [await _chosen(finding, prompter) for finding in evidence.findings]
    return replace(evidence, findings=tuple(finding for finding, _ in judged), chance=_chance(judged[0][1]))


async def _chosen(finding: Finding, prompter: Prompter) -> tuple[Finding, float]:
    """The passage that answers the question, of the best and the next best, with the odds that it does."""
    if not _is_in_doubt(finding):
        return finding, CERTAIN if finding.covered else -CERTAIN
    asked = prompter.asked(finding.question)
    job, enough = "covers", FOLLOWS if finding.question.context else COVERED
    if finding.question.is_own_case:
        job, enough = "applies", APPLIES
    odds = await _odds(prompter, finding.sentences, asked, job, YES_OR_NO)
    if odds >= enough:
        return replace(finding, covered=True), odds
    if finding.reserve:
        second = await _odds(prompter, finding.reserve, asked, job, YES_OR_NO)
        if second >= COVERED_BY_RESERVE:
            return replace(finding, best=finding.reserve[0], sentences=finding.reserve, covered=True), second
    return replace(finding, covered=False), odds


async def _with_verdict(cue: Cue, evidence: Evidence, prompter: Prompter) -> Evidence:
    if evidence.examination:
        return by_marks(
            evidence, await second_opinion(evidence.examination, prompter.model, redacted=prompter.redacted)
        )
    if evidence.chance is None and (prompter.model.is_built_in or evidence.verdict == Verdict.RIGHT):
        return evidence  # The built-in model is too often wrong to judge alone, and a gap is filled or not.
    finding, point = evidence.findings[0], prompter.scene.open_point
    is_answer = cue.understanding.act == Act.ANSWER and point
    stated = prompter.stated(finding.question.text)
    job, labels = ("is_right", YES_OR_NO) if is_answer else ("is_true", TRUE_OR_FALSE)
    said = await _odds(prompter, finding.sentences, stated, job, labels)
    if evidence.chance is None or not prompter.model.is_built_in:
        odds, has_support = said / 2 + _log_odds(0.5 if evidence.chance is None else evidence.chance), True
    else:
        odds = BY_MODEL * (said - LEANING) + _log_odds(evidence.chance)
        has_support = _log_odds(evidence.chance) >= SOME_SUPPORT
    verdict = (
        Verdict.RIGHT
        if odds >= RIGHT and has_support
        else Verdict.WRONG
        if odds <= WRONG
        else Verdict.UNSETTLED
    )
    if evidence.verdict == Verdict.PARTLY and verdict == Verdict.UNSETTLED:
        verdict = Verdict.PARTLY
    return replace(evidence, verdict=verdict, chance=_chance(odds))


async def _odds(
    prompter: Prompter, sentences: Sequence[Sentence], words: str, job: str, labels: tuple[str, str]
) -> float:
    chances = await prompter.model.choose(prompter.messages(sentences, words, prompts()[job]), labels)
    return _log_odds(chances[labels[0]])


def _log_odds(chance: float) -> float:
    least = _chance(-CERTAIN)
    chance = min(max(chance, least), 1 - least)
    return math.log(chance / (1 - chance))


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))
