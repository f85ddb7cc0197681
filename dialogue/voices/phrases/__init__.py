"""All that the quoting voice says and listens for: in the panel's walk, the seminar and the modes."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from languages.codes import DEFAULT_LANGUAGE
from languages.phrases import PhraseFiles

SAYS, HEARS = "says.", "hears."
QUOTING, SEMINAR, TUTORING = (
    PhraseFiles(name, Path(__file__).with_name(name), patterns=(HEARS,))
    for name in ("quoting", "seminar", "tutoring")
)


@dataclass(frozen=True)
class Phrasebook:
    says: dict[str, tuple[str, ...]]  # wordings by dotted key, such as "challenge.causal"
    hears: dict[str, re.Pattern[str]]


@cache
def phrasebook_for(language: str) -> Phrasebook:
    says, hears = {}, {}
    for key, texts in (QUOTING.read(language) | SEMINAR.read(language) | TUTORING.read(language)).items():
        if key.startswith(HEARS):
            hears[key.removeprefix(HEARS)] = re.compile(rf"(?<!\w)(?:{'|'.join(texts)})(?!\w)", re.IGNORECASE)
        else:
            says[key.removeprefix(SAYS)] = tuple(texts)
    return Phrasebook(says, hears)


def cue_in(message: str, name: str, language: str) -> re.Match[str] | None:
    """In the course's language or else in English, which students on any course type now and then."""
    cues = (phrasebook_for(code).hears[name] for code in dict.fromkeys((language, DEFAULT_LANGUAGE)))
    return next(filter(None, (cue.search(message) for cue in cues)), None)
