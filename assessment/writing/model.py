"""Have a language model write one question: on why something is so, or on a new case."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass

from assessment.writing import english
from assessment.writing.drafts import HARD, MEDIUM, Dimension, Kind, QuestionDraft, shuffled
from assessment.writing.prompting import messages_for, prompts, written
from assessment.writing.source import NAME, Source, Statement, capitalised
from assessment.writing.vetting import sound
from documents.text import ReadingText, Sentence, count_words
from inference.chat import Model
from languages.codes import DEFAULT_LANGUAGE, base_language, language_name
from languages.phrases import fill

PASSAGE_WORDS = 70
TOKENS = 170
WORTH = 1.0
# The signals of a sentence that each job can be done on.
FIT = {
    "why": frozenset({"reasons", "causal", "effect", "inference", "enabling"}),
    "apply": frozenset({"conditional", "normative", "universal", "effect", "dependence", "comparative"}),
}
PARTICULAR = frozenset({"dated", "numeric", "attributed"})  # no rule, so nothing to apply
THE_PASSAGE = re.compile(r"\bthe passage\b")  # which a student is not shown
# A wrong option that says that it is one.
OWNS_UP = re.compile(
    r"\b(?:passage|misconception|incorrect|which is (?:not|false|wrong|untrue))\b", re.IGNORECASE
)
LINE = re.compile(
    r"^[\W\d]*(case|question|right|wrong)\b[^:\n]{0,12}:[\s*]*(.+?)[\s*]*$", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class Brief:
    job: str  # a key of FIT, and of prompts.yaml
    sentences: tuple[Sentence, ...]
    worth: float


def briefs_for(reading: ReadingText, unit: int) -> list[Brief]:
    """At most one for each job, the same every time."""
    source, briefs = Source(reading), list[Brief]()
    for job, signals in FIT.items():
        taken = {sentence for brief in briefs for sentence in brief.sentences}
        fitting = [
            each
            for each in source.statements(unit)
            if each.sentence not in taken and (_fits(each, job, signals) or not source.is_english)
        ]
        if best := max(fitting, key=lambda statement: statement.worth, default=None):
            briefs.append(Brief(job, around(reading, best.passage.sentences), best.worth))
    return briefs


def _fits(statement: Statement, job: str, signals: frozenset[str]) -> bool:
    passage = statement.passage
    has_signal = bool((passage.signals | {passage.claim.form if passage.claim else ""}) & signals)
    if job == "why":
        return has_signal
    is_particular = (
        passage.signals & PARTICULAR or NAME.search(statement.text) or english.PAST.search(statement.text)
    )
    return (has_signal or bool(passage.defines)) and not is_particular


def around(reading: ReadingText, sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """With as much of their paragraph as fits, what follows them first."""
    paragraph = [
        each for each in reading.units[sentences[-1].unit].sentences if each.block == sentences[-1].block
    ]
    place, chosen = paragraph.index(sentences[-1]), list(sentences)
    for side in (paragraph[place + 1 :], paragraph[:place][::-1]):
        for sentence in (each for each in side if each not in sentences):
            if sum(count_words(each.text) for each in (*chosen, sentence)) > PASSAGE_WORDS:
                break
            chosen.append(sentence)
    order = list(reading.sentences)
    return tuple(sorted(chosen, key=lambda sentence: order.index(sentence.id)))


def language_of(reading: ReadingText) -> str:
    """As a prompt asks for it."""
    is_english = base_language(reading.language) == DEFAULT_LANGUAGE
    return "" if is_english else fill(prompts()["language"], {"name": language_name(reading.language)})


async def write_with_model(model: Model, brief: Brief, reading: ReadingText) -> QuestionDraft | None:
    """None if what it wrote is no fair question. It has yet to pass its trial. Raises ChatFailure."""
    person = random.Random(brief.sentences[0].text).choice(prompts()["people"].split())
    messages = messages_for(brief.sentences, brief.job, language=language_of(reading), person=person)
    text = await written(model, messages, TOKENS)
    lines = defaultdict(list)
    for label, words in LINE.findall(text.rpartition("\n")[0] if model.hit_limit else text):
        lines[label.lower()].append(capitalised(" ".join(words.split())))
    if len(lines["question"]) != 1 or len(lines["right"]) != 1:
        return None
    if any(map(OWNS_UP.search, lines["wrong"])):
        return None
    prompt, (right,) = " ".join([*lines["case"][:1], *lines["question"]]), lines["right"]
    prompt = THE_PASSAGE.sub("the reading", prompt)
    draft = QuestionDraft(
        kind=Kind.MULTIPLE_CHOICE,
        unit=brief.sentences[0].unit,
        prompt=prompt,
        options=shuffled([right, *lines["wrong"]], prompt),
        answer=right,
        model_answer=right,
        dimension=Dimension.INFERENCE,
        difficulty=MEDIUM if brief.job == "why" else HARD,
        evidence=brief.sentences,
        rubric=(),
        worth=WORTH,
    )
    return next(iter(sound([draft])), None)
