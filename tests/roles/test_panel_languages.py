from dataclasses import replace

import pytest
from django.utils import translation

from roles.defaults import builtin_panels, default_panel
from roles.phrases import panel_in
from roles.queries import current_spec, default_panel_for, shown_spec
from roles.serialization import from_data, to_data


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("name", sorted(builtin_panels()))
def test_a_translated_panel_is_a_sound_panel_with_marks_that_differ(name, language):
    panel = panel_in(builtin_panels()[name], language)
    assert panel != builtin_panels()[name] and from_data(to_data(panel)) == panel
    assert len({role.mark for role in panel.roles}) == len(panel.roles)


def test_a_copy_is_translated_except_where_it_was_edited():
    explainer, *others = default_panel().roles
    edited = replace(default_panel(), roles=(replace(explainer, name="Professor", mark="?"), *others))
    first, second, *_ = panel_in(edited, "de").roles
    assert (first.name, first.mark, second.name, second.mark) == ("Professor", "?", "Kritiker", "K")
    assert first.description.startswith("Macht") and first.system_prompt == explainer.system_prompt


def test_pages_show_a_translation_and_the_studio_edits_the_original(course):
    panel = default_panel_for(course)
    with translation.override("es"):
        assert str(panel) == shown_spec(panel).name == "Panel de estudio"
        assert current_spec(panel) == default_panel()
