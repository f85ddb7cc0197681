import pytest

from dialogue.engine.meaning import Question
from dialogue.evidence.gather import find
from documents.retrieval import Index
from tests.dialogue.study import METHOD, PROPOLIS, Scripted, Study, bees


def found(question, unit=0):
    return find(question, Study(unit, reading=bees()).scene)


def test_the_passage_that_settles_a_question_comes_before_the_exercise_that_asks_it():
    finding = found(Question("How do workers keep the cluster warm?"), unit=3)
    assert finding.best.text.startswith("Workers shiver") and finding.covered is not False


def test_a_definition_leads_the_answer_about_its_term():
    finding = found(Question("what is propolis?", term="propolis"))
    assert (finding.sentences[0].text, finding.covered) == (PROPOLIS, True)


def test_a_question_about_something_else_is_neither_covered_nor_near():
    finding = found(Question("Who painted the Sistine Chapel?"))
    assert (finding.covered, finding.is_near) == (False, False)


def test_a_topic_that_is_merely_mentioned_is_not_covered():
    question = "Who founded the Nobel Prize, and where is it awarded?"
    assert found(Question(question)).covered is not True
    reply = Study(reading=bees()).say(question, Scripted("Alfred Nobel did.", chances=[0.0]))
    assert not reply.covered and "Alfred" not in reply.text


@pytest.mark.parametrize(
    "message",
    ["why did you say that?", "shorter please", "I have ten minutes", "give me an example", "thanks"],
)
def test_a_message_about_the_conversation_searches_nothing(monkeypatch, message):
    study, searches = Study(METHOD), []
    study.go()
    monkeypatch.setattr(Index, "search", lambda index, text, **options: searches.append(text))
    assert study.say(message).text and searches == []
