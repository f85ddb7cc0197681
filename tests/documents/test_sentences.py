import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from documents.sentences import WINDOW, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Okafor left at 5 p.m. on Monday.", "She came back."],
        ["Smith et al. (2004) found it; Jones did not.", "See Fig. 3, e.g. its second row."],
        ["It works.[1]", "Then it fails.12", "We go on."],
        ['He said, "It is over."', "She didn't answer."],
        ["Das gilt z. B. am 3. Mai.", "Danach nicht."],
        ["Τι είναι αυτό;", "Είναι ένα δίκτυο."],
        ["यह पहला वाक्य है।", "यह दूसरा है।"],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_scripts_without_spaces_are_split_at_their_own_stops():
    assert split_sentences("这是第一句。还有吗？") == ["这是第一句。", "还有吗？"]


def test_a_paragraph_longer_than_the_window_loses_no_boundary():
    sentences = [f"Dr. Okafor counted {number} bees in the hive." for number in range(WINDOW // 10)]
    assert split_sentences(" ".join(sentences)) == sentences


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(alphabet="aA1 .!?;()[]\"\n\u200b\xad。-_'") | st.text())
def test_nothing_but_space_is_lost(text):
    sentences = split_sentences(text)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence and sentence in text for sentence in sentences)
