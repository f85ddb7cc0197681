"""The language that a document is mostly written in."""

from collections import Counter
from collections.abc import Sequence

from langdetect import DetectorFactory, LangDetectException, detect

from documents.parsers.document import Block, BlockKind

WORDY = frozenset(BlockKind) - {BlockKind.CODE, BlockKind.FORMULA, BlockKind.TABLE}
SAMPLES = 5
SAMPLE_CHARACTERS = 400
MIN_LETTERS = 40

DetectorFactory.seed = 0  # it samples at random, and a file must always get the same answer


def language_of(text: str) -> str:
    """An ISO 639-1 code; nothing for a script that the detector has no profile for."""
    try:
        return detect(text).partition("-")[0]
    except LangDetectException:
        return ""


def detect_language(blocks: Sequence[Block]) -> str:
    """An ISO 639-1 code, or nothing where there is too little text. Samples from all over the text vote."""
    text = " ".join(block.text for block in blocks if block.kind in WORDY and not block.skipped)
    votes: Counter[str] = Counter()
    for start in range(0, len(text), max(SAMPLE_CHARACTERS, len(text) // SAMPLES)):
        sample = text[start : start + SAMPLE_CHARACTERS]
        letters = sum(map(str.isalpha, sample))
        if letters >= MIN_LETTERS and (language := language_of(sample)):
            votes[language] += letters
    return votes.most_common(1)[0][0] if votes else ""
