"""Tell an answer from a wish to go elsewhere in the reading."""

from dialogue.voices.phrases import TUTORING, cue_in, phrasebook_for

wording_for = phrasebook_for


def may_ask_to_move(message: str, language: str) -> bool:
    """An answer that names a subject is easily heard as a wish to go there, so in a mode it must say so."""
    return bool(cue_in(message, "move", language)) or not TUTORING.has(language)
