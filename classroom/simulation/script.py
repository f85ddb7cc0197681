"""The simulated class's words, tied to the sentences of the reading."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from documents.text import ReadingText, Sentence


@dataclass(frozen=True)
class SetQuestion:
    about: str
    prompt: str
    options: list[str]
    miskeyed: bool = False


@dataclass(frozen=True)
class Confusion:
    about: str
    questions: list[str]
    objection: str
    claim: str
    corrected_by: str


class Script:
    def __init__(self, text: ReadingText) -> None:
        data = yaml.safe_load((Path(__file__).parent / "script.yaml").read_text(encoding="utf-8"))
        self.text = text
        self.questions = [SetQuestion(**entry) for entry in data["questions"]]
        confusions = [Confusion(**entry) for entry in data["confusions"]]
        self.confusions = {text.units[self.sentence(each.about).unit].id: each for each in confusions}
        self.beyond_the_reading: list[str] = data["beyond_the_reading"]
        self.on_a_miss: list[str] = data["on_a_miss"]
        self.weak_answer: str = data["weak_answer"]

    def sentence(self, phrase: str) -> Sentence:
        for sentence in self.text.sentences.values():
            if phrase in sentence.text:
                return sentence
        raise LookupError(f"The sample reading no longer says “{phrase}”.")
