import ast
import re
from itertools import product
from pathlib import Path

import pytest

import dialogue
from dialogue.engine.meaning import Verdict
from dialogue.evidence.reasons_to_react import KINDS
from dialogue.moves.comparing import ASPECT, USUAL_COLUMNS
from dialogue.moves.interjections import RULED_CAUSES
from dialogue.voices.phrases import QUOTING, SAYS, SEMINAR, TUTORING, phrases_for
from documents.rhetoric.lexicon import lexicon_for
from languages.phrases import read_phrases
from roles.spec import INTERJECTIONS, MOVES
from tests.dialogue.study import Study
from tests.documents.rhetoric.texts import reading

LANGUAGES = ("en", "de", "es")
ROOT = Path(dialogue.__file__).parent
KEY = re.compile(r"[a-z_]+\.[a-z_0-9]+")
TAKE_A_KEY = ("Phrase", "sketch.say", "sketch.begin", "sketch.end")
LEVELS = ("1", "2", "3")
LEXICONS = [lexicon_for(language) for language in LANGUAGES]
# The keys that moves put together, with what may fill each gap.
BUILT = [
    ("about.{}_{}", ("own", "their"), (*MOVES, "reply")),
    ("cause.{}", KINDS),
    ("challenge.{}", {"effect", *(form for each in LEXICONS for form, _ in each.claims)}),
    ("contrast.{}", {kind for each in LEXICONS for kind, _ in each.contrasts} - {"mistake"}),
    ("cry.{}", ("upheld", "overruled")),
    ("cry.{}_{}", INTERJECTIONS, ("loud", "mild")),
    ("debate.{}_after_{}", ("ally", "attack", "defend"), LEVELS),
    ("debate.{}_first_{}", ("attack", "defend"), LEVELS),
    ("debate.challenge_close_{}", LEVELS),
    ("exemplify.{}", ("stated", "scenario", "display", "instances", "particular")),
    ("leaving.{}", ("alone", "helped", "unsettled")),
    ("object.{}", ("support", "limit", "context")),
    ("plan.{}_{}", ("parts", "turns", "minutes"), ("one", "many")),
    ("response.{}", ("rival", *INTERJECTIONS)),
    ("review.{}", ("rising", "falling", "level", "factual", "inference", "structure", "evaluation")),
    ("social.{}", ("thanks", "greeting", "farewell", "assent", "course", "help")),
    ("social.{}", ("faster", "slower", "mute", "unmute")),
    ("strain.{}", ("reasons", "limits")),
    ("table.{}", ("item", ASPECT, *USUAL_COLUMNS)),
    ("verdict.{}", list(Verdict)),
    ("{}.missed", ("socratic", "quiz")),
    *((f"{{}}.{name}", ("question", "novice")) for name in ("meaning", "reason", "ending")),
    ("{}.{}", ("upheld", "overruled"), ("own", "other", *RULED_CAUSES)),
]


def keys_in_the_code():
    """The keys that are written out, and the templates of the others."""
    keys, templates = set(), set()
    for path in [*ROOT.glob("moves/*.py"), ROOT / "voices/quoting.py"]:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        pieces = [piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values]
        for node in nodes:
            if isinstance(node, ast.JoinedStr):
                text = "".join(each.value if isinstance(each, ast.Constant) else "{}" for each in node.values)
                templates |= {text} if KEY.fullmatch(text.replace("{}", "x")) else set()
            elif isinstance(node, ast.Constant) and node not in pieces and KEY.fullmatch(str(node.value)):
                keys.add(node.value)
            elif isinstance(node, ast.Call) and ast.unparse(node.func) in TAKE_A_KEY:
                keys.add(node.args[0].value if isinstance(node.args[0], ast.Constant) else "")
    return keys - {""}, templates


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_phrase_that_a_move_can_use_and_no_other(language):
    written, templates = keys_in_the_code()
    assert templates == {template for template, *_ in BUILT}
    built = {template.format(*values) for template, *gaps in BUILT for values in product(*gaps)}
    files = (each.shipped()[language] for each in (QUOTING, SEMINAR, TUTORING))
    assert {key.removeprefix(SAYS) for path in files for key in read_phrases(path)} == written | built


def test_a_regional_code_finds_its_language_and_an_unknown_one_finds_english():
    assert phrases_for("de-AT") == phrases_for("de") != phrases_for("en")
    assert phrases_for("../fi") == phrases_for("") == phrases_for("en")


def test_a_german_course_on_a_german_reading_names_its_terms_in_german():
    definition = "Unter Erosion versteht man den Abtrag von Boden durch Wasser und Wind."
    text = reading(f"Flüsse formen die Landschaft über viele Jahre. {definition}", language="de")
    turn = Study(reading=text, language="de", first="explain").go()
    assert turn.quotes == [definition] and "„Erosion“" in turn.prose
