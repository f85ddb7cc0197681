"""What a message was taken to mean, and what the student was told of it. Both are logged."""

from dataclasses import dataclass
from enum import StrEnum

OWN_CASE_WORDS = 18


class Act(StrEnum):
    """What the student is doing."""

    QUESTION = "question"
    FOLLOW_UP = "follow_up"  # a question that leans on the exchange before it
    REQUEST = "request"  # about what was just said; the intent says what is wanted
    VIEW = "view"
    ANSWER = "answer"  # to a tutor's open question
    OVERVIEW = "overview"
    STUCK = "stuck"
    HINT = "hint"
    # Chat, and what the reading cannot say
    THANKS = "thanks"
    GREETING = "greeting"
    FAREWELL = "farewell"
    ASSENT = "assent"
    COURSE = "course"
    HELP = "help"
    AUTHOR = "author"
    GUIDE = "guide"
    # Commands in plain words. The first six are the names of modes.
    QUIZ = "quiz"
    SOCRATIC = "socratic"
    TEACH = "teach"
    CHALLENGE = "challenge"
    REVIEW = "review"
    TECHNICAL = "technical"
    LEAVE = "leave"
    FASTER = "faster"
    SLOWER = "slower"
    MUTE = "mute"
    UNMUTE = "unmute"


@dataclass(frozen=True)
class Question:
    """One thing to look for in the reading."""

    text: str
    context: str = ""  # what makes it whole: the question, or the subject, that it follows
    term: str = ""  # whose meaning it asks for
    count: int = 0  # how many things it asks for, as in "the three reasons"
    units: tuple[int, ...] = ()  # the part that it names
    page: int | None = None
    is_place: bool = False  # it asks about that part as such, and nothing in particular

    @property
    def whole(self) -> str:
        return f"{self.context} {self.text}".strip()

    @property
    def is_own_case(self) -> bool:
        """A long question sets out a case of the student's, in words that no reading holds."""
        return len(self.text.split()) >= OWN_CASE_WORDS


@dataclass(frozen=True)
class Understanding:
    act: Act = Act.REQUEST
    questions: tuple[Question, ...] = ()
    claim: str = ""  # a view or an answer, as a plain statement
    option: int | None = None  # the one that an answer chose
    language: str = ""  # the message's, where it is not the course's
    untranslated: bool = False  # it needed a model to put it into the reading's language, and none did


class Verdict(StrEnum):
    RIGHT = "right"
    PARTLY = "partly"
    WRONG = "wrong"
    UNSETTLED = "unsettled"
