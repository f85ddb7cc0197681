from dataclasses import replace

import pytest

from dialogue.understanding.memo import MEMO, Memo
from roles.spec import MODES
from tests.dialogue.study import CONFOUNDER, PITFALLS, Study, in_mode, miss


def stored_by_0_2_0(mode, step=0):
    (sentence,) = miss().evidence
    study = Study(PITFALLS)
    study.enter(mode)
    point = {"evidence": [sentence], "answer": CONFOUNDER, "question": "", "term": "confounder"}
    memo = {
        "mode": mode,
        "unit": PITFALLS,
        "point": point | {"options": [], "right": ""},
        "step": step,
        "asked": "What is a confounder?",
        "said": "",
        "gaps": [],
        "objects": False,
        "used": {mode: [sentence]},
        "spent": [],
        "outcomes": [[sentence, "heard"]],
    }
    study.state, study.entries = replace(study.state, memo=memo), []
    return study


@pytest.mark.parametrize("mode", MODES)
def test_a_mode_stored_by_0_2_0_takes_an_answer_and_sums_up(mode):
    study = stored_by_0_2_0(mode)
    reply = study.say("a third factor that influences both the cause and the outcome")
    assert reply.cue.understanding.act == "answer" and reply.verdict == (
        None if mode == "challenge" else "right"
    )
    assert "“confounder”" in study.leave().text


def test_a_question_stored_by_0_2_0_keeps_its_secret_and_its_count_of_hints():
    assert CONFOUNDER not in stored_by_0_2_0("quiz").say("What is a confounder?").text
    study = stored_by_0_2_0("quiz", step=1)
    assert "____" in study.go().text and CONFOUNDER in study.go().text


def test_a_memo_comes_back_from_the_log_as_it_was():
    memo = in_mode("socratic", miss()).scene.memo
    assert MEMO.validate_python(MEMO.dump_python(memo, mode="json")) == memo
    assert MEMO.validate_python({}) == Memo()
