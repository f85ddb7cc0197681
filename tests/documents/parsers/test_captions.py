import pytest


def vtt(*cues):
    return "WEBVTT\n\n" + "\n\n".join(f"00:0{n}.000 --> 00:0{n + 1}.000\n{cue}" for n, cue in enumerate(cues))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            vtt("It fell to", "-5 degrees.", "-Really?", "- 5 below."),
            ["It fell to -5 degrees.", "Really?", "5 below."],
        ),
        (
            '1\n00:00:00,000 --> 00:00:02,000\n<font color="red">If</font> x < 3 and y > 2, <i>stop</i>.',
            ["If x < 3 and y > 2, stop."],
        ),
        (vtt("<c.loud>High</c><00:00:00.500><c> water</c> &lt;b&gt;"), ["High water <b>"]),
        (
            vtt("<v Ann>Is it?</v>\n<v.soft Bob>No.</v> <v Cy>No.", "It is late."),
            ["Ann: Is it?", "Bob: No.", "Cy: No. It is late."],
        ),
        (vtt("潮水跟着月", "亮走。"), ["潮水跟着月亮走。"]),
    ],
)
def test_captions_keep_their_signs_and_their_speakers(blocks_of, content, expected):
    assert [text for _, text in blocks_of(content)] == expected
