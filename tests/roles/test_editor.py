from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.urls import reverse

from roles import queries, services
from roles.defaults import default_panel
from roles.studio.editor import Editor
from tests.roles.studio import form_of, text_of, url, with_role


@pytest.fixture
def form(client, owner, panel):
    client.force_login(owner)
    return form_of(client.get(panel.get_absolute_url()))


def saved(panel):
    panel.refresh_from_db()
    return queries.current_spec(panel)


def test_an_untouched_form_makes_no_version(client, panel, form):
    assert client.post(panel.get_absolute_url(), form).status_code == 302
    assert panel.versions.count() == 1


def test_one_save_adds_retires_reorders_and_tunes(client, panel, form, owner):
    edits = {
        "role-5-in_panel": "True",
        "role-5-position": "0",
        "role-5-name": "Ο Ποιητής",
        "role-5-triggers": "rhyme, metre\r\n\r\n verse \r\nrhyme",
        "role-5-openers": "Listen, friends.\r\nHark.",
        "role-5-system_prompt": "{{ secret }}\r\n{0} %(x)s",
        "role-5-alignment.objection": "1",
        "role-0-position": "9",
        "role-4-in_panel": "False",
        "role-4-weight": "no matter",
        "duties-chair": "role-5",
        "examples-objection": "hogwash",
        "tuning-hold_turns": "5",
        "note": "A poet",
    }
    for _ in range(2):  # sent twice, as by a double click
        assert client.post(panel.get_absolute_url(), form | edits).status_code == 302

    spec = saved(panel)
    poet = spec.best_aligned("objection")
    assert [role.key for role in spec.roles] == [
        poet.key,
        "challenger",
        "summarizer",
        "example-generator",
        "explainer",
    ]
    assert (poet.name, poet.mark, poet.system_prompt) == ("Ο Ποιητής", "Ο", "{{ secret }}\n{0} %(x)s")
    assert (poet.triggers, poet.openers) == (("rhyme", "metre", "verse"), ("Listen, friends.", "Hark."))
    assert spec.duties == {"chair": poet.key}
    assert (spec.intent_examples, spec.tuning.hold_turns) == ({"objection": ("hogwash",)}, 5)
    assert (panel.version.number, panel.version.author, panel.version.note) == (2, owner, "A poet")


def test_a_retired_role_comes_back_whole_and_keeps_its_key_from_a_namesake(client, panel, form):
    client.post(panel.get_absolute_url(), form | {"role-0-in_panel": "False"})
    form = form_of(client.get(panel.get_absolute_url()))
    namesake = {"role-5-in_panel": "True", "role-5-name": "Explainer!"}
    client.post(panel.get_absolute_url(), form | {"role-4-in_panel": "True"} | namesake)
    assert saved(panel).role("explainer") == default_panel().role("explainer")
    assert saved(panel).roles[-1].key == "explainer-2"


MISTAKES = {
    "Challenger › Who answers › Objects: Ensure": {"role-1-alignment.objection": "7"},
    "Challenger › Colour: White is hard to read": {"role-1-colour": "#eeeeee"},
    "explainer › Name: Another role already has": {"role-1-name": "explainer"},
    "Challenger › Opening phrases: Each entry is one line": {"role-1-openers": "x" * 400},
    "New role › Name: This field is required.": {"role-5-in_panel": "True"},
    "Confidence threshold: Ensure": {"tuning-confidence_threshold": "70"},
    "A panel has 2 to 8 roles, not 1.": {f"role-{index}-in_panel": "False" for index in range(4)},
}


def test_each_mistake_is_named_by_its_field(form):
    for message, edits in MISTAKES.items():
        editor = Editor(QueryDict(urlencode(form | edits, doseq=True)))
        assert editor.spec() is None
        [fault] = editor.faults()
        assert message in f"{fault.where}: {fault.message}"


def test_a_mistake_saves_nothing_and_loses_no_edit(client, panel, form):
    response = client.post(
        panel.get_absolute_url(), form | {"role-1-colour": "#eeeeee", "description": "Keep me"}
    )
    assert "Challenger › Colour: White is hard to read" in text_of(response)
    assert form_of(response)["description"] == ["Keep me"]
    assert panel.versions.count() == 1


def test_the_second_of_two_editors_is_told_and_both_edits_survive(client, panel, form, assistant):
    theirs = with_role(saved(panel), "explainer", weight=1.0, mark="X")
    services.save_panel(panel=panel, spec=theirs, author=assistant)

    response = client.post(panel.get_absolute_url(), form | {"role-0-weight": "2"})

    assert response.status_code == 409
    assert "Assistant saved version 2 while you were editing" in text_of(response)
    assert "the form shows your value: Explainer › Weight Discard" in text_of(response)
    assert saved(panel) == theirs
    client.post(panel.get_absolute_url(), form_of(response))
    assert saved(panel) == with_role(theirs, "explainer", weight=2.0)


def test_a_version_is_restored_as_a_new_one_unless_the_page_was_stale(client, panel, form):
    first = saved(panel)
    client.post(panel.get_absolute_url(), form | {"name": "<b>Bold</b>"})
    assert "<ins>&lt;b&gt;Bold&lt;/b&gt;</ins>" in client.get(url("panel_history", panel.pk)).content.decode()

    stale = client.post(url("panel_restore", panel.pk, 1), {"based_on": 1}, follow=True)
    assert "Nothing was restored" in text_of(stale)
    client.post(url("panel_restore", panel.pk, 1), {"based_on": 2})
    assert (saved(panel), panel.version.number) == (first, 3)


def test_an_export_is_imported_into_another_course(client, panel, form, outsider):
    exported = client.get(url("panel_export", panel.pk)).content
    theirs = outsider.enrolments.get().course
    client.force_login(outsider)

    def send(content):
        file = SimpleUploadedFile("panel.yaml", content)
        return client.post(url("panel_import"), {"file": file, "course": theirs.pk, "is_default": "on"})

    assert "roles › 1 › weight: This cannot be more" in text_of(
        send(exported.replace(b"weight: 8.0", b"weight: 80"))
    )
    assert "at most 300 kB" in text_of(send(exported * 100))
    send(exported)
    assert queries.current_spec(theirs.panels.get(is_default=True)) == saved(panel)


def test_a_built_in_panel_is_copied_to_a_course(client, owner, course, builtin):
    client.force_login(owner)
    client.post(url("panel_add"), {"source": builtin.pk, "course": course.pk, "name": "Mine"})
    assert queries.current_spec(course.panels.get()) == replace(default_panel(), name="Mine")


def test_the_preview_shows_unsaved_edits_beside_the_saved_panel(client, panel, form, tides):
    def preview(edits):
        return client.post(reverse("panel-preview", args=[panel.pk]), form | edits)

    assert len(preview({}).context["sides"]) == 1
    assert "Explainer › Weight" in text_of(preview({"role-0-weight": "99"}))

    opener = "Hark {quote} {{ 7|add:7 }} <i>"
    edits = {"role-1-section_bonuses.introduction": "10", "role-1-openers": opener, "preview-role": "role-1"}
    response = preview(edits)
    before, after = response.context["sides"]
    assert before.queue[0].role.name != after.queue[0].role.name == "Challenger"
    assert after.queue[0].total == pytest.approx(sum(after.queue[0].points), abs=0.01)
    assert opener not in before.speech.text
    assert opener in text_of(response)
    assert panel.versions.count() == 1
