import pytest

from classroom.batch import TASKS, BadLine

LINE = {
    "question": "Why did the fleet shrink?",
    "references": ["The herring left."],
    "answer": "The herring left.",
}


def test_a_line_is_graded():
    assert TASKS["grade"](LINE) == {"score": 1.0, "sure": True}


@pytest.mark.parametrize("references", [None, "The herring left.", [], [" "], [3]])
def test_bad_references_are_named(references):
    with pytest.raises(BadLine, match="references"):
        TASKS["grade"](LINE | {"references": references})
