import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.rosters.reader import read_roster
from documents.parsers.decoding import decode

STATUSES = """Name,Email,Roles,Status
Ada,a@example.org,Student,Active
Ben,b@example.org,Student,On leave
Cy,c@example.org,"Editor, Teacher",Active
Dee,d@example.org,Student,Not enrolled
"""


@pytest.mark.parametrize(
    "content",
    [
        "Username,Last Name,First Name,End-of-Line Indicator\n"
        "#a@example.org,King,Ada May,#\n#b@example.org,Orr,Ben,#",
        "Student Last,Student First Middle,Email\nKing,Ada May,a@example.org\nOrr,Ben,b@example.org",
        "Name,Preferred Email,Campus Email\nAda May King,a@example.org,\nBen Orr,,b@example.org",
        "<table><tr><th>Name<th>Email<tr><td>Ada May King<td>a@example.org<tr><td>Ben Orr<td>b@example.org",
        "Name,Email,Status\nAda May King,a@example.org,Junior\nBen Orr,b@example.org,Senior",
    ],
)
def test_exports_give_the_same_two_students(content):
    people = [(each.name, each.email, each.left_out_as) for each in read_roster(content.encode()).people]
    assert people == [("Ada May King", "a@example.org", ""), ("Ben Orr", "b@example.org", "")]


def test_whoever_is_not_marked_as_a_current_student_is_left_out_with_the_reason():
    reasons = [person.left_out_as for person in read_roster(STATUSES.encode()).people]
    assert reasons == ["", "On leave", "Editor, Teacher", "Not enrolled"]


def test_the_instructor_changes_columns_and_ticks(client, course, owner):
    url = reverse("course-invite", args=[course.pk])
    client.force_login(owner)
    preview = client.post(url, {"file": SimpleUploadedFile("r.csv", STATUSES.encode()), "rank": 10})
    assert preview.context["form"].initial == {"whole": 0, "email": 1, "role": 2, "status": 3}
    columns = {"whole": 0, "email": 1, "role": 2}
    again = client.post(url, {"previewed": preview.context["previewed"], **columns})
    assert again.context["new"] == 3 and not course.invitations.exists()
    client.post(url, {"previewed": again.context["previewed"], "toggled": "0 2", **columns})
    assert sorted(course.invitations.values_list("name", flat=True)) == ["Ben", "Cy", "Dee"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Zoë Smith", "Chloë Brontë", "Loïc Anaïs", "Søren Ærø")),
        *((name, "cp1250") for name in ("Jiří Dvořák", "Kovács Győző")),
        ("Çağla Yılmaz Şahin Doğan", "cp1254"),
        ("Jānis Bērziņš", "cp1257"),
    ],
)
def test_a_few_accents_are_enough_to_tell_the_code_page(name, encoding):
    text = f"Name,Email\n{name},a@example.org"
    assert decode(text.encode(encoding)) == text
