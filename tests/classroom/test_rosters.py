import csv
import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.rosters.grids import MAX_ROWS, UnreadableRoster
from classroom.rosters.reader import read_roster

PEOPLE = [("zoe@example.edu", "Zoë Müller"), ("sean@example.edu", "Seán O'Neil")]
TABLE = "ID,Last Name,First Name,Email\n1,Müller,Zoë,zoe@example.edu\n2,O'Neil,Seán,sean@example.edu\n"


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for text in sheets:
        sheet = book.create_sheet()
        for row in csv.reader(io.StringIO(text)):
            sheet.append(row)
    book.save(file)
    return file.getvalue()


FORMS = {
    "plain": TABLE.encode(),
    "European Excel": ("sep=;\r\n" + TABLE.replace(",", ";").replace("\n", "\r\n")).encode("cp1252"),
    "Unicode text": TABLE.replace(",", "\t").encode("utf-16"),
    "titles and gaps": (
        "E-mail list\nTaught by,prof@example.edu\n\n" + TABLE.replace("\n", "\n,,,\n")
    ).encode(),
    "shouting": TABLE.replace("Email", " E-MAIL ADDRESS ").replace("zoe@", " ZOE@").encode("utf-8-sig"),
    "headings on each page": TABLE.replace("\n2", "\nID,Last Name,First Name,Email\n2").encode(),
    "an adviser's address": "Adviser email,Name,Email\na@x.org,Zoë Müller,zoe@example.edu\n"
    "b@x.org,Seán O'Neil,sean@example.edu".encode(),
    "German": TABLE.replace("Last Name,First Name", "Name,Vorname").encode(),
    "logins": TABLE.replace("Email", "SIS Login ID").encode(),
    "no headings": "1,Zoë,Müller,zoe@example.edu\n2,Seán,O'Neil,sean@example.edu".encode(),
    "from a mail program": "Zoë Müller <zoe@example.edu>; Seán O'Neil <sean@example.edu>".encode(),
    "typed": "Zoë Müller zoe@example.edu\nSeán O'Neil sean@example.edu".encode(),
    "a workbook with notes first": workbook("Notes\nAsk,office@example.edu", "Autumn\n\n" + TABLE),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_reads_alike_however_it_was_saved(form):
    assert [(person.email, person.name) for person in read_roster(FORMS[form]).people] == PEOPLE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name\nAda", "No e-mail address"),
        (bytes(range(256)), "No e-mail address"),
        (b"\xd0\xcf\x11\xe0 and so on", "old .xls"),
        (workbook(TABLE)[:500], "damaged"),
        (b"a@example.org\n" * (MAX_ROWS + 1), "Split it"),
    ],
    ids=["no addresses", "binary", "xls", "cut short", "too long"],
)
def test_an_unreadable_roster_names_the_cause(data, cause):
    with pytest.raises(UnreadableRoster, match=cause):
        read_roster(data)


def test_a_preview_changes_nothing_and_every_row_gets_a_result(client, course, owner, student):
    rows = [
        "Name,Email,Status",
        "=HYPERLINK(1),new@example.edu,",
        "Twice,NEW@example.edu,",
        f"Here,{student.email},",
        "Typo,new at example.edu,",
        "Blank,,",
        "Gone,gone@example.edu,Dropped",
    ]
    url = reverse("course-invite", args=[course.pk])
    client.force_login(owner)
    preview = client.post(url, {"file": SimpleUploadedFile("r.csv", "\n".join(rows).encode()), "rank": 10})
    assert not course.invitations.exists()

    confirm = {"previewed": preview.context["previewed"]}
    outcomes = [
        (result.person.row, result.outcome) for result in client.post(url, confirm).context["results"]
    ]
    assert outcomes == list(
        enumerate(["new", "repeated", "member", "invalid", "missing", "left_out"], start=2)
    )

    link = course.invitations.get().get_absolute_url()
    assert link in client.post(url, confirm).context["links"], "sending it twice keeps the link"
    download = client.get(reverse("course-links", args=[course.pk])).content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(download)))[1:] == [
        ["'=HYPERLINK(1)", "new@example.edu", f"http://testserver{link}"]
    ]
