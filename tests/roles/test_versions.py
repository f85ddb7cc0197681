from dataclasses import fields, replace

import pytest

from roles import queries, services
from roles.assignment import AFFINITIES
from roles.defaults import builtin_panels, default_panel
from roles.merging import merge
from roles.models import Panel
from roles.spec import DUTIES, INTENTS, MOVES, ModeSpec, PanelSpec, RoleSpec, Tuning
from roles.studio import wording
from roles.studio.changes import changes
from roles.studio.editor import PALETTE
from roles.validation import MIN_CONTRAST, InvalidPanel, contrast_with_white
from tests.roles.studio import with_role


def test_rows_follow_each_version_and_the_old_version_stays(panel, owner):
    first = panel.version
    before = queries.current_spec(panel)
    after = with_role(replace(before, roles=before.roles[1:]), "challenger", alignment={"objection": 1.0})
    services.save_panel(panel=panel, spec=after, author=owner, based_on=1)

    assert (panel.version.number, panel.version.author) == (2, owner)
    saved = queries.current_spec(panel)
    assert tuple(row.to_spec() for row in panel.roles.filter(retired=False)) == saved.roles
    assert saved.role("challenger").alignment == {"objection": 1.0}
    assert not any("explainer" in role.relationships for role in saved.roles)
    assert queries.roles_left_out(panel, after) == [before.roles[0]]
    assert queries.spec_of(first.pk) == before
    with pytest.raises(TypeError):
        first.save()


def test_an_invalid_panel_leaves_nothing_behind(course):
    with pytest.raises(InvalidPanel):
        services.create_panel(spec=PanelSpec("Alone", (RoleSpec("a", "A"),)), course=course, author=None)
    assert not course.panels.exists()


def test_built_in_panels_follow_their_files(builtin, monkeypatch):
    services.seed_builtin_panels()
    assert builtin.versions.count() == 1

    revised = replace(default_panel(), description="Revised")
    monkeypatch.setitem(builtin_panels(), "extra", revised)
    monkeypatch.setitem(builtin_panels(), "default", revised)
    services.seed_builtin_panels()
    builtin.refresh_from_db()
    assert (builtin.version.number, queries.current_spec(builtin)) == (2, revised)

    monkeypatch.undo()
    services.seed_builtin_panels()
    assert Panel.objects.get(builtin="extra").retired


def test_a_course_uses_the_built_in_default_until_it_chooses_its_own(builtin, panel, course, outsider):
    assert queries.default_panel_for(course) == builtin
    services.make_default(panel=panel)
    assert queries.default_panel_for(course) == queries.panels_for(course)[0] == panel
    assert panel not in queries.panels_for(outsider.enrolments.get().course)
    services.retire_panel(panel=panel)
    assert queries.default_panel_for(course) == builtin


def test_two_edits_are_merged_field_by_field():
    base = default_panel()
    mine = with_role(replace(base, roles=(*base.roles, RoleSpec("poet", "Poet"))), "summarizer", weight=1.0)
    theirs = with_role(replace(base, roles=base.roles[1:], name="Theirs"), "summarizer", weight=2.0, mark="Z")

    merged = merge(base, mine, theirs)

    assert [role.key for role in merged.roles] == [*(role.key for role in theirs.roles), "poet"]
    assert (merged.name, merged.role("summarizer").weight, merged.role("summarizer").mark) == (
        "Theirs",
        1,
        "Z",
    )


def test_changes_are_told_in_the_studios_words():
    before = default_panel()
    after = replace(before, roles=before.roles[1:], tuning=Tuning(hold_turns=4))
    after = with_role(
        after, "summarizer", name="Chief", alignment={**before.roles[2].alignment, "objection": 1.0}
    )
    assert [(change.where, change.before, change.after) for change in changes(before, after)] == [
        ("Retired a role", "Explainer", ""),
        ("Chief › Name", "Summarizer", "Chief"),
        ("Chief › Who answers › Objects", "0.3", "1"),
        ("Tuning › Turns that a new order is held", "3", "4"),
    ]


def test_the_studio_has_words_for_every_field_and_choice():
    def names(spec):
        return {field.name for field in fields(spec)}

    assert names(RoleSpec) == {"key", "relationships", *wording.ROLE, *wording.ROLE_TABLES}
    assert names(PanelSpec) == {"roles", "modes", *wording.PANEL, *wording.PANEL_TABLES}
    assert names(ModeSpec) == set(wording.MODE)
    assert names(Tuning) == set(wording.TUNING)
    assert (tuple(wording.INTENTS), tuple(wording.MOVES), tuple(wording.DUTIES)) == (INTENTS, MOVES, DUTIES)
    assert set(AFFINITIES) == set(wording.AFFINITIES)


def test_the_colours_offered_to_new_roles_are_allowed():
    assert contrast_with_white("#000000") == pytest.approx(21)
    assert min(map(contrast_with_white, PALETTE)) >= MIN_CONTRAST
