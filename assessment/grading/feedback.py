"""What a student is told about a criterion, read from phrases/<language>.yaml."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template

import yaml

from assessment.grading.marks import Criterion, CriterionMark, Marking
from assessment.grading.screening import Screened
from documents.rhetoric.lexicon import DEFAULT_LANGUAGE, base_language

PHRASES = Path(__file__).with_name("phrases")


def phrase(name: str, language: str, **values: str) -> str:
    phrases = _phrases().get(base_language(language), _phrases()[DEFAULT_LANGUAGE])
    return Template(phrases[name]).substitute(values)


def language_name(language: str) -> str:
    """For a prompt: a model follows a name better than a code."""
    known = _phrases().get(base_language(language))
    return known["language"] if known else f"the language whose ISO 639 code is {base_language(language)}"


def refusal(screened: Screened, rubric: Sequence[Criterion], language: str) -> Marking:
    marks = (CriterionMark(criterion.name, 0.0, phrase(screened.flaw, language), "") for criterion in rubric)
    return Marking(0.0, screened.sure, tuple(marks))


@cache
def _phrases() -> dict[str, dict[str, str]]:
    return {path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in PHRASES.glob("*.yaml")}
