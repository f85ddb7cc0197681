import io
import json

import pytest
from django.core.management import CommandError, call_command

PASSAGE = (
    "The harbour town lived on herring for three centuries. Its lighthouse was built of granite in 1811. "
    "The lamp burned whale oil until electricity arrived. Most visitors now come by train."
)


def run(task, *lines, out=None):
    """With no `db` fixture, these tests also show that the command leaves the database alone."""
    encoded = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    out = out or io.StringIO()
    call_command("batch", task, stdin=io.BytesIO(b"\n".join(encoded)), stdout=out, stderr=io.StringIO())
    return results_in(out)


def results_in(out):
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_intent_answers_each_line_in_order():
    results = run("intent", b'\xef\xbb\xbf{"text": "I disagree"}\r', b"", {"text": "sum it up \ud83d"})
    assert [result["intent"] for result in results] == ["objection", "summary_request"]
    assert all(0.7 <= result["confidence"] <= 1 for result in results)


def test_intent_says_what_the_student_is_doing():
    results = run("intent", {"text": "what is a placebo?"}, {"text": "quiz me"}, {"text": "thanks"})
    assert [result["act"] for result in results] == ["question", "quiz", "thanks"]


def test_ask_quotes_the_reading_or_declines(tmp_path):
    path = tmp_path / "harbour.txt"
    path.write_text(PASSAGE)
    questions = ["When was the lighthouse built?", "What is a quasar?"]
    found, declined = run("ask", *({"reading": str(path), "question": question} for question in questions))
    assert found["covered"]
    assert "Its lighthouse was built of granite in 1811." in found["quotes"]
    assert declined == {"covered": False, "quotes": [], "pages": []}


def test_verify_gives_a_label_and_its_evidence():
    (result,) = run("verify", {"passage": PASSAGE, "claim": "The lamp never burned oil."})
    assert result["label"] == "contradicted"
    assert result["evidence"] == "The lamp burned whale oil until electricity arrived."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "not JSON"),
        (b"\xff\xfe", "not UTF-8"),
        (["text"], "not a JSON object"),
        ({"message": "hello"}, '"text" is missing'),
        ({"text": 7}, '"text" must be a string'),
    ],
)
def test_a_bad_line_gets_an_error_and_the_rest_are_answered(line, cause):
    out = io.StringIO()
    with pytest.raises(CommandError, match="could not be answered: 1"):
        run("intent", line, {"text": "thanks"}, out=out)
    bad, good = results_in(out)
    assert cause in bad["error"]
    assert good["intent"] == "other"


def test_a_missing_reading_is_named(tmp_path):
    out = io.StringIO()
    with pytest.raises(CommandError):
        run("ask", {"reading": str(tmp_path / "gone.txt"), "question": "Why?"}, out=out)
    assert "gone.txt" in results_in(out)[0]["error"]


def test_an_unusable_entailment_model_stops_the_run(settings, tmp_path):
    settings.RQSM_ENTAILMENT_MODEL = str(tmp_path)
    with pytest.raises(CommandError, match="cannot be loaded"):
        run("verify", {"passage": PASSAGE, "claim": "The lamp burned oil."})
