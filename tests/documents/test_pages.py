import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.db.models import RestrictedError
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from courses.services import create_course
from documents import pages, services
from documents.models import Reading, Upload
from documents.queries import text_of
from documents.services import edits
from tests.documents.samples import BEES, BREAD, TIDES, markdown, pdf


@pytest.fixture
def teacher(client, owner):
    client.force_login(owner)
    return client


def edit_url(action, version, position=0):
    key = version.units.get(position=position).key
    return reverse(f"unit-{action}", args=[version.reading_id, version.number, key])


def test_several_files_each_succeed_or_fail_alone(teacher, course, parsed, commit):
    url = reverse("reading-upload", args=[course.pk])
    with commit():
        teacher.post(url, {"readings": [SimpleUploadedFile("nothing.pdf", b""), markdown(), pdf("secret")]})
    assert [job.stage for job in Upload.objects.all()] == ["failed", "done", "password"]
    page = teacher.get(url).text
    assert "The file is empty" in page and "3 units" in page and "Unlock" in page


def test_pasted_text_becomes_a_reading(teacher, course, parsed, commit):
    with commit():
        teacher.post(reverse("reading-upload", args=[course.pk]), {"title": "Bees v. 2.0", "text": BEES})
    reading = Reading.objects.get()
    assert (reading.title, text_of(reading.version.pk).units[0].text) == ("Bees v. 2.0", BEES)


def test_a_row_polls_only_while_its_job_runs(teacher, course, owner):
    job = services.add_reading(course=course, user=owner, file=markdown())
    url = reverse("upload-progress", args=[job.pk])
    assert "hx-get" in teacher.get(url).text
    Upload.objects.update(stage="failed")
    assert "hx-get" not in teacher.get(url).text


def test_students_upload_only_private_readings_where_the_site_allows(client, course, student, settings):
    client.force_login(student)
    url = reverse("reading-upload", args=[course.pk])
    assert client.post(url, {"readings": [markdown()]}).status_code == 403
    settings.RQSM_PRIVATE_READINGS = True
    client.post(url, {"readings": [markdown()]})
    assert Upload.objects.get().private


def test_each_rank_reaches_only_its_own_pages(client, reading, assistant, student, outsider):
    version = reading.version
    pages = [
        reverse("reading-file", args=[version.pk]),
        reverse("reading-review", args=[reading.pk]),
        reverse("reading-unit", args=[reading.pk, version.units.first().key]),
        reverse("upload-progress", args=[Upload.objects.get().pk]),
    ]
    changes = [
        edit_url("skip", version),
        reverse("reading-retitle", args=[reading.pk, 1]),
        reverse("reading-restore", args=[reading.pk, 1, 1]),
        *(reverse(f"reading-{name}", args=[reading.pk]) for name in ("replace", "archive", "delete")),
    ]
    cast = [
        (assistant, [200, 200, 200, 404], 403),
        (student, [200, 403, 403, 404], 403),
        (outsider, [404] * 4, 404),
    ]
    for user, statuses, refusal in cast:
        client.force_login(user)
        assert [client.get(url).status_code for url in pages] == statuses
        assert {client.post(url).status_code for url in changes} == {refusal}


def test_an_instructor_cannot_open_a_students_private_reading(teacher, student, upload, parsed):
    reading = upload(markdown(), user=student, private=True).reading
    assert teacher.get(reverse("reading-review", args=[reading.pk])).status_code == 404
    assert teacher.get(reverse("reading-file", args=[reading.version.pk])).status_code == 404


def test_the_review_page_shows_queues_skipped_parts_and_warnings(teacher, reading):
    warning = {"message": "Page %(page)s has no text.", "values": {"page": 7}, "page": 7}
    reading.versions.update(warnings=[warning])
    page = teacher.get(reading.get_absolute_url()).text
    assert page.count("Misconception-Spotter") == 3
    assert "Bring back" in page and "Page 7 has no text." in page


def test_the_review_page_runs_as_many_queries_for_30_units_as_for_1(teacher, upload, parsed):
    def queries(units):
        reading = upload(markdown({f"Tide {number}": TIDES for number in range(units)})).reading
        assert reading.version.unit_count == units
        teacher.get(reading.get_absolute_url())
        with CaptureQueriesContext(connection) as captured:
            teacher.get(reading.get_absolute_url())
        return len(captured)

    assert queries(1) == queries(30)


