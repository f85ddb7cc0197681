import pytest
from django.urls import reverse

from accounts.models import User
from assessment import services
from assessment.models import Attempt
from courses.sections import Cohort
from courses.services import enrol
from progress.personal.erasure import delete_account
from progress.personal.keeping import release_orphans
from progress.teaching import gradebook
from syllabus.models import AssignedReading
from tests.assessment.papers import add_question, check_of
from tests.conftest import make_user
from tests.progress.learning import practise, sit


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
