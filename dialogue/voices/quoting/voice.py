"""The quoting voice's entry points. Each is deterministic, and quotes only whole sentences, exactly."""

from dialogue.voices.brief import Brief
from dialogue.voices.quoting.draft import Draft, shortened
from dialogue.voices.quoting.moves import take_turn
from dialogue.voices.quoting.replies import reply
from dialogue.voices.speech import Speech
from documents.text import Sentence

MAX_CLAIM_WORDS = 50


def speak(brief: Brief) -> Speech:
    """A reply if the brief holds a message, and otherwise the role's turn in the queue."""
    draft = Draft(brief)
    if brief.message or brief.selection:
        reply(draft)
    else:
        take_turn(draft)
    return draft.speech()


def correct_student(brief: Brief, sentence: Sentence) -> Speech:
    """The student's statement seems to conflict with `sentence`."""
    draft = Draft(brief)
    draft.say("correct.student")
    draft.quote(draft.rhetoric.passage(sentence))
    draft.say("correct.student_close")
    return draft.speech()


def correct_panel(brief: Brief, claim: str, sentence: Sentence) -> Speech:
    """A generated `claim` conflicted with the reading, and `sentence` settles it."""
    draft = Draft(brief)
    draft.say("correct.panel", claim=shortened(claim, MAX_CLAIM_WORDS).rstrip("."))
    draft.quote(draft.rhetoric.passage(sentence))
    draft.say("correct.panel_close")
    return draft.speech()
