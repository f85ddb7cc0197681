import pytest

from classroom.rosters.reader import read_as, read_roster


def roster(headings, *rows):
    lines = [f"Ada King,a{number}@example.org,{row}" for number, row in enumerate(rows)]
    return read_roster("\n".join([f"Name,Email,{headings}", *lines] if headings else lines).encode())


def reasons(found):
    return [person.left_out_as for person in found.people]


@pytest.mark.parametrize(
    ("headings", "student", "other", "reason"),
    [
        ("Type", "Student", "Teacher", "Teacher"),
        ("Capacity", "Student", "Teaching Assistant", "Teaching Assistant"),
        ("Role in course,Course Status", "Student,Active", "Instructor,Active", "Instructor"),
        ("Role in course,Course Status", "Student,Active", "Student,Suspended", "Suspended"),
        ("Student Status,Enrollment Status", "Full-time,Enrolled", "Part-time,Dropped", "Dropped"),
        ("Availability", "Yes", "No", "Availability: No"),
        ("role1,suspended", "student,0", "student,1", "suspended: 1"),
        ("Notes", "", "Withdrawn", "Withdrawn"),
        ("Status", "", "Withdrawal", "Withdrawal"),
        ("Status", "E", "W", "W"),
        ("Status", "Aktiv", "Nicht aktiv", "Nicht aktiv"),
        ("Statut", "Actif", "Non actif", "Non actif"),
        ("", "Student,Active", "Teacher,Active", "Teacher"),
        ("", "Student,Active", "Student,Suspended", "Suspended"),
    ],
)
def test_every_status_and_role_is_honoured(headings, student, other, reason):
    found = roster(headings, student, other)
    assert reasons(found) == ["", reason]
    assert {person.name for person in found.people} == {"Ada King"}


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [
        ("Geschlecht", "M", "W"),
        ("Grade", "A", "D"),
        ("Audit", "Yes", "No"),
        ("Type", "Student", "Graduate"),
        ("Type", "Degree student", "Non-degree student"),
        ("Title", "Manager", "Teacher"),
        ("Housing status", "Active", "Waitlist"),
        ("Thesis status", "Pending", "Not required"),
        ("Notes", "Will drop by on Monday", "Wants to be a teacher"),
    ],
)
def test_other_columns_leave_nobody_out(heading, one, other):
    assert reasons(roster(heading, one, other)) == ["", ""]


def test_without_headings_a_role_is_told_from_a_family_name():
    assert reasons(roster("", "Teacher,Active")) == ["Teacher"]
    (person,) = read_roster(b"Minh,Ta,mt@example.org").people
    assert (person.name, person.left_out_as) == ("Minh Ta", "")


def test_a_column_that_the_instructor_chooses_is_read_alone():
    found = roster("Status,Registration Status", "Inactive,Registered", "Active,Dropped")
    assert reasons(found) == ["Inactive", "Dropped"]
    assert reasons(read_as(found.table, 1, found.columns | {"status": 3})) == ["", "Dropped"]


def people_in(text):
    return [
        (each.email, each.name, each.left_out_as) for each in read_roster(text.encode()).people if each.email
    ]


@pytest.mark.parametrize("between", ["; ", ";\r\n", "\n", ", "])
def test_a_mail_programs_list_keeps_each_name_whole(between):
    pasted = ["Quill, Mara <m@x.edu>", '"Tarn, Ivo" <i@x.edu>', "'b@x.edu' <b@x.edu>", "c@x.edu"]
    assert [each[:2] for each in people_in(between.join(pasted))] == [
        ("m@x.edu", "Quill, Mara"),
        ("i@x.edu", "Tarn, Ivo"),
        ("b@x.edu", ""),
        ("c@x.edu", ""),
    ]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_of_named_addresses_is_still_a_table(delimiter):
    text = "Ada <a@x.edu>,Active\nBen <b@x.edu>,Dropped".replace(",", delimiter)
    assert people_in(text) == [("a@x.edu", "Ada", ""), ("b@x.edu", "Ben", "Dropped")]


@pytest.mark.parametrize("headings", ["Name,Email\n", ""])
@pytest.mark.parametrize(
    ("title", "bars"),
    [
        *(
            (title, True)
            for title in ("Waitlist", "Waiting list (1)", "Dropped students", "Teaching Assistants")
        ),
        *((title, False) for title in ("Section B", "Last day to drop: 3 May", "Minh Ta", "Students")),
    ],
)
def test_a_title_speaks_for_the_rows_under_it(headings, title, bars):
    text = f"{headings}Ada,a@x.edu\n\n{title}\n{headings}Ben,b@x.edu\n\nEvening class\n{headings}Cy,c@x.edu"
    assert [each[2] for each in people_in(text)] == ["", title if bars else "", ""]


def test_a_count_above_the_list_leaves_nobody_out():
    assert people_in("Waitlist: 2\nAda,a@x.edu") == [("a@x.edu", "Ada", "")]
