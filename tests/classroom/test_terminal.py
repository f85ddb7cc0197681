import pytest

from classroom.terminal import closing_line
from dialogue.sessions.queries import Summary


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((1, 1, 60, 1), "Finished: 1 of 1 unit, 1 turn of 60 words on average, 1 interruption."),
        ((4, 9, 1, 0), "Finished: 1 of 4 units, 9 turns of 1 word on average, 0 interruptions."),
    ],
)
def test_each_count_of_the_closing_line_has_its_own_plural(counts, expected):
    named = dict(zip(("units", "turns", "mean_words", "interruptions"), counts, strict=True))
    assert closing_line(Summary(roles=[], covered=1, **named)) == expected