@pytest.mark.parametrize(
    ("action", "data", "shown"),
    [
        ("describe", {"title": "<b>Hive</b>", "document_section": "body"}, "&lt;b&gt;Hive"),
        ("split", {"before": 2}, "Unit 1 of 4"),
        ("merge", {}, "Unit 1 of 2"),
        ("skip", {}, "Bring back"),
        ("correct", {"kind1": "quote", "text1": "Bees <hum>."}, "Bees &lt;hum&gt;."),
    ],
)
def test_each_edit_leads_to_the_unit_in_the_next_version(teacher, reading, action, data, shown):
    page = teacher.post(edit_url(action, reading.version), data, follow=True).text
    assert "Saved as version 2" in page and shown in page


@pytest.mark.parametrize("edit", [edits.skip_unit, edits.merge_unit])
@pytest.mark.parametrize("position", [0, 1])
def test_an_edit_from_a_stale_page_gets_a_notice_and_its_text_back(teacher, owner, reading, edit, position):
    url = edit_url("correct", reading.version)
    edit(unit=reading.version.units.get(position=position), user=owner)
    response = teacher.post(url, {"kind1": "paragraph", "text1": "My careful words."})
    assert (response.status_code, reading.versions.count()) == (409, 2)
    assert "changed after you opened" in response.text and "My careful words." in response.text


def test_a_reading_that_is_pinned_is_archived_and_not_deleted(teacher, reading, monkeypatch):
    def pinned(self):
        raise RestrictedError("pinned", set())

    monkeypatch.setattr(Reading, "delete", pinned)
    teacher.post(reverse("reading-delete", args=[reading.pk]))
    assert Reading.objects.get().archived
    teacher.post(reverse("reading-archive", args=[reading.pk]), {"restore": ""})
    assert not Reading.objects.get().archived


def test_a_student_gets_the_page_its_boxes_and_the_file(
    client, student, outsider, upload, parsed, monkeypatch
):
    version = upload(pdf()).reading.version
    sentence = text_of(version.pk).units[1].sentences[0]
    image = reverse("reading-page-image", args=[version.pk, 2])
    boxes = reverse("reading-page-boxes", args=[version.pk, 2])
    client.force_login(student)
    assert client.get(image).content[8:12] == b"WEBP"
    found = {each["id"]: each["boxes"] for each in client.get(boxes).json()["sentences"]}
    ((left, top, width, height),) = found[sentence.id]
    assert left == pytest.approx(0.12, abs=0.01) and top < 0.15 and width > height
    monkeypatch.setattr(pages, "run_capped", None)
    assert client.get(image).status_code == client.get(boxes).status_code == 200
    assert client.get(reverse("reading-page-image", args=[version.pk, 4])).status_code == 404
    download = client.get(reverse("reading-file", args=[version.pk]))
    assert download["Content-Disposition"] == 'attachment; filename="field notes.pdf"'
    assert download.getvalue() == pdf().read()
    client.force_login(outsider)
    assert client.get(image).status_code == client.get(boxes).status_code == 404


def test_a_corrected_byline_outlasts_a_new_file_and_stays_in_its_course(teacher, owner, upload, parsed):
    def signed(body):
        return markdown({"Notes from the Shore": f"by Nia Abra\n\n{body}", "Bread": BREAD})

    reading = upload(signed(TIDES)).reading
    assert text_of(reading.version.pk).byline == "Nia Abra"
    form = {"title": reading.title, "byline": "Nia Abara"}
    page = teacher.post(reverse("reading-retitle", args=[reading.pk, 1]), form, follow=True)
    assert "<bdi>Nia Abara</bdi>" in page.text
    reading.refresh_from_db()
    assert upload(signed(BEES), replaces=reading).reading.version.byline == "Nia Abara"
    elsewhere = upload(signed(BEES), course=create_course(title="Coasts", owner=owner)).reading
    assert (elsewhere.version.byline, len(parsed)) == ("Nia Abra", 2)
