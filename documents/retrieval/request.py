"""Take the conversation off a student's message, leaving what it asks about."""

import re
from difflib import get_close_matches
from itertools import groupby

from documents.retrieval.phrasebook import SHARED_LANGUAGE, Phrasebook, phrasebook_for
from documents.retrieval.words import WORD, folded, words_of
from documents.text import storable

MAX_CHARACTERS = 4000
MAX_TERM_WORDS = 4
MIN_MISSPELT_LETTERS = 6
MISSPELT_LIKENESS = 0.84
CLAUSE_END = re.compile(r"[,;:.!?]+(?:\s|$)")


def subject_of(message: str, language: str = SHARED_LANGUAGE) -> str:
    """The words that say what a message is about: none for "give me an example"."""
    return " ".join(subject_words(message, phrasebook_for(language)))


def term_of(message: str, language: str = SHARED_LANGUAGE) -> str:
    return term_asked_about(message, phrasebook_for(language))


def subject_words(message: str, phrasebook: Phrasebook) -> list[str]:
    if term := term_asked_about(message, phrasebook):
        return [word for word in words_of(term) if not _is_filler(word, phrasebook)]
    return [word for run in _runs(unwrapped(message, phrasebook), phrasebook) for word in run]


def unwrapped(message: str, phrasebook: Phrasebook) -> str:
    """The message from where its question begins."""
    return phrasebook.openings.sub("", tidied(message).lstrip("¿¡"))


def tidied(message: str) -> str:
    return " ".join(storable(message).replace("’", "'").split())[:MAX_CHARACTERS]


def term_asked_about(message: str, phrasebook: Phrasebook) -> str:
    """X, where the message asks what X means or is; otherwise nothing."""
    question = unwrapped(message, phrasebook).rstrip("?;.! ")
    for cue in phrasebook.term_questions:
        if match := cue.fullmatch(question):
            return _as_term(match["term"], phrasebook)
    return ""


def _as_term(phrase: str, phrasebook: Phrasebook) -> str:
    if runs := _runs(phrase, phrasebook):
        start = phrase.find(runs[0][0])
        term = phrase[start : phrase.rfind(runs[-1][-1]) + len(runs[-1][-1])]
        return term if len(words_of(term)) <= MAX_TERM_WORDS else ""
    # A framing word is the term itself in 'what is a point?' and 'what does "work" mean?'.
    singled_out = re.fullmatch(r"""an? (\w+)|["'“‘](\w+)["'”]""", phrase, re.IGNORECASE)
    word = (singled_out[1] or singled_out[2]) if singled_out else ""
    return "" if _is_filler(word, phrasebook) else word


def _runs(text: str, phrasebook: Phrasebook) -> list[list[str]]:
    """The unbroken runs of words that hold no filler and are not all framing."""
    runs = [
        list(run)
        for clause in CLAUSE_END.split(text)
        for is_filler, run in groupby(WORD.findall(clause), key=lambda word: _is_filler(word, phrasebook))
        if not is_filler
    ]
    return [run for run in runs if any(folded(word) not in phrasebook.framing for word in run)]


def _is_filler(word: str, phrasebook: Phrasebook) -> bool:
    bare = folded(word)
    if bare in phrasebook.filler:
        return True
    if len(bare) < MIN_MISSPELT_LETTERS:
        return False
    return bool(get_close_matches(bare, phrasebook.often_misspelt, n=1, cutoff=MISSPELT_LIKENESS))
