from dataclasses import replace

import pytest

from classroom.copying import copy_course
from roles import queries, services
from roles.defaults import builtin_panels, default_panel
from roles.models import Panel
from roles.serialization import from_data, to_data
from roles.studio.changes import changes
from roles.validation import InvalidPanel
from tests.roles.studio import form_of, text_of, url, with_role


@pytest.fixture
def form(client, owner, panel):
    client.force_login(owner)
    return form_of(client.get(panel.get_absolute_url()))


def test_reactions_are_edited_with_a_role_that_is_added_in_the_same_save(client, panel, form):
    edits = {
        "role-5-in_panel": "True",
        "role-5-name": "Heckler",
        "role-5-faction": "Gallery",
        "role-5-traits.acclamation": "-0.15",
        "relationships-role-5.role-0": "-1",
        "relationships-role-0.role-5": "0.5",
        "role-1-in_panel": "False",
        "relationships-role-1.role-0": "no matter",
        "cries-objection": "Rubbish!\r\nShame!",
        "register": "debate",
        "tuning-interjections_per_unit": "0",
    }
    assert client.post(panel.get_absolute_url(), form | edits).status_code == 302
    panel.refresh_from_db()
    spec = queries.current_spec(panel)
    heckler = spec.role("heckler")
    assert (heckler.faction, heckler.traits) == ("Gallery", {"acclamation": -0.15})
    assert heckler.relationships == {"explainer": -1}
    assert spec.role("explainer").relationships == {
        "example-generator": 0.4,
        "summarizer": 0.2,
        "heckler": 0.5,
    }
    assert (spec.cries, spec.register) == ({"objection": ("Rubbish!", "Shame!")}, "debate")
    assert spec.tuning.interjections_per_unit == 0
    assert "Explainer › Relationships › Heckler" in [
        change.where for change in changes(default_panel(), spec)
    ]


def test_a_relationship_out_of_range_is_named(client, panel, form):
    response = client.post(panel.get_absolute_url(), form | {"relationships-role-0.role-1": "2"})
    assert "Relationships › Explainer › Challenger" in text_of(response)
    assert panel.versions.count() == 1


@pytest.mark.parametrize("name", ["senate", "debate"])
def test_a_shipped_panel_passes_through_the_editor_unchanged(client, owner, course, name):
    panel = services.create_panel(spec=builtin_panels()[name], course=course, author=owner)
    client.force_login(owner)
    assert (
        client.post(panel.get_absolute_url(), form_of(client.get(panel.get_absolute_url()))).status_code
        == 302
    )
    assert panel.versions.count() == 1


@pytest.mark.parametrize(
    ("spec", "place"),
    [
        (
            with_role(default_panel(), "explainer", traits={"objection": 0.6}),
            "roles › 1 › traits › objection",
        ),
        (with_role(default_panel(), "explainer", relationships={"nobody": 1}), "roles › 1 › relationships"),
        (
            with_role(default_panel(), "explainer", relationships={"explainer": 1}),
            "roles › 1 › relationships",
        ),
        (replace(default_panel(), cries={"boo": ("Boo!",)}), "cries"),
        (replace(default_panel(), register="shouting"), "register"),
    ],
)
def test_a_fault_in_a_file_is_placed(spec, place):
    with pytest.raises(InvalidPanel) as refusal:
        from_data(to_data(spec))
    assert [problem.place for problem in refusal.value.problems] == [place]


def test_a_course_chooses_the_panels_that_its_students_may_switch_to(client, owner, course, panel, outsider):
    other = outsider.enrolments.get().course
    assert list(queries.switchable_panels(course)) == list(queries.panels_for(course))
    senate, page = Panel.objects.get(builtin="senate"), f"{url('panel_switching')}?course={course.pk}"

    client.force_login(outsider)
    assert client.post(page, {}).status_code == 404
    client.force_login(owner)
    assert "Roman Senate" in text_of(client.get(page))
    assert client.post(page, {"panels": [senate.pk]}).status_code == 302

    assert list(queries.switchable_panels(course)) == [senate]
    assert list(queries.switchable_panels(other)) == list(queries.panels_for(other))
    assert list(queries.switchable_panels(copy_course(course=course, title="Next term", by=owner))) == [
        senate
    ]
