"""What the key alone says of an answer."""

from datetime import datetime

from assessment import scores
from assessment.models import Answer, Kind
from documents.sentences import split_sentences

EXPLANATION_SENTENCES = 2
CHOICE_SHARE = 0.5  # of a true/false question; the explanation earns the rest


def score_by_key(answer: Answer) -> float | None:
    """None where the student's own words have to be read."""
    key, wrote = answer.asked["key"], bool(answer.text.strip())
    if not answer.takes_words:
        # A corrected key is empty if the right option was not among those shown.
        return float(answer.choice == key or not key)
    if answer.kind == Kind.TRUE_FALSE and not (answer.choice == key and wrote):
        return CHOICE_SHARE if answer.choice == key else 0.0
    return None if wrote else 0.0


def mark_by_key(answer: Answer, now: datetime) -> None:
    """Or leave it to the grader or a person. Nothing is stored before `scores.publish`."""
    answer.score, answer.grader, answer.feedback, answer.graded_at = None, "", [], None
    answer.sure, answer.provisional, answer.tries, answer.held_until = True, False, 0, None
    if (score := score_by_key(answer)) is not None:
        scores.give(answer, score, Answer.Grader.KEY, now)
    elif answer.has_written_key:
        answer.state = Answer.State.WAITING
    else:
        answer.state, answer.sure, answer.provisional = Answer.State.UNKEYED, False, True


def explains_too_much(answer: Answer) -> bool:
    return answer.kind == Kind.TRUE_FALSE and len(split_sentences(answer.text)) > EXPLANATION_SENTENCES


def words_to_mark(answer: Answer) -> str:
    """An attempt that was submitted as saved may hold a longer explanation than the page accepts."""
    if explains_too_much(answer):
        return " ".join(split_sentences(answer.text)[:EXPLANATION_SENTENCES])
    return answer.text.strip()
