import pytest
from django.urls import reverse

from accounts.models import User
from assessment import services
from assessment.models import Attempt
from courses.sections import Cohort
from courses.services import admit, confirm_addresses, enrol
from progress.personal.erasure import delete_account
from progress.personal.keeping import release_orphans
from progress.teaching import gradebook
from syllabus.models import AssignedReading
from tests.assessment.papers import add_question, check_of
from tests.conftest import make_user
from tests.progress.learning import practise, sit
from tests.test_access import bearer_header


@pytest.fixture
def check(student, reading):
    check = check_of(add_question(reading))
    add_question(reading, unit=1)
    practise(student, reading)
    sit(student, check, "Right")
    return check


def test_graded_work_outlives_the_account_and_the_student_is_told(client, student, course, reading, check):
    assigned = AssignedReading.objects.create(reading=reading, reading_points=10)
    assigned.exceptions.create(student=student, awarded=7, reason="Read it on paper")
    client.force_login(student)
    page = client.get(reverse("your-account-delete")).text
    assert "These courses keep your name" in page and course.title in page
    delete_account(user=student)
    assert [each.kind for each in Attempt.objects.all()] == ["graded"]
    _head, row = gradebook.export_rows(Cohort(course.pk))
    assert row == ["Student", "student@example.org", None, None, 100, "final", 7, "overridden", "yes"]
    holder = course.kept_records.get().holder
    assert not holder.is_active and not holder.has_usable_password()


@pytest.mark.parametrize("name", ["student", "renamed"])
def test_signing_up_again_gives_no_new_attempt_until_the_record_is_released(
    client, owner, student, course, check, name
):
    identity = {"provider": "campus", "subject": "17"}
    student.identities.create(**identity)
    delete_account(user=student)
    again = enrol(course=course, user=make_user(name)).user
    if name == "renamed":
        again.identities.create(**identity)
    with pytest.raises(services.Refused, match="all your attempts"):
        services.start_check(student=again, check=check)
    assert not again.attempts.exists()
    client.force_login(owner)
    release = reverse("kept-record", args=[course.pk, course.kept_records.get().pk])
    assert release in client.get(reverse("class-gradebook", args=[course.pk])).text
    client.post(release)
    assert [services.start_check(student=again, check=check)] == list(Attempt.objects.all())


def test_a_record_goes_with_its_course(student, course, check, owner):
    delete_account(user=student)
    course.delete()
    release_orphans()
    assert list(User.objects.all()) == [owner]


def test_whoever_comes_back_with_a_proven_address_has_their_record_again(
    client, owner, student, course, check
):
    delete_account(user=student)
    again = make_user("student")
    again.email_confirmed = False
    again.save()
    admit(course=course, user=again)
    rows = client.get(reverse("v1:gradebook", args=[course.pk]), headers=bearer_header(owner)).json()[
        "results"
    ]
    assert [(row["kept_for"], row["grades"][0]["score"]) for row in rows] == [
        (None, None),
        (again.email, 100),
    ]
    confirm_addresses(places=again.enrolments.all())
    _head, row = gradebook.export_rows(Cohort(course.pk))
    assert row[-2:] == [100, "final"] and not course.kept_records.exists()


def test_an_administrator_deletes_an_account_and_releases_its_record_apart(client, student, course, check):
    client.force_login(User.objects.create_superuser("root@example.org"))
    client.post(reverse("admin:accounts_user_delete", args=[student.pk]), {"post": "yes"})
    holder = course.kept_records.get().holder
    assert holder.attempts.get().score == 1
    client.post(reverse("admin:accounts_user_delete", args=[holder.pk]), {"post": "yes"})
    assert not Attempt.objects.exists() and not course.kept_records.exists()
