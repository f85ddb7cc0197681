"""The voice that needs no language model: it selects sentences of the reading and frames them."""

from dialogue.voices.quoting.voice import correct_panel, correct_student, speak

__all__ = ["correct_panel", "correct_student", "speak"]
