"""Tell whether a message answers a tutor's open question, and with which option."""

import re
from string import ascii_lowercase

from assessment.grading.negation import negates
from assessment.grading.words import grammar_of
from dialogue.engine.meaning import Act
from dialogue.engine.state import PANEL, TOPIC_PIVOT
from dialogue.understanding.classifier import Heard
from dialogue.understanding.memo import Point
from dialogue.understanding.scene import Scene
from documents.retrieval import subject_of
from documents.retrieval.words import holds_phrase, stems_of
from inference.encoder import load_encoder

LETTER = re.compile(r"\W*(?:option |it['’]?s |is it |i think )?([a-h])(?:\W*$|[.):,] )", re.IGNORECASE)
# The classifier sees no context, so after a question it has to be this sure that a message is something else.
SURELY_OTHERWISE, SURELY_A_MOVE = 0.8, 0.95
ON_THE_POINT = 0.25  # a cosine
SHORT_WORDS = 6
ASKING_FOR_HELP = (Act.QUESTION, Act.FOLLOW_UP, Act.REQUEST, Act.STUCK, Act.HINT)


def is_answer(text: str, heard: Heard, point: Point, scene: Scene) -> bool:
    if point.options and LETTER.match(text):
        return True
    is_short = len(text.split()) <= SHORT_WORDS
    if heard.act == Act.FOLLOW_UP and is_short and option_in(text, point, scene.reading.language) is not None:
        return True  # A guess, as in "is it the placebo?"
    if scene.mode == "challenge" and (heard.intent == "objection" or heard.act == Act.ASSENT):
        return True
    if heard.intent == TOPIC_PIVOT and heard.confidence >= SURELY_A_MOVE and heard.act != Act.VIEW:
        return False
    is_statement = "?" not in text and bool(subject_of(text, scene.language))
    if point.guiding and is_statement and not is_short and heard.act not in ASKING_FOR_HELP:
        return True
    if heard.act != Act.VIEW and not (is_statement and heard.act_confidence < SURELY_OTHERWISE):
        return False
    if scene.mode != PANEL or is_short or point.guiding:
        return True
    # In the walk a student may pass a question by, and say something about another matter.
    asked = [scene.memo.asked, *(scene.reading.sentences[id_].text for id_ in point.evidence)]
    said, *others = load_encoder(scene.reading.encoder).encode([text, *asked])
    return max(float(said @ other) for other in others) >= ON_THE_POINT


def option_in(text: str, point: Point, language: str) -> int | None:
    """The option that the message names, by its letter or its words."""
    if letter := LETTER.match(text):
        number = ascii_lowercase.index(letter[1].lower())
        return number if number < len(point.options) else None
    named = [option for option in point.options if holds_phrase(text, option, language)]
    used = set(stems_of(subject_of(text, language), language))
    named = named or [option for option in point.options if used and used <= {*stems_of(option, language)}]
    longest = max(named, key=len, default="")
    is_one = longest and all(holds_phrase(longest, option, language) for option in named)
    is_chosen = is_one and not negates(longest, text, grammar_of(point.answer))
    return point.options.index(longest) if is_chosen else None
