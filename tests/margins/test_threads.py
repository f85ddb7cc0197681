from collections import Counter
from datetime import timedelta

import pytest
import time_machine
from django.core import mail
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from classroom.copying import copy_course
from courses.services import enrol
from dialogue.sessions.services import start_session
from documents.queries import text_of
from margins import tasks
from margins.groups import group_of
from margins.inbox import answer_all
from margins.models import Arrangement, Mark, Post, Thread
from margins.places import selected
from margins.posting import open_thread
from progress.personal.erasure import delete_account
from tests.dialogue.talk import agree, say
from tests.margins.writing import CONFOUNDER, act, add, ask, margin, send, sentence_with, tab
from tests.progress.learning import committed
from tests.progress.test_personal_data import download
from tests.syllabus import book

TEN_WORDS = "Why would the {} matter to a merchant who keeps a granary by the river?"


def sweep_after(**span):
    with time_machine.travel(timezone.now() + timedelta(**span)), committed():
        tasks.sweep()


def test_a_post_is_text_with_maths(reading, student):
    ask(student, reading, "<script>x</script> [a](javascript:b) is $x^2$ for $5 or $10?")
    (item,) = margin(student, reading)
    assert "<script" not in item["html"] and "href" not in item["html"] and item["html"].count("<math") == 1
    assert (item["start"], item["end"]) == (0, len(CONFOUNDER))


def test_posting_is_limited_and_a_resend_is_harmless(reading, student):
    thread = ask(student, reading, "Why?")
    assert ask(student, reading, "Why?") == thread
    assert "over 5000" in act(student, thread, text="x" * 5001).text
    assert [act(student, thread, text=f"Point {number}").status_code for number in (1, 1, 2, 3, 4, 5, 6)] == [
        200
    ] * 6 + [409]
    assert thread.posts.count() == 6


def test_an_author_edits_and_deletes_and_replies_keep_their_place(reading, trio):
    ada, ben, _cy = trio
    thread = ask(ada, reading, "First words")
    act(ada, thread, "edit", thread.posts.get(), text="Second words")
    act(ben, thread, text="A reply")
    assert "Second words" in margin(ben, reading)[0]["html"] and "edited" in margin(ben, reading)[0]["html"]
    act(ada, thread, "delete", thread.posts.first())
    (item,) = margin(ben, reading)
    assert "A reply" in item["html"] and "Second words" not in item["html"] and "Ada" not in item["html"]
    act(ben, thread, "delete", thread.posts.last())
    assert margin(ben, reading) == []


def test_a_report_reaches_the_inbox_and_hiding_takes_the_thread_from_the_class(reading, trio, assistant):
    ada, ben, _cy = trio
    thread = ask(ada, reading, "Something rude", kind="comment")
    act(ben, thread, "report", thread.posts.get())
    inbox = reverse("course-inbox", args=[reading.course_id])
    assert "You have reported" in margin(ben, reading)[0]["html"] and "rude" in tab(assistant).get(inbox).text
    act(assistant, thread, "hide", thread.posts.get())
    assert margin(ben, reading) == [] and "Hidden from the class" in margin(ada, reading)[0]["html"]
    assert "rude" not in tab(assistant).get(inbox).text


def test_the_panel_answers_after_the_delay_unless_a_classmate_has(reading, trio, owner):
    ada, ben, _cy = trio
    left, helped = ask(ada, reading, "What is a confounder?"), ask(ada, reading, "Is it always hidden?")
    act(ben, helped, text="Not always.")
    sweep_after(hours=23)
    assert not Post.objects.filter(voice="panel").exists()
    sweep_after(hours=25)
    sweep_after(hours=26)
    answer = Post.objects.get(voice="panel")
    html = margin(ben, reading)[0]["html"]
    assert (
        answer.thread == left and "Automatic tutor" in html and "influences both the supposed cause" in html
    )
    act(owner, left, "correct", answer, text="It must come first, too.")
    assert "An instructor corrects this" in margin(ben, reading)[0]["html"]
    assert "influences both" not in tab(ada).get("/").text
    send(ada, "replies-dismiss", through=answer.pk)
    assert ["It must come first" in tab(user).get("/").text for user in (ada, ben)] == [True, False]


def test_a_comment_to_the_staff_alone_reaches_their_inbox(reading, student, owner):
    ask(student, reading, "This figure is mislabelled.", "staff", kind="comment")
    ask(student, reading, "Nice passage.", kind="comment")
    inbox = tab(owner).get(reverse("course-inbox", args=[reading.course_id])).text
    assert "mislabelled" in inbox and "Nice passage" not in inbox


def test_students_who_arrive_one_at_a_time_get_small_groups(course):
    Arrangement.objects.create(course=course, group_size=6)
    students = []
    for number in range(30):
        students.append(enrol(course=course, user=User.objects.create_user(f"{number}@example.org")).user)
        group_of(students[-1], course)
    sizes = Counter(group_of(each, course) for each in students).values()
    assert min(sizes) >= 3 and max(sizes) <= 9


