import codecs
import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from roles.defaults import builtin_panels, default_panel
from roles.serialization import from_data, from_file, from_snapshot, from_yaml, to_data, to_yaml
from roles.spec import PanelSpec, RoleSpec
from roles.validation import InvalidPanel

PAIR = "name: Pair\nroles:\n- key: a\n  name: Ann\n- key: b\n  name: Bo\n"


@pytest.mark.parametrize("panel", builtin_panels().values(), ids=builtin_panels())
def test_a_built_in_panel_survives_a_file_and_has_distinct_colours_and_marks(panel):
    assert from_yaml(to_yaml(panel)) == from_snapshot(to_data(panel)) == panel
    assert (
        len({role.colour for role in panel.roles})
        == len({role.mark for role in panel.roles})
        == len(panel.roles)
    )


def test_awkward_text_survives_a_file():
    first, *others = default_panel().roles
    awkward = replace(
        first, system_prompt="{{ a }} {b} %s\n\n  #: *x \n", triggers=("no", "1.0", "null", "ναι")
    )
    panel = replace(default_panel(), roles=(awkward, *others))
    assert from_yaml(to_yaml(panel)) == panel


def test_a_file_in_json_opens():
    panel = replace(default_panel(), name="Owls 🦉")
    assert from_yaml(json.dumps(to_data(panel))) == panel


def test_the_example_in_the_manual_opens(settings):
    manual = (settings.BASE_DIR / "docs/reference/panels.md").read_text(encoding="utf-8")
    assert from_yaml(manual.split("```yaml")[1].split("```")[0]).best_aligned("objection").name == "Critic"


def test_missing_fields_take_their_defaults():
    assert from_yaml(PAIR) == PanelSpec("Pair", (RoleSpec("a", "Ann"), RoleSpec("b", "Bo")))


def test_a_stored_version_opens_though_it_has_a_field_since_dropped():
    old = to_data(default_panel())
    old["roles"][0]["mood"] = "calm"
    assert from_snapshot(old) == default_panel()
    with pytest.raises(InvalidPanel, match="roles › 1 › mood"):
        from_data(old)


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"", "cp1252")]
)
def test_a_file_saved_on_windows_opens(mark, encoding):
    content = mark + PAIR.replace("Ann", "Zoë").replace("\n", "\r\n").encode(encoding)
    assert from_file(content).roles[0].name == "Zoë"


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        ("  weight: 11", "roles › 2 › weight: This cannot be more than 10."),
        ("  weight: nan", "roles › 2 › weight"),
        ("  weight: heavy", "roles › 2 › weight: This must be a number."),
        ("  wieght: 1", "roles › 2 › wieght: There is no such field."),
        ("  triggers: but", "roles › 2 › triggers: This must be a list"),
        ("  triggers: [but, ' ']", "roles › 2 › triggers › 2: Each entry is one line"),
        ("  colour: '#ffff00'", "roles › 2 › colour: White is hard to read"),
        ("  colour: #123456", "roles › 2 › colour: Write a colour like"),
        ("  move: sing", "roles › 2 › move: “sing” is not one of: explain"),
        ("  affinities: [cats]", "roles › 2 › affinities: “cats”"),
        ("  alignment: {objection: 2}", "roles › 2 › alignment › objection: Give a number from 0 to 1."),
        ("  section_bonuses: {preface: 1}", "roles › 2 › section_bonuses: “preface”"),
        ('  description: "a\\0"', "roles › 2 › description: This holds an invisible control character."),
        ("- {key: a, name: Cy}", "roles › 3 › key: Another role already has “a”."),
        ("- {key: c, name: ANN}", "roles › 3 › name: Another role"),
        ("- {key: C c, name: Cy}", "roles › 3 › key: Use only small letters"),
        ("- {key: c}", "roles › 3 › name: This is required."),
        (
            "".join(f"- {{key: r{n}, name: R{n}}}\n" for n in range(7)),
            "roles: A panel has 2 to 8 roles, not 9.",
        ),
        ("duties: {chair: z}", "duties › chair: “z” is not one of: a, b."),
        ("intent_examples: {joke: [ha]}", "intent_examples: “joke”"),
        ("tuning: {hold_turns: 1.5}", "tuning › hold_turns: This must be a whole number."),
        ("format: 2", "format: This site reads format 1 only."),
        ("name: Again", "Line 7 cannot be read: “name” is given twice."),
        ("  openers: &a [x]\n  closers: *a", "Line 8 cannot be read: write the value out"),
        ("\tweight: 1", "Line 7 cannot be read"),
    ],
)
def test_a_fault_names_its_field(addition, message):
    with pytest.raises(InvalidPanel) as refusal:
        from_yaml(PAIR + addition)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "content", [b"", b"Dear class", b"[" * 5000, b"%PDF-1.7\n\x00\x01", b"- a"], ids=range(5)
)
def test_a_file_of_another_kind_is_refused(content):
    with pytest.raises(InvalidPanel):
        from_file(content)


def test_a_damaged_file_is_refused_or_gives_a_valid_panel():
    chance = random.Random(1)
    whole = PAIR + "  alignment: {objection: 0.5}\n  triggers: [a, b]\ntuning: {hold_turns: 2}\n"
    for _ in range(300):
        cut = chance.randrange(len(whole))
        damaged = whole[:cut] + chance.choice(":-[]{}?!&*\"'\n #|%") + whole[cut + chance.randrange(4) :]
        with suppress(InvalidPanel):
            panel = from_yaml(damaged)
            assert from_yaml(to_yaml(panel)) == panel
