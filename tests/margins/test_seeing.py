"""Nobody sees another group's thread, a private note or an anonymous author, by any way in."""

import json

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from dialogue.sessions.services import start_session
from margins.groups import group_of, rearrange
from margins.models import Thread
from syllabus.models import AssignedReading
from tests.dialogue.talk import say
from tests.margins.writing import act, add, ask, margin, send, tab
from tests.progress.test_personal_data import download
from tests.site import WAIT_SECONDS, session_cookie
from tests.syllabus import book

QUESTION = "Is a confounder always a third factor, {}?"
SECRETS = ("groupword", "staffword", "privateword", "noteword", "hiddenword")


def all_that_reaches(user, reading, api):
    client, course = tab(user), reading.course
    pages = [reverse(name, args=[reading.pk]) for name in ("read", "reading-notes", "reading-notes-markdown")]
    pages += [reverse(name, args=[course.pk]) for name in ("course", "course-inbox", "class-brief")]
    pages += ["/", *(thread.get_absolute_url() for thread in Thread.objects.all())]
    question = QUESTION.format("then")
    return "\n".join(
        [
            *(client.get(page).text for page in pages),
            json.dumps(margin(user, reading)),
            client.get(
                reverse("margins", args=[reading.version.pk]),
                {"thread": list(Thread.objects.values_list("pk", flat=True))},
            ).text,
            send(user, "margins-like", reading.version.pk, kind="question", text=question).text,
            *(api(user).get(f"readings/{reading.pk}/{rows}/").text for rows in ("threads", "marks")),
            *download(Client(), user).values(),
            say(start_session(student=user, reading=reading), question).speech.text,
        ]
    )


def test_each_person_gets_what_is_meant_for_them_and_no_more(reading, trio, owner, api):
    ada, ben, cy = trio
    ada.name = "Adalberta"
    ada.save()
    for audience in ("group", "staff", "private"):
        thread = ask(ada, reading, QUESTION.format(f"{audience}word"), audience, anonymous="on")
        if audience != "private":
            send(
                owner,
                "course-inbox",
                reading.course_id,
                threads=thread.pk,
                answer="It is.",
                stands="on",
                question=thread.posts.first().text,
            )
    add(ada, reading, "note", "noteword")
    shared = ask(ben, reading, QUESTION.format("classword"))
    act(ada, shared, text="Yes, anonymousword.", anonymous="on")
    act(ada, shared, text="hiddenword", anonymous="on")
    act(owner, shared, "hide", shared.posts.last())
    act(cy, shared, "me-too")

    def known_to(user):
        seen = all_that_reaches(user, reading, api)
        return {
            word for word in (*SECRETS, "classword", "anonymousword", ada.name, ada.email) if word in seen
        }

    public = {"classword", "anonymousword"}
    assert known_to(cy) == public
    assert known_to(ben) == public | {"groupword"}
    assert known_to(owner) - {ada.email} == public | {"groupword", "staffword", "hiddenword", ada.name}
    assert known_to(ada) >= {*SECRETS}
    posts = api(cy).rows(f"readings/{reading.pk}/threads/")[0]["posts"]
    assert [post["author_id"] for post in posts] == [ben.pk, None, None]


def test_nobody_acts_in_a_thread_that_they_cannot_see_or_on_anothers_post(reading, trio):
    ada, ben, cy = trio
    thread = ask(ada, reading, "Why?", "group")
    assert {
        act(cy, thread, action, text="Hi").status_code for action in ("reply", "me-too", "ask-panel")
    } == {404}
    for action in ("edit", "delete", "hide", "endorse", "correct"):
        assert act(ben, thread, action, thread.posts.get(), text="Mine now").status_code == 403
    assert add(ben, reading, "correction", "It is wrong.").status_code == 403
    assert thread.posts.get().text == "Why?" and not reading.pins.exists()


def test_new_groups_show_nobody_what_was_posted_for_others(reading, trio, course):
    ada, ben, cy = trio
    ask(ada, reading, "Why?", "group")
    course.margins.group_size = 10
    rearrange(course.margins)
    assert group_of(ada, course) == group_of(cy, course)
    assert (len(margin(ben, reading)), margin(cy, reading)) == (1, [])


def test_sections_can_be_the_groups(reading, trio, course, owner):
    ada, ben, cy = trio
    course.enrolments.filter(user__in=[ada, cy]).update(section=course.sections.create(name="Tuesday"))
    send(owner, "course-margins", course.pk, by_section="on", group_size=2)
    ask(ada, reading, "Why?", "group")
    assert (len(margin(cy, reading)), margin(ben, reading)) == (1, [])
    assert add(ben, reading, "question", "Why?", audience="group").status_code == 409


def test_nothing_shows_on_text_that_has_not_opened(course, owner, student):
    reading = book.upload(course, owner, book.book()).reading
    book.assign(reading, "Olmecs")
    thread = ask(owner, reading, "Watch for this.", on="number 400")
    add(owner, reading, "pin", "Later.", on="number 400")
    assert margin(student, reading) == [] and tab(student).get(thread.get_absolute_url()).status_code == 404
    assert add(student, reading, "highlight", on="number 400").status_code == 409
    assert "number 400" not in tab(student).get(reverse("read-text", args=[reading.version.pk, 3])).text
    AssignedReading.objects.create(reading=reading)
    assert len(margin(student, reading)) == 2


def test_a_socket_names_only_the_threads_that_its_user_may_see(site, reading, trio):
    ada, _ben, cy = trio
    headers = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_cookie(cy)}"}
    address = f"{site.replace('http', 'ws')}/ws/readings/{reading.pk}/margins/"
    with connect(address, additional_headers=headers, proxy=None) as socket:
        assert json.loads(socket.recv(WAIT_SECONDS)) == {"type": "refresh"}
        socket.send(json.dumps({"type": "thread", "id": 1}))
        for audience in ("group", "staff"):
            ask(ada, reading, "Why?", audience)
        shared = ask(ada, reading, "Why?", anonymous="on")
        assert json.loads(socket.recv(WAIT_SECONDS)) == {"type": "thread", "id": shared.pk}
        cy.enrolments.all().delete()
        act(ada, shared, text="Anyone?")
        with pytest.raises(ConnectionClosed):
            socket.recv(WAIT_SECONDS)
