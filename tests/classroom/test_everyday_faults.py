"""Double clicks, changes of staff, archives and the order of names."""

import re
from concurrent.futures import ThreadPoolExecutor

import lxml.html
from django.db import connection
from django.test import Client
from django.urls import resolve, reverse

from accounts.models import User
from courses import invitations, services
from courses.access import Rank
from courses.invitations import Person
from courses.models import Course
from roles.queries import default_panel_for
from tests.access_rules import build_world
from tests.conftest import make_user
from tests.routes import PAGES, address_of, everyone, ruled


def test_a_creating_form_that_is_sent_twice_creates_once(client, course, owner, reading):
    User.objects.update(may_teach=True, is_superuser=True)
    client.force_login(owner)
    forms = [
        (reverse("course-new"), {"title": "Twice"}, Course.objects),
        (reverse("course-copy", args=[course.pk]), {"title": "Again"}, Course.objects),
        (reverse("assignment-new", args=[reading.pk]), {"pace": "full"}, reading.assignments),
        (reverse("course-section-new", args=[course.pk]), {"name": "Tuesday"}, course.sections),
        (reverse("reading-upload", args=[course.pk]), {"title": "Notes", "text": "Words."}, course.uploads),
        (reverse("rehearse", args=[reading.pk]), {}, course.sessions),
        (reverse("study-reading", args=[reading.pk]), {"again": "1"}, course.sessions),
        (
            reverse("admin:roles_panel_add"),
            {"source": default_panel_for(course).pk, "course": course.pk},
            course.panels,
        ),
        (reverse("api-tokens"), {"name": "Script"}, owner.api_tokens),
    ]
    for address, data, rows in forms:
        before = rows.count()
        first, second = (client.post(address, data) for _ in range(2))
        assert rows.count() == before + 1 and first.get("Location") == second.get("Location"), address
    client.post(reverse("course-new"), {"title": "Twice", "csrfmiddlewaretoken": "from another page"})
    assert Course.objects.filter(title="Twice").count() == 2


def test_two_clicks_at_once_make_one_copy(transactional_db, course, owner):
    User.objects.update(may_teach=True)
    clients = [Client(), Client()]
    for client in clients:
        client.force_login(owner)

    def click(client):
        try:
            return client.post(reverse("course-copy", args=[course.pk]), {"title": "Spring"})["Location"]
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        assert {*threads.map(click, clients)} == {Course.objects.get(title="Spring").get_absolute_url()}


def test_the_admin_promotes_a_student_who_is_added_as_a_teacher(client, course, owner, student):
    client.force_login(User.objects.create_superuser("root@example.org"))
    rows = [
        {"id": owner.enrolments.get().pk, "user": owner.email, "rank": Rank.OWNER},
        {"user": student.email, "rank": Rank.INSTRUCTOR},
    ]
    data = {
        f"enrolments-{number}-{name}": value for number, row in enumerate(rows) for name, value in row.items()
    }
    data |= {
        "enrolments-TOTAL_FORMS": 2,
        "enrolments-INITIAL_FORMS": 1,
        "title": "Ways",
        "language": "en",
        "context": "excerpt",
    }
    assert client.post(reverse("admin:courses_course_change", args=[course.pk]), data).status_code == 302
    assert student.enrolments.get().rank == Rank.INSTRUCTOR


def test_students_invitations_outlast_the_instructor_who_sent_them(course, owner):
    place = services.enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR)
    for name, rank in (("pupil", Rank.STUDENT), ("helper", Rank.ASSISTANT)):
        invitations.invite(course=course, people=[Person(1, f"{name}@example.org")], by=place.user, rank=rank)
    services.remove(enrolment=place, by=owner)
    place.user.delete()
    assert [each.email for each in invitations.standing(course.invitations.all())] == ["pupil@example.org"]


def test_an_archived_course_offers_nothing_that_it_refuses(
    client, course, owner, assistant, student, outsider, commit
):
    people = everyone(course, owner, assistant, student, outsider)
    world = build_world(course, people, commit)
    services.archive_course(course=course)
    frozen = {name for name, rule in ruled(PAGES) if rule.frozen_by_archiving}
    offers = []
    for who in ("owner", "student"):
        client.force_login(people[who])
        links = set()
        for name, rule in ruled(PAGES):
            if who not in rule.who or name.startswith(
                ("admin:", "v1:", "account_", "api-", "lti-", "reading-page")
            ):
                continue
            page = client.get(address_of(name, rule, world))
            if page.status_code != 200 or "html" not in page["Content-Type"] or not page.text.strip():
                continue
            tree, here = lxml.html.fromstring(page.text), page.request["PATH_INFO"]
            links |= {
                (name, link.partition("#")[0]) for link in tree.xpath("//main//a/@href[starts-with(., '/')]")
            }
            for form in tree.xpath("//form[@method='post'][.//button[not(ancestor-or-self::*[@disabled])]]"):
                if resolve(form.get("action", here).partition("?")[0]).view_name in frozen:
                    offers.append(f"{name} as {who} posts to {form.get('action', here)}")
        refused = {link for link in {link for _, link in links} if client.get(link).status_code == 403}
        offers += [f"{name} as {who} links to {link}" for name, link in links if link in refused]
    assert not offers, "\n".join(offers)
    assert "Your courses have been archived" in client.get(reverse("home")).text


def test_names_sort_as_people_count(client, course, owner):
    for number in (10, 2, 1, 11):
        services.enrol(
            course=course, user=User.objects.create_user(f"s{number}@example.org", name=f"Pupil {number}")
        )
        services.create_course(title=f"Term {number}", owner=owner)
    client.force_login(owner)
    pages = [
        reverse(name, args=[course.pk])
        for name in ("course-people", "class-students", "course-section-new", "class-gradebook-csv")
    ]
    for address in [*pages, reverse("home")]:
        assert [*dict.fromkeys(re.findall(r"(?:Pupil|Term) (\d+)", client.get(address).text))] == [
            "1",
            "2",
            "10",
            "11",
        ]
