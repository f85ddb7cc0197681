import io
import json
import zipfile

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.urls import reverse

from accounts.models import User
from assessment import services
from courses import invitations
from courses.access import Rank
from courses.services import enrol
from dialogue.models import Event
from documents.models import Reading, Source
from inference.models import ModelCall
from progress.personal.erasure import delete_account
from progress.personal.rows import rows_about
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of
from tests.conftest import PASSWORD, make_user
from tests.dialogue.talk import say
from tests.progress.learning import committed, practise, private_copy, sit, study

DELETE = reverse("your-account-delete")


def download(client, user):
    client.force_login(user)
    response = client.post(reverse("your-data-download"))
    archive = zipfile.ZipFile(io.BytesIO(b"".join(response.streaming_content)))
    return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def diary(student, reading):
    """A private reading with a file of its own, on which the student has done some of everything."""
    diary = private_copy(student, reading)
    diary.versions.update(
        source=Source.objects.create(file=ContentFile(b"Dear diary", "x")), filename="../a.txt"
    )
    diary.refresh_from_db()
    add_question(diary)
    say(study(student, diary, units=1), "Warum? 因果")
    practise(student, diary, "Wrong")
    ModelCall.objects.create(student_id=student.pk, input_tokens=7)
    return diary


def test_every_relation_to_a_user_is_followed(student):
    related = {
        model
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.related_model is User
    }
    assert Event not in related and {*related, Event, ModelCall} <= set(rows_about(student))


def test_the_download_holds_all_of_a_students_work_and_nobody_elses(client, course, student, reading, diary):
    classmate = enrol(course=course, user=make_user("classmate")).user
    say(study(classmate, reading, units=1), "A classmate's words")
    files = download(client, student)
    tables = "accounts.user courses.enrolment dialogue.event assessment.answer progress.mastery progress.card"
    assert {f"data/{table}.json" for table in tables.split()} <= set(files)
    assert json.loads(files["data/inference.modelcall.json"])[0]["input_tokens"] == 7
    assert files[f"readings/{diary.version.pk}-a.txt"] == "Dear diary"
    assert "Warum? 因果" in files[f"transcripts/{diary.sessions.get().pk}-my-diary.md"]
    everything = "".join(files.values())
    assert "classmate" not in everything and student.password not in everything


def test_the_download_holds_no_secret_and_no_hidden_key(client, course, owner, student, reading):
    sit(student, check_of(add_question(reading), allowed_attempts=2))
    diary = private_copy(student, reading)
    add_question(diary, unit=1)
    services.start_quick_check(student=student, reading=diary)
    session = study(student, reading, units=1)
    session.snapshot["memo"] = {"answer": MODEL_ANSWER}
    session.save()
    files = download(client, student)
    assert len(json.loads(files["data/assessment.answer.json"])) == 2
    assert MODEL_ANSWER not in "".join(files.values()) and "data/progress.mastery.json" not in files
    for word in ('"key"', '"score"', '"evidence"'):
        assert word not in files["data/assessment.answer.json"] + files["data/assessment.attempt.json"]

    [invited] = invitations.invite(course=course, people=[invitations.Person(1, "new@example.org")], by=owner)
    theirs = "".join(download(client, owner).values())
    assert "new@example.org" in theirs and invited.invitation.token not in theirs


def test_deleting_an_account_takes_its_password_and_leaves_nothing_of_it(client, student, reading, diary):
    file = diary.version.source.path
    before = {model: list(rows.values_list("pk", flat=True)) for model, rows in rows_about(student).items()}
    client.force_login(student)
    assert "That is not your password." in client.post(DELETE, {"password": "wrong"}).text
    with committed():
        assert "are deleted" in client.post(DELETE, {"password": PASSWORD}, follow=True).text
    left = {model for model, pks in before.items() if model._base_manager.filter(pk__in=pks).exists()}
    assert left == {ModelCall} and ModelCall.objects.get().student_id is None
    assert not file.exists() and list(Reading.objects.all()) == [reading]


def test_someone_with_no_password_confirms_with_their_address(client, student):
    student.set_unusable_password()
    student.save()
    client.force_login(student)
    assert client.post(DELETE, {"email": "other@example.org"}).context["form"].errors
    client.post(DELETE, {"email": student.email.upper()})
    assert not User.objects.filter(pk=student.pk).exists()


def test_an_only_owner_hands_over_first_and_the_course_keeps_its_readings(client, course, owner, session):
    client.force_login(owner)
    assert "You are the only owner" in client.post(DELETE, {"password": PASSWORD}).text
    enrol(course=course, user=make_user("heir"), rank=Rank.OWNER)
    with committed():
        client.post(DELETE, {"password": PASSWORD})
    assert not User.objects.filter(pk=owner.pk).exists()
    assert course.sessions.get().reading_version.source.path.exists()


def test_the_only_administrator_cannot_leave(db):
    with pytest.raises(ValidationError, match="needs an administrator"):
        delete_account(user=User.objects.create_superuser("root@example.org"))