@pytest.mark.parametrize("question", ["Who wrote this?", "So a confounder is always hidden, right?"])
def test_a_standing_answer_is_given_however_its_question_is_heard(reading, trio, owner, question):
    answer_all(threads=[ask(trio[0], reading, question)], by=owner, answer="See week 2.", question=question)
    assert "See week 2." in say(start_session(student=trio[1], reading=reading), question).speech.text


def test_a_model_words_the_panels_answer_in_a_thread(transactional_db, reading, student, model):
    place = selected(text_of(reading.version.pk), *[sentence_with(reading, CONFOUNDER).id] * 2)

    def answer_to(words):
        return open_thread(
            user=student, reading=reading, place=place, text=words, audience="private"
        ).posts.last()

    assert answer_to("What is a confounder?").voice == "panel" and not model.requests
    agree(student)
    answer = answer_to("Why does a confounder matter?")
    assert model.requests and {"markdown"} <= {part["kind"] for part in answer.parts}


def test_a_like_question_is_shown_once_it_has_an_answer(reading, trio):
    ada, ben, cy = trio
    thread = ask(ada, reading, "Does a confounder have to come before the cause?")

    def like(words):
        return send(cy, "margins-like", reading.version.pk, kind="question", text=words).text

    assert not like("Must a confounder come earlier than the cause?").strip()
    act(ben, thread, text="Yes, it does.")
    assert "Yes, it does." in like("Must a confounder come earlier than the cause?")
    assert not like("What is a placebo?").strip()


def test_one_answer_reaches_every_asker_and_then_anyone_who_asks(reading, trio, owner, student, course):
    ada, ben, cy = trio
    for user, words in ((ada, "Who was Ronald Fisher?"), (ben, "who is ronald fisher")):
        session = start_session(student=user, reading=reading)
        reply = say(session, words)
        assert "Ask my instructor" in tab(user).get(session.get_absolute_url()).text
        assert "Sent" in send(user, "ask-instructor", session.pk, reply.cue.number).text
    ask(cy, reading, "Is a placebo always a pill?")
    first, second = tab(owner).get(reverse("course-inbox", args=[course.pk])).context["page"]
    assert (first.askers, second.askers) == (2, 1)

    threads = [each.thread.pk for each in first.threads]
    answer = {"answer": "A statistician of the 1920s.", "question": "Who was Ronald Fisher?"}
    send(owner, "course-inbox", course.pk, threads=threads, stands="on", carried="on", **answer)
    assert ["A statistician" in tab(user).get("/").text for user in trio] == [True, True, False]
    assert len(tab(owner).get(reverse("course-inbox", args=[course.pk])).context["page"]) == 1
    send(ada, "replies-dismiss", through=Post.objects.last().pk)
    assert "A statistician" not in tab(ada).get("/").text

    session = start_session(student=student, reading=reading)
    reply = say(session, "Who exactly was Ronald Fisher?")
    assert (
        reply.spoke.covered and "Owner has answered a question like this: A statistician" in reply.speech.text
    )
    assert "statistician" not in say(session, "What is a placebo?").speech.text
    with committed():
        twin = copy_course(course=course, title="Next term", by=owner).readings.get()
    assert (
        "A statistician"
        in say(start_session(student=owner, reading=twin), "Who was Ronald Fisher?").speech.text
    )
    assert not twin.threads.exists()


def test_a_daily_mail_goes_to_those_who_want_it(reading, trio, settings):
    ada, ben, cy = trio
    settings.RQSM_MAIL_URL = "smtp://mail.invalid"
    type(ada).objects.filter(pk=ada.pk).update(wants_daily_mail=True)
    thread = ask(ada, reading, "Why?", kind="comment")
    act(cy, thread, "me-too")
    act(ben, thread, text="Because.")
    sweep_after(minutes=1)
    act(ben, thread, text="Also this.")
    sweep_after(hours=2)
    (letter,) = mail.outbox
    assert (
        letter.to == [ada.email] and thread.get_absolute_url() in letter.body and "Because" not in letter.body
    )
    sweep_after(hours=25)
    sweep_after(hours=50)
    assert len(mail.outbox) == 2


