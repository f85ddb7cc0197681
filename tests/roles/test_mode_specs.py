from dataclasses import replace

import pytest

from roles.defaults import default_panel
from roles.queries import current_spec
from roles.serialization import from_snapshot, from_yaml, to_data, to_yaml
from roles.services import create_panel
from roles.spec import MODES, default_mode, default_modes
from roles.studio.changes import changes
from roles.validation import InvalidPanel
from tests.roles.studio import form_of

PAIR = """
name: Pair
roles:
  - {key: a, name: Ann}
  - {key: b, name: Bo, alignment: {objection: 0.9}}
"""


def test_each_built_in_mode_is_led_by_the_role_that_it_names():
    panel = default_panel()
    assert [panel.lead_of(key).key for key in MODES] == [default_mode(key).lead for key in MODES]


def test_a_panel_without_the_lead_gives_the_mode_to_its_best_aligned_role():
    assert from_yaml(PAIR).lead_of("challenge").name == "Bo"


def test_a_version_stored_without_modes_takes_the_defaults():
    snapshot = to_data(default_panel())
    del snapshot["modes"]
    assert from_snapshot(snapshot).modes == default_modes()


def test_a_file_gives_only_what_it_changes_and_an_export_keeps_it():
    panel = from_yaml(PAIR + "modes: {teach: {lead: b, opening: Over to you.}}")
    assert panel.modes["teach"] == replace(default_mode("teach"), lead="b", opening="Over to you.")
    assert panel.modes["quiz"] == default_mode("quiz")
    assert from_yaml(to_yaml(panel)) == panel


@pytest.mark.parametrize(
    ("modes", "place"),
    [
        ("{teach: {lead: nobody}}", "modes › teach › lead"),
        ("{teach: {intent: joy}}", "modes › teach › intent"),
        ("{teach: loudly}", "modes › teach"),
        ("{debate: {name: Debate}}", "modes › debate"),
    ],
)
def test_a_faulty_mode_is_refused_with_its_place(modes, place):
    with pytest.raises(InvalidPanel, match=place):
        from_yaml(f"{PAIR}modes: {modes}")


def test_the_studio_edits_a_mode_and_changes_nothing_else(client, course, owner):
    before = from_yaml(PAIR)
    panel = create_panel(spec=before, course=course, author=owner)
    client.force_login(owner)
    form = form_of(client.get(panel.get_absolute_url()))
    client.post(panel.get_absolute_url(), form | {"mode-quiz-lead": "role-1", "mode-quiz-name": "Drill"})
    panel.refresh_from_db()
    after = current_spec(panel)
    assert after.modes == before.modes | {"quiz": replace(before.modes["quiz"], lead="b", name="Drill")}
    listed = [(change.where, change.after) for change in changes(before, after)]
    assert listed[-2:] == [("Modes › Drill › Name", "Drill"), ("Modes › Drill › Led by", "Bo")]


@pytest.mark.parametrize("nested", ["[" * 150_000, "- " * 150_000], ids=["brackets", "dashes"])
def test_a_file_that_nests_too_deep_is_refused_by_the_limit(nested):
    with pytest.raises(InvalidPanel, match="at most 12 deep"):
        from_yaml(nested)
