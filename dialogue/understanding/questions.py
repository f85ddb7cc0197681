"""Make a message's questions whole: one by one, each with its context and the part that it names."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue.engine.meaning import Act, Question
from dialogue.understanding.classifier import classify
from dialogue.understanding.scene import Scene
from dialogue.understanding.wording import wording_for
from documents.retrieval import index_of, subject_of, term_of
from documents.retrieval.words import words_of

MOST_QUESTIONS, MOST_LISTED = 5, 8
CONTEXT_WORDS = 40
CONTEXT_TERMS = 2


def questions_in(text: str, scene: Scene, *, follows: bool, selection: str = "") -> tuple[Question, ...]:
    context = _last_words(selection) or (_subject_in_view(scene) if follows else "")
    questions: list[Question] = []
    for part, act in _parts(text, scene):
        leans_on = questions[-1].whole if questions and act != Act.QUESTION else context
        questions.append(replace(question_about(part, scene), context=leans_on))
    return tuple(questions[:MOST_QUESTIONS])


def question_about(text: str, scene: Scene) -> Question:
    place = index_of(scene.reading).place_in(text)
    if place:
        return Question(text, units=place.units, page=place.page, is_place=not place.asks_more)
    numbers = wording_for(scene.language).numbers
    counts = (
        numbers.get(word.lower(), int(word) if word.isdecimal() and len(word) == 1 else 0)
        for word in words_of(text)
    )
    count = next((count for count in counts if 1 < count <= MOST_LISTED), 0)
    return Question(text, term="" if count else term_of(text, scene.language), count=count)


def _parts(text: str, scene: Scene) -> Sequence[tuple[str, str]]:
    """Each question in the message, with its act. A piece that asks nothing stays with its neighbour."""
    wording = wording_for(scene.language)
    pieces = wording.split("question_joint", text)
    if not 1 < len(pieces) <= MOST_QUESTIONS:
        return [(text, Act.QUESTION)]
    parts = [(wording.without("lead_in", piece) or piece, classify(piece).act) for piece in pieces]
    asks = all(act in (Act.QUESTION, Act.FOLLOW_UP) for _, act in parts)
    names_two = sum(bool(subject_of(piece, scene.language)) for piece in pieces) > 1
    return parts if asks and names_two else [(text, Act.QUESTION)]


def _subject_in_view(scene: Scene) -> str:
    """What the student last asked or said, or else what the last turn was about."""
    for said in reversed(scene.history):
        if not said.understanding or said.unit != scene.unit.position:
            break
        if said.understanding.questions:
            return _last_words(said.understanding.questions[-1].whole)
        if said.understanding.act == Act.VIEW:
            return _last_words(said.understanding.claim)
    rhetoric = scene.rhetoric
    passages = [rhetoric.passage(sentence) for sentence in scene.last_cited]
    terms = [each.defines for each in passages if each.defines]
    terms = terms or [term for each in passages for term in rhetoric.terms_in(each.sentence)]
    return " ".join(list(dict.fromkeys(terms))[:CONTEXT_TERMS])


def _last_words(text: str) -> str:
    return " ".join(text.split()[-CONTEXT_WORDS:])
