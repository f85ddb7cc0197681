import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from courses.models import Enrolment
from courses.services import create_course, enrol
from documents.models import Reading
from roles import queries, services
from roles.models import Panel
from tests.roles.studio import form_of, text_of, url


def addresses(panel):
    role = panel.roles.first()
    return [
        *(url(f"panel_{page}", panel.pk) for page in ("change", "history", "export", "delete")),
        *(url(f"role_{page}", role.pk) for page in ("change", "history", "delete")),
        url("panel_restore", panel.pk, 1),
        reverse("panel-preview", args=[panel.pk]),
    ]


@pytest.mark.parametrize("who", ["assistant", "outsider"])
def test_nobody_else_reaches_a_courses_panel(client, request, panel, who):
    user = request.getfixturevalue(who)
    # Teaching elsewhere opens the admin to them, but not this course's panels.
    create_course(title="Elsewhere", owner=user)
    client.force_login(user)
    for address in addresses(panel):
        assert client.get(address).status_code in (403, 404, 405), address
        assert client.post(address).status_code in (403, 404), address


def test_a_former_instructor_is_shut_out(client, course, owner, builtin):
    course.enrolments.update(rank=Enrolment.Rank.STUDENT)
    client.force_login(owner)
    for address in (
        url("panel_changelist"),
        url("role_changelist"),
        url("panel_add"),
        builtin.get_absolute_url(),
    ):
        assert client.get(address).status_code == 403


def test_a_superuser_deletes_a_panel_only_with_its_course(admin_client, builtin, panel, course):
    assert admin_client.post(url("panel_delete", builtin.pk), {"post": "yes"}).status_code == 403
    assert b"delete_selected" not in admin_client.get(url("panel_changelist")).content
    admin_client.post(reverse("admin:courses_course_delete", args=[course.pk]), {"post": "yes"})
    assert not Panel.objects.filter(pk=panel.pk).exists()


def test_lists_search_and_autocomplete_hold_only_ones_own(client, panel, owner, outsider):
    lists = [
        url("panel_changelist"),
        url("panel_changelist") + "?q=Our",
        url("role_changelist"),
        url("role_changelist") + f"?panel__id__exact={panel.pk}",
        url("panel_add"),
        reverse("admin:autocomplete") + "?app_label=roles&model_name=role&field_name=panel&term=Our",
    ]
    for user in (owner, outsider):
        client.force_login(user)
        for address in lists:
            assert (b"Our panel" in client.get(address).content) == (user == owner), address


def test_actions_touch_only_ones_own(client, builtin, panel, owner, outsider, course):
    def act(user, action):
        client.force_login(user)
        client.post(url("panel_changelist"), {"action": action, "_selected_action": [builtin.pk, panel.pk]})

    act(outsider, "retire")
    assert panel in queries.panels_for(course)
    act(owner, "retire")
    assert panel not in queries.panels_for(course)
    act(owner, "offer_again")
    assert {builtin, panel} <= set(queries.panels_for(course))
    act(owner, "make_default")
    assert queries.default_panel_for(course) == panel
    act(owner, "stop_default")
    assert queries.default_panel_for(course) == builtin


def test_a_panel_is_not_copied_from_or_into_anothers_course(client, builtin, panel, course, outsider):
    theirs = outsider.enrolments.get().course
    client.force_login(outsider)
    client.post(url("panel_add"), {"source": panel.pk, "course": theirs.pk})
    client.post(url("panel_add"), {"source": builtin.pk, "course": course.pk})
    assert (theirs.panels.count(), course.panels.count()) == (0, 1)


def test_built_in_and_archived_panels_are_read_but_not_changed(client, builtin, panel, course, owner):
    client.force_login(owner)
    edited = form_of(client.get(panel.get_absolute_url())) | {"name": "Changed"}
    course.archived = True
    course.save()
    for fixed in (builtin, panel):
        assert "Copy to edit" in text_of(client.get(fixed.get_absolute_url()))
        assert client.post(fixed.get_absolute_url(), edited).status_code == 403
        assert client.post(url("panel_restore", fixed.pk, 1)).status_code == 403


def test_the_preview_offers_only_readings_that_one_teaches(client, builtin, tides, owner, student, outsider):
    def offered(user):
        client.force_login(user)
        response = client.post(reverse("panel-preview", args=[builtin.pk]), {"preview-reading": tides.pk})
        return "Tides" in text_of(response)

    enrol(course=tides.course, user=outsider)
    assert offered(owner)
    assert not offered(outsider)
    Reading.objects.update(private_to=student)
    assert not offered(owner)


@pytest.mark.parametrize("page", ["panel_changelist", "role_changelist"])
def test_a_list_runs_as_many_queries_for_many_panels_as_for_two(client, panel, course, owner, page):
    def count():
        with CaptureQueriesContext(connection) as captured:
            client.get(url(page))
        return len(captured)

    client.force_login(owner)
    few = count()
    for _ in range(4):
        services.copy_panel(panel=panel, course=course, author=owner)
    assert count() == few
