import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.urls import reverse
from lxml import html

from accounts.models import User
from courses import access, services, spreadsheets
from courses.access import Rank
from tests.conftest import make_user


@pytest.fixture
def administrator(client, db):
    client.force_login(User.objects.create_superuser("root@example.org"))
    return client


@pytest.mark.parametrize("change", [{"remove": ""}, {"rank": Rank.INSTRUCTOR}])
def test_the_last_owner_stays_until_there_is_another(client, course, owner, student, change):
    client.force_login(owner)
    url = reverse("member", args=[owner.enrolments.get().pk])
    assert "A course needs an owner" in client.post(url, change).text
    services.enrol(course=course, user=student, rank=Rank.OWNER)
    client.post(url, change)
    assert course.enrolments.get(rank=Rank.OWNER).user == student


def test_enrolling_cannot_demote_the_last_owner(course, owner):
    with pytest.raises(ValidationError):
        services.enrol(course=course, user=owner)


def test_the_admin_cannot_delete_a_last_owner(administrator, owner, course, student):
    for user in (owner, student):
        administrator.post(reverse("admin:accounts_user_delete", args=[user.pk]), {"post": "yes"})
    assert [enrolment.user for enrolment in course.enrolments.all()] == [owner]


def test_the_admin_cannot_save_a_course_with_no_owner(administrator, course, owner):
    place = owner.enrolments.get()
    rows = {
        "TOTAL_FORMS": 1,
        "INITIAL_FORMS": 1,
        "0-id": place.pk,
        "0-user": owner.email,
        "0-rank": Rank.ASSISTANT,
    }
    form = {"title": "T", "language": "en", "context": "excerpt"}
    form |= {f"enrolments-{name}": value for name, value in rows.items()}
    response = administrator.post(reverse("admin:courses_course_change", args=[course.pk]), form)
    assert "A course needs an owner" in response.text


def test_only_owners_decide_who_teaches(course, owner, student):
    colleague = services.enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR)
    services.change_rank(enrolment=student.enrolments.get(), rank=Rank.ASSISTANT, by=colleague.user)
    for enrolment, rank in [(student.enrolments.get(), Rank.INSTRUCTOR), (colleague, Rank.OWNER)]:
        with pytest.raises(PermissionDenied):
            services.change_rank(enrolment=enrolment, rank=rank, by=colleague.user)
    with pytest.raises(PermissionDenied):
        services.remove(enrolment=owner.enrolments.get(), by=colleague.user)


@pytest.mark.parametrize(("teachers", "courses"), [("approved", 1), ("anyone", 2)])
def test_the_site_decides_who_may_create_courses(client, student, settings, teachers, courses):
    settings.RQSM_TEACHERS = teachers
    client.force_login(student)
    client.post(reverse("course-new"), {"title": "Mine"})
    assert student.enrolments.count() == courses


def test_settings_for_a_model_are_kept_while_the_site_has_none(client, course, owner, settings):
    client.force_login(owner)
    url, form = reverse("course-settings", args=[course.pk]), {"title": "New", "language": "de"}
    settings.RQSM_LLM_MODEL = "a-model"
    client.post(url, form | {"context": "whole", "redact": "on", "daily_tokens": 1000})
    settings.RQSM_LLM_MODEL = ""
    client.post(url, form | {"language": "fr"})
    course.refresh_from_db()
    assert (course.language, course.context, course.redact, course.daily_tokens) == (
        "fr",
        "whole",
        True,
        1000,
    )


def test_a_spreadsheet_gets_no_formulas():
    table = spreadsheets.table([["=1+1", " @SUM(A1)", "-x", "Ada;=1", -3]])
    assert table == """"'=1+1","' @SUM(A1)","'-x","Ada;=1",-3\r\n"""


def test_the_admin_asks_before_it_deletes_courses_and_lists_only_them(administrator, course, student):
    address = reverse("admin:courses_course_changelist")
    question = administrator.post(address, {"action": "delete_selected", "_selected_action": course.pk})
    assert "cannot be undone" in question.text and str(student) not in question.text
    [form] = html.fromstring(question.text).xpath("//main//form")
    administrator.post(address, dict(form.form_values()))
    assert not student.enrolments.exists()


def test_a_closed_account_holds_no_rank_anywhere(course, owner):
    owner.is_active = False
    assert not access.holds(owner, course.pk, Rank.STUDENT)
    assert not access.grantable_ranks(owner, course.pk)
