import random

import pytest

from dialogue.engine import events
from dialogue.engine.state import PANEL
from documents.parsers.document import Block, BlockKind
from roles.spec import INTENTS, MODES
from tests.dialogue.study import BEES, Study
from tests.documents.rhetoric.texts import reading

STEPS = 70
CODE = Block(BlockKind.CODE, "for bee in hive:\n    print(bee.name)")
TABLE = Block(BlockKind.TABLE, "Year | Honey\n2001 | 64\n2002 | 71")
READINGS = {
    "prose": list(BEES.values())[1:3],
    "code": ["A loop is a statement that repeats its body:", CODE, Block(BlockKind.FORMULA, "x = y + 1")],
    "table": [TABLE],
}
MESSAGES = [
    *(" ", "?", "{term}", "why", "danke", "🙂" * 500, "a", "f", "yes", "no", "ok", "idk", "give me a hint"),
    *("I don't understand", "I disagree", "go deeper", "an example please", "sum it up", "next section"),
    *("quiz me", "stop the quiz", "let me explain", "challenge me", "faster", "who wrote this?", "help"),
    *("shorter", "no maths", "simpler", "I have 2 minutes", "only chapter 2", "what did you say?"),
    *("compare loops and honey", "add scouts", "what is a loop? why does it matter?", "summarize page 1"),
    *("what if it rained?", "My view is that bees are lazy", "Challenger?", "what do you all think?"),
    *("Explainer, b", "give me a study guide", "what is this about?"),
]


def any_event(chance, texts):
    text = chance.choice(texts)
    message = events.MessageSent(
        chance.choice([*MESSAGES, text, text[:25] + "?", text[20:] or text]),
        intent=chance.choice([*INTENTS, *[""] * 40]),
        selection=chance.choice(["zz", text[5:30], *[""] * 12]),
    )
    switches = [events.ModeSwitched(mode) for mode in (*MODES, PANEL)] + [events.Focused("explainer")]
    return chance.choices([message, events.Continued(), chance.choice(switches)], [6, 3, 2])[0]


@pytest.mark.parametrize(
    ("kind", "language"), [("prose", "en"), ("prose", "de"), ("code", "es"), ("table", "en")]
)
def test_whatever_a_student_does_the_panel_says_something_finished_and_quotes_exactly(kind, language):
    chance, study = random.Random(kind + language), Study(reading=reading(*READINGS[kind]), language=language)
    texts = [sentence.text for sentence in study.reading.sentences.values()]
    for _ in range(STEPS):
        event = any_event(chance, texts)
        said = study.send(event)
        assert said or not isinstance(event, events.MessageSent)
        for entry in said:
            assert entry.text and "{" not in entry.prose.replace("{term}", ""), (event, entry)
            assert set(entry.quotes) <= set(texts)
            assert entry.quotes or not entry.text.endswith(":"), (event, entry)
