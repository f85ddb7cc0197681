"""The modes' phrases, on top of the quoting voice's. What a language lacks is said in English."""

from functools import cache

from dialogue.voices.phrases import Phrasebook, phrasebook_for
from dialogue.voices.phrases.phrasebook import FILES, read_phrasebook
from documents.rhetoric.lexicon import DEFAULT_LANGUAGE, base_language

TUTORING_FILES = {path.stem: path for path in (FILES[DEFAULT_LANGUAGE].parent / "tutoring").glob("*.yaml")}


def may_ask_to_move(message: str, language: str) -> bool:
    """An answer that names a subject is easily heard as a wish to go there, so in a mode it must say so."""
    has_cues = base_language(language) in TUTORING_FILES
    return not has_cues or bool(wording_for(language).hears["move"].search(message))


@cache
def wording_for(language: str) -> Phrasebook:
    codes = [code for code in (DEFAULT_LANGUAGE, base_language(language)) if code in TUTORING_FILES]
    books = [phrasebook_for(language), *(read_phrasebook(TUTORING_FILES[code]) for code in codes)]
    return Phrasebook(
        {key: wordings for book in books for key, wordings in book.says.items()},
        {name: cues for book in books for name, cues in book.hears.items()},
    )
