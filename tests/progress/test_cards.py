import io
import sqlite3
import zipfile
from datetime import UTC, datetime, timedelta

from django.urls import reverse
from django.utils import timezone

from dialogue.pages.markup import to_html
from progress import markdown, tasks
from progress.cards import making, reviewing
from progress.models import Backlog, Card, CardReview
from syllabus.models import AssignedReading
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of
from tests.dialogue.talk import open_tab, say
from tests.progress.learning import DAY, practise, private_copy, study

NOON = datetime(2030, 1, 2, 12, tzinfo=UTC)
Rating = CardReview.Rating


def add_cards(student, reading, count=1, **fields):
    values = {"origin": Card.Origin.TERM, "front": "Front", "back": "Back"} | fields
    return [student.cards.create(reading=reading, subject=number, **values) for number in range(count)]


def queue(student, now):
    return reviewing.queue_of(reviewing.cards_of(student, withheld=[]), now).cards


def rate(card, rating, now):
    reviewing.review(card=card, rating=rating, number=card.review_count, now=now)
    card.refresh_from_db()


def test_a_question_missed_twice_makes_one_card_with_its_answer_and_evidence(student, reading):
    question = add_question(reading)
    practise(student, reading, "Wrong")
    practise(student, reading, "Worse")
    card = Card.objects.get()
    assert card.front == f"{question.prompt}\n• Right\n• Worse\n• Wrong"
    assert MODEL_ANSWER in card.back and question.evidence[0]["text"] in card.back


def test_covered_units_give_cards_for_their_terms_and_a_removed_one_stays_removed(client, student, reading):
    study(student, reading)
    card = student.cards.get(front__contains="“confounder”")
    assert "confounder" in card.back
    client.force_login(student)
    client.post(reverse("card-remove", args=[card.pk]))
    making.add_terms(student_id=student.pk, reading_id=reading.pk)
    assert card.front not in [each.front for each in queue(student, NOON)]
    client.post(reverse("card-remove", args=[card.pk]), {"restore": ""})
    assert card in queue(student, NOON)


def test_a_miss_and_a_term_that_ask_the_same_show_as_one_card(student, reading):
    [term] = add_cards(student, reading)
    [miss] = add_cards(student, reading, origin=Card.Origin.MISS)
    assert queue(student, NOON) == [miss]
    rate(term, Rating.AGAIN, NOON)
    assert queue(student, NOON) == [term]


def test_saving_a_reply_twice_makes_one_card_that_asks_the_students_question(client, student, session):
    reply = say(session, "What is a confounder?")
    url = reverse("card-save", args=[session.pk, reply.order])
    client.force_login(student)
    assert url in client.get(session.get_absolute_url()).text
    assert [client.post(url).text for _ in range(2)] == ["Saved to your cards"] * 2
    card = Card.objects.get()
    assert card.front.endswith("What is a confounder?") and reply.speech.citations[0].quote in card.back
    assert client.post(reverse("card-save", args=[session.pk, 99])).status_code == 404


def test_a_known_card_comes_back_ever_later_and_a_forgotten_one_the_same_day(student, reading):
    known, forgotten = add_cards(student, reading, 2)
    rate(forgotten, Rating.AGAIN, NOON)
    assert queue(student, NOON) == [known, forgotten]
    now, gaps = NOON, []
    for _ in range(3):
        promised = reviewing.forecast(known, now)[Rating.GOOD]
        rate(known, Rating.GOOD, now)
        assert known not in queue(student, now) and known.due_at - now == promised * DAY
        gaps, now = [*gaps, promised], known.due_at
        assert known in queue(student, now - timedelta(hours=11))
    assert 0 < gaps[0] < gaps[1] < gaps[2]


def test_new_cards_are_rationed_by_the_students_own_day_with_misses_first(student, reading):
    add_cards(student, reading, reviewing.NEW_A_DAY)
    [miss] = add_cards(student, reading, origin=Card.Origin.MISS, front="Missed")
    first_day = queue(student, NOON)
    assert len(first_day) == reviewing.NEW_A_DAY and first_day[0] == miss
    for card in first_day:
        rate(card, Rating.EASY, NOON)
    evening = NOON + timedelta(hours=6)
    assert queue(student, evening) == []
    with timezone.override("Asia/Tokyo"):
        assert len(queue(student, evening)) == 1


def test_a_rating_counts_once_and_a_bad_one_not_at_all(client, student, reading):
    url = reverse("card-rate", args=[add_cards(student, reading)[0].pk])
    client.force_login(student)
    assert "Choose how well" in client.post(url, {"rating": 9, "number": 0}, follow=True).text
    client.post(url, {"rating": 3, "number": 0})
    assert "That is all for today" in client.post(url, {"rating": 1, "number": 0}, follow=True).text
    assert CardReview.objects.get().rating == Rating.GOOD


def test_text_stays_text_in_anki(client, student, reading):
    text = "<img src=x> [sound:a.mp3] a\x1fb *c*"
    add_cards(student, reading, front=text, back=markdown.plain(text))
    add_cards(student, reading, origin=Card.Origin.TURN, front="Gone", removed=True)
    client.force_login(student)
    package = zipfile.ZipFile(io.BytesIO(client.get(reverse("cards-anki")).content))
    collection = sqlite3.connect(":memory:")
    collection.deserialize(package.read("collection.anki2"))
    [(fields,)] = collection.execute("select flds from notes join cards on nid = notes.id")
    front, back, title = fields.split("\x1f")
    assert front == "&lt;img src=x&gt; &#91;sound:a.mp3] a b *c*" and front in back and title == reading.title


def test_plain_text_means_nothing_as_markdown():
    text = "# one\n1. two\n- $a$ and `b`\n    four\n> <b>&amp;</b> \\*\n===\n| a |"
    html = to_html(markdown.plain(text))
    expected = (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("    ", "&nbsp;" * 4)
    )
    assert html.replace("<br>", "").strip() == f"<p>{expected}</p>"


def test_the_home_page_suggests_one_step_at_a_time(client, student, reading):
    client.force_login(student)

    def suggested():
        page = client.get(reverse("home"))
        assert page.text.count("next-up") == 1
        return page.context["step"].action if page.context["step"] else page.context["next"].reading

    question = add_question(reading)
    assert suggested() == reading
    study(student, reading)
    second = private_copy(student, reading)
    assert suggested() == "Take a quick check"
    practise(student, reading, "Wrong")
    assert suggested() == "Review"
    assigned = AssignedReading.objects.create(reading=second, due_at=timezone.now() + DAY)
    assert suggested() == second
    check = check_of(question, closes_at=timezone.now() + DAY / 2)
    assert suggested() == "Go to the check"
    check.delete()
    assigned.delete()
    for card in queue(student, timezone.now()):
        rate(card, Rating.EASY, timezone.now())
    assert suggested() == second
    second.delete()
    assert suggested() == "Take a quick check"


def test_a_socket_makes_the_same_term_cards_as_a_worker_and_queues_no_job(
    session, site, student, monkeypatch
):
    monkeypatch.setattr(tasks.catch_up, "delay_on_commit", lambda *_: None)
    with open_tab(site, session) as tab:
        tab.send("continue")
        tab.until_said(1)
    made = list(Card.objects.values_list("subject", "front", "back"))
    assert made and not Backlog.objects.exists()
    Card.objects.all().delete()
    making.add_terms(student_id=student.pk, reading_id=session.reading_id)
    assert list(Card.objects.values_list("subject", "front", "back")) == made
