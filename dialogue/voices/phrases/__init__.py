"""The quoting voice's wording: a YAML file for each language, beside this one."""

from dialogue.voices.phrases.phrasebook import Phrasebook, fill, phrasebook_for, placeholders_in

__all__ = ["Phrasebook", "fill", "phrasebook_for", "placeholders_in"]
