from dataclasses import replace

import pytest

from documents.queries import queues_of, text_of
from roles import hooks, queries, services, tasks
from roles.assignment import assign
from roles.models import StoredQueues


@pytest.fixture
def announced():
    pairs = []

    def note(*, panel_version_id, reading_version_id, **_):
        pairs.append((panel_version_id, reading_version_id))

    hooks.queues_ready.connect(note)
    yield pairs
    hooks.queues_ready.disconnect(note)


def stored_pairs():
    return set(StoredQueues.objects.values_list("panel_version", "reading_version"))


def test_a_new_reading_gets_queues_for_its_courses_panels_alone(
    announced, builtin, panel, outsider, add_tides
):
    services.copy_panel(panel=builtin, course=outsider.enrolments.get().course, author=outsider)
    version = add_tides(panel.course).version.pk

    assert stored_pairs() == set(announced) >= {(builtin.version.pk, version), (panel.version.pk, version)}
    assert not StoredQueues.objects.filter(panel_version__author=outsider).exists()
    assert queries.queues_for(panel.version.pk, version) == assign(
        text_of(version), queries.current_spec(panel)
    )


def test_a_save_queues_only_the_new_version(panel, tides, owner, announced, commit):
    with commit():
        version = services.save_panel(
            panel=panel, spec=replace(queries.current_spec(panel), name="B"), author=owner
        )
    assert announced == [(version.pk, tides.version.pk)]


def test_queues_are_computed_until_the_sweep_stores_them_once(tides, panel, announced, commit):
    pair = (panel.version.pk, tides.version.pk)
    retired = services.copy_panel(panel=panel, course=panel.course, author=None)
    services.retire_panel(panel=retired)
    computed = queries.queues_for(*pair)
    assert pair not in stored_pairs()

    with commit():
        tasks.queue_missing()
        tasks.queue_missing()

    assert announced == [pair]
    assert queries.queues_for(*pair) == computed
    assert not list(queries.pairs_without_queues())


def test_a_reading_deleted_while_its_task_waited_is_passed_over(panel):
    tasks.store_queues(panel.version.pk, 404)
    assert not stored_pairs()


def test_the_review_page_is_told_the_names_in_the_courses_default_panel(panel, tides, owner):
    spec = queries.current_spec(panel)
    renamed = tuple(replace(role, name=f"Dr {role.name}") for role in spec.roles)
    services.save_panel(panel=panel, spec=replace(spec, roles=renamed), author=owner)
    assert queues_of(tides.version)[-1][0] == "Summarizer"
    services.make_default(panel=panel)
    assert queues_of(tides.version)[-1][0] == "Dr Summarizer"
