"""All that code says for the tutors: in the panel's walk, the seminar and the modes."""

from functools import cache
from pathlib import Path

from languages.phrases import PhraseFiles

SAYS = "says."
QUOTING, SEMINAR, TUTORING = (
    PhraseFiles(name, Path(__file__).with_name(name)) for name in ("quoting", "seminar", "tutoring")
)


@cache
def phrases_for(language: str) -> dict[str, tuple[str, ...]]:
    """Wordings by dotted key, such as "challenge.causal"."""
    read = QUOTING.read(language) | SEMINAR.read(language) | TUTORING.read(language)
    return {key.removeprefix(SAYS): tuple(wordings) for key, wordings in read.items()}