def test_posts_earn_credit_by_the_rule_that_students_see(course, owner, student):
    reading = book.upload(course, owner, book.book(), opens=True).reading
    assigned = book.assign(reading, "Aztecs", post_points=4, posts_wanted=2)

    def page():
        return tab(student).get(reverse("assignment", args=[assigned.pk])).text

    ask(student, reading, "Too short.", on="number 300")
    ask(student, reading, TEN_WORDS.format("canal"), on="number 100")
    ask(student, reading, TEN_WORDS.format("temple"), "staff", on="number 300")
    assert "0 of 4 points" in page() and "10 words or more" in page()
    thread = ask(student, reading, TEN_WORDS.format("calendar"), on="number 301", anonymous="on")
    ask(student, reading, TEN_WORDS.format("calendar"), on="number 302")
    assert "2 of 4 points" in page()
    act(student, thread, text=TEN_WORDS.format("festival"))
    assert "4 of 4 points" in page()
    act(owner, thread, "hide", thread.posts.last())
    assert "2 of 4 points" in page()
    reading.assignments.update(due_at=timezone.now())
    act(owner, thread, "show", thread.posts.last())
    assert "4 of 4 points" in page(), "it was on time"


def test_threads_and_notes_follow_their_sentences_through_a_new_version(course, owner, student):
    reading = book.upload(course, owner, book.book(), opens=True).reading
    for number in (300, 301, 400):
        ask(student, reading, f"On {number}", on=f"number {number}")
    add(student, reading, "note", "Mine", on="number 400")
    aztecs = [book.sentence(300), book.sentence(301).replace("beside", "besides"), *book.section(302, 3)]
    edition = (
        {"# Clovis": book.section(900)} | book.book() | {"# Aztecs": aztecs, "# Incas": book.section(401)}
    )
    book.upload(course, owner, edition, replaces=reading)
    items = margin(student, reading)
    sentences = text_of(reading.version.pk).sentences
    assert [sentences[item["sentences"][0]].text[item["start"] : item["end"]] for item in items] == [
        "number 300",
        "number 301",
    ]
    assert "no longer has this passage" in tab(student).get(Thread.objects.last().get_absolute_url()).text
    assert "Mine" in tab(student).get(reverse("reading-notes", args=[reading.pk])).text


def test_highlights_are_exported_and_made_into_cards(reading, student):
    add(student, reading, "note", "Like *hot* weather", on="third factor")
    add(student, reading, "highlight", on="A correlation is a tendency of two quantities to vary together.")
    exported = tab(student).get(reverse("reading-notes-markdown", args=[reading.pk])).text
    assert exported.endswith("vary together.\n\n> third factor\n\nLike \\*hot\\* weather\n")
    for _ in range(2):
        send(student, "reading-notes", reading.pk)
    assert [card.front for card in student.cards.order_by("pk")] == [
        "Fill the gap: A correlation is a tendency of two _____",
        "Fill the gap: A confounder is a _____ that influences both the supposed cause and the outcome.",
    ]


def test_export_and_erasure_take_a_students_words_and_leave_their_classmates(reading, trio):
    ada, ben, _cy = trio
    answered, alone = ask(ada, reading, "Adaword one?"), ask(ada, reading, "Adaword two?", asks_panel="on")
    add(ada, reading, "note", "Adaword three")
    act(ben, answered, text="Benword")
    exported = "".join(download(Client(), ada).values())
    assert exported.count("Adaword") == 3 and "Benword" not in exported
    with committed():
        delete_account(user=ada)
    sweep_after(minutes=1)
    assert [post.text for post in Post.objects.all()] == ["Benword"] and not Mark.objects.exists()
    assert len(margin(ben, reading)) == 1 and not Thread.objects.filter(pk=alone.pk).exists()


def test_a_chapter_with_2000_posts_opens_in_as_many_queries_as_with_one(reading, trio):
    text, client = text_of(reading.version.pk), tab(trio[0])
    address = reverse("margins", args=[reading.version.pk])

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(reverse("read", args=[reading.pk]))
            shown = client.get(address, {"unit": range(len(text.units))}).text
        return len(made), shown.count("Reply number")

    ask(trio[1], reading, "Why?")
    queries()
    few, _none = queries()
    places = [selected(text, each.id, each.id) for each in list(text.anchored.values())[:50]]
    threads = Thread.objects.bulk_create(
        Thread(reading=reading, is_question=True, audience="class", **place) for place in places * 4
    )
    Post.objects.bulk_create(
        Post(
            thread=thread,
            author=trio[at % 3],
            voice="student",
            opens=not at,
            text=f"Reply number {at}" if at else "Why?",
        )
        for thread in threads
        for at in range(10)
    )
    many, replies = queries()
    assert many == few and replies >= 1800


def test_the_panel_takes_one_of_a_persons_questions_at_a_time(reading, student):
    first, second = (ask(student, reading, text) for text in ("What is a confounder?", "What is a placebo?"))
    Thread.objects.update(panel_asked=True, panel_due_at=timezone.now())
    Thread.objects.filter(pk=first.pk).update(held_until=timezone.now() + timedelta(minutes=1))
    with committed():
        tasks.answer_thread(second.pk)
    assert not Post.objects.filter(voice=Post.Voice.PANEL).exists()
    Thread.objects.update(held_until=None)
    with committed():
        tasks.answer_thread(first.pk)
    assert Post.objects.filter(voice=Post.Voice.PANEL).count() == 2
