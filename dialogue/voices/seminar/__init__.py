"""The seminar's words, for both voices. The engine decides what happens; these functions say it.

Most return `Worked`. The quoting voice shows its `speech`. The generative voice shows its `table`, if any,
and then what the model writes from `build_prompt(brief, instructions=worked.directions, found=worked.found)`.
"""

from dialogue.voices.seminar.comparison import compare, extend
from dialogue.voices.seminar.constraints import constrained, directions_for, redo
from dialogue.voices.seminar.grounds import Grounds, grounds_for
from dialogue.voices.seminar.guiding import deeper, guide, handover, second_view
from dialogue.voices.seminar.inquiries import broad, what_if
from dialogue.voices.seminar.interjections import interject, respond, rule
from dialogue.voices.seminar.plans import planned
from dialogue.voices.seminar.recollection import about, notebook_directions, noted
from dialogue.voices.seminar.registers import in_register, register_directions
from dialogue.voices.seminar.work import Worked

__all__ = [
    "Grounds",
    "Worked",
    "about",
    "broad",
    "compare",
    "constrained",
    "deeper",
    "directions_for",
    "extend",
    "grounds_for",
    "guide",
    "handover",
    "in_register",
    "interject",
    "notebook_directions",
    "noted",
    "planned",
    "redo",
    "register_directions",
    "respond",
    "rule",
    "second_view",
    "what_if",
]
