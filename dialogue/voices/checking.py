"""Decide whether one sentence of a model's may be shown, and as what. It holds for every provider."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from pathlib import Path

import yaml

from dialogue.evidence.verdicts import SmallModels
from dialogue.moves.move import Move
from dialogue.understanding.foreign import foreign_language
from dialogue.understanding.scene import Scene
from dialogue.voices.sentences import FENCE
from documents.parsers.document import BlockKind
from documents.rhetoric.quotability import is_question
from documents.text import Sentence
from documents.verification import Label, verify
from inference.encoder import load_encoder
from inference.entailment import ENTAILMENT
from languages.codes import base_language

CUES = Path(__file__).with_name("cues.yaml")
# Cosines with the nearest sentence of the passage.
ON_THE_SUBJECT, FAIR_REPORT, RESTATES = 0.25, 0.45, 0.6
REPEATS = 0.9  # with something that the tutor has already said
CONTRADICTS, AGREES = 0.7, 0.7  # the entailment model's chances
ECHOES = 0.2  # its chance that a correction says what it was to correct; a sound one gets about 0.01
FIGURE = re.compile(r"\d(?:[,.]?\d){2,}")  # A smaller one is often spelt out, or counted from a list.


class Standing(Enum):
    GROUNDED = auto()  # the passage bears it out
    OWN = auto()  # the role adds it
    IDLE = auto()  # it is left out, and the rest may be fine
    UNFIT = auto()  # it is left out, with all that follows


@dataclass(frozen=True)
class Checked:
    standing: Standing
    against: Sentence | None = None  # the sentence that it contradicts


@cache
def cue(name: str) -> re.Pattern[str]:
    patterns = yaml.safe_load(CUES.read_text(encoding="utf-8"))[name]
    return re.compile("|".join(patterns).replace("'", "['’]"), re.IGNORECASE)


def _figures_in(text: str) -> set[str]:
    return {re.sub(r"\D", "", figure) for figure in FIGURE.findall(text)}


class Checker:
    def __init__(self, move: Move, scene: Scene, language: str, models: SmallModels) -> None:
        self.move, self.scene, self.models = move, scene, models
        self.is_translated = base_language(language) != base_language(scene.reading.language)
        self.encoder = load_encoder(models.multilingual if self.is_translated else scene.reading.encoder)
        self.can_judge = not self.is_translated and models.can_judge(scene.reading.language)
        self.texts = [sentence.text for sentence in move.sentences]
        self.vectors = self.encoder.encode(self.texts)
        self.claim = move.task.values.get("claim", "") if move.task else ""
        self.task = move.task.name if move.task else ""
        self.asked = " ".join(question.text for question in move.task.questions) if move.task else ""
        self.said = list(self.encoder.encode([said.text for said in scene.history[-1:]]))
        self.in_story, self.strayed = False, 0

    def check(self, sentence: str) -> Checked:
        leak = cue("leak").search(sentence)
        if leak and not any(leak[0].casefold() in text.casefold() for text in self.texts):
            return Checked(Standing.UNFIT)
        if self.claim and cue("verdict").search(sentence):
            return Checked(Standing.IDLE)
        if FENCE in sentence:
            return self._with_code(sentence)
        if bool(foreign_language(sentence, self.scene)) != self.is_translated:
            return Checked(Standing.UNFIT)
        vector = self.encoder.encode([sentence])[0]
        if any(float(vector @ earlier) >= REPEATS for earlier in self.said):
            return Checked(Standing.IDLE)
        self.said.append(vector)
        cosine = float((self.vectors @ vector).max())
        if self.task == "suppose":  # The student's own case is on the subject, though no passage tells of it.
            cosine = max(cosine, min(float(self.encoder.encode([self.asked])[0] @ vector), FAIR_REPORT))
        return self._against_passage(sentence, cosine)

    def _with_code(self, text: str) -> Checked:
        """Code is shown only with a reading that has some, and the words that lead up to it are checked."""
        prose, _, block = text.partition(FENCE)
        if prose.strip() and (checked := self.check(prose.strip())).standing == Standing.UNFIT:
            return checked
        if not any(each.kind == BlockKind.CODE for each in self.scene.reading.sentences.values()):
            return Checked(Standing.UNFIT)
        cosine = float((self.vectors @ self.encoder.encode([f"{prose} {block}"])[0]).max())
        return Checked(Standing.OWN if cosine >= ON_THE_SUBJECT else Standing.UNFIT)

    def _against_passage(self, sentence: str, cosine: float) -> Checked:
        opens_story = bool(cue("story").search(sentence))
        self.in_story |= opens_story
        if (
            cosine < RESTATES
            and cue("attributed").search(sentence)
            and (self.in_story or cosine < FAIR_REPORT)
        ):
            return Checked(Standing.IDLE)
        if self.in_story and cosine < RESTATES:
            return Checked(Standing.OWN)
        if cosine < ON_THE_SUBJECT:
            self.strayed += 1  # Once is "Sure, let's break it down."
            return Checked(Standing.IDLE if self.strayed == 1 else Standing.UNFIT)
        if self.task == "answer" and self._has_new_figure(sentence):
            return Checked(Standing.UNFIT)
        if is_question(sentence):
            return Checked(Standing.GROUNDED)
        if cue("reported").search(sentence):
            if self._denies_the_passage(sentence):
                return Checked(Standing.UNFIT)
            if not (correction := cue("correction").search(sentence)):
                return Checked(Standing.OWN)
            sentence = correction["claim"]
        is_borne_out = cosine >= RESTATES
        if self.can_judge:
            found = verify(sentence, self.texts, self.encoder, self.models.entailment, self.vectors)
            if found.label == Label.CONTRADICTED:
                # The quick model takes many a fair paraphrase for a contradiction.
                found = verify(sentence, self.texts, self.encoder, self.models.careful, self.vectors)
            if (
                found.label == Label.CONTRADICTED
                and found.confidence >= CONTRADICTS
                and found.evidence is not None
            ):
                return Checked(Standing.UNFIT, self.move.sentences[found.evidence])
            if self._agrees_with_wrong_claim(sentence):
                return Checked(Standing.UNFIT)
            is_borne_out = found.label == Label.SUPPORTED or (
                is_borne_out and found.label != Label.CONTRADICTED
            )
        return Checked(Standing.GROUNDED if is_borne_out and not opens_story else Standing.OWN)

    def _has_new_figure(self, sentence: str) -> bool:
        """A year or a count that neither the reading nor the student gave."""
        if self.in_story or not (figures := _figures_in(sentence) - _figures_in(self.asked)):
            return False
        return bool(
            figures.difference(*(_figures_in(each.text) for each in self.scene.reading.sentences.values()))
        )

    def _denies_the_passage(self, sentence: str) -> bool:
        """Whether what it offers as a likely mistake is what the passage says."""
        mistake = cue("mistake").search(sentence)
        if not mistake or not self.can_judge:
            return False
        found = verify(mistake["view"], self.texts, self.encoder, self.models.careful, self.vectors)
        return found.label == Label.SUPPORTED and found.confidence >= AGREES

    def _agrees_with_wrong_claim(self, sentence: str) -> bool:
        if not self.claim or self.move.verdict != "wrong":
            return False
        return bool(self.models.careful.judge([(sentence, self.claim)])[0, ENTAILMENT] >= ECHOES)
