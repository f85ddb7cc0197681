from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from assessment import services
from dialogue.engine.state import Pace
from dialogue.sessions.services import start_session
from documents.services import edits
from progress import tasks
from progress.learning.mastery import class_masteries, recompute
from progress.learning.report import progress_of
from progress.models import Backlog, Card, Mastery
from tests.assessment.papers import add_question, check_of, take
from tests.dialogue.talk import go
from tests.progress.learning import DAY, committed, practise, private_copy, sit, study


def states(course, student, **options):
    return [tile.state for each in progress_of(course, student, **options)["maps"] for tile in each.tiles]


def test_continue_covers_units_and_earns_no_mastery(course, student, reading):
    study(student, reading, units=2)
    assert states(course, student)[:3] == ["covered", "covered", "unseen"]
    assert not Mastery.objects.exists()


def test_help_and_recall_are_counted_apart(course, student, reading):
    add_question(reading)
    study(student, reading, units=1)
    practise(student, reading)
    soon = Mastery.objects.get()
    practise(student, reading, now=timezone.now() + 2 * DAY)
    later = Mastery.objects.get()
    assert (soon.helped, soon.recalled, later.helped, later.recalled) == (1, 0, 1, 1)
    assert soon.level == "growing" and later.estimate > soon.estimate
    assert (
        progress_of(course, student)["totals"].items() >= {"covered": 1, "helped": 1, "recalled": 1}.items()
    )


def test_a_retake_straight_after_the_results_is_helped(student, reading):
    add_question(reading)
    practise(student, reading, "Wrong")
    practise(student, reading)
    mastery = Mastery.objects.get()
    assert (mastery.answered, mastery.right, mastery.helped) == (2, 1, 1)


def test_an_override_counts_and_a_repeat_changes_nothing(owner, student, reading):
    add_question(reading)
    answer = practise(student, reading, "Wrong").answers.get()
    assert Mastery.objects.get().level == "shaky" and Card.objects.exists()
    with committed():
        services.override(answer=answer, by=owner, score=1, reason="Both are right.")
    after = Mastery.objects.values().get()
    recompute(student_id=student.pk, reading_id=reading.pk)
    assert Mastery.objects.values().get() == after
    assert (after["answered"], after["right"]) == (1, 1) and not Card.objects.exists()


def test_rehearsals_count_for_nothing(owner, reading):
    add_question(reading)
    practise(owner, reading, "Wrong")
    with committed():
        go(start_session(student=owner, reading=reading, pace=Pace.QUICK, rehearsal=True), 3)
    assert states(reading.course, owner) == []
    assert not Mastery.objects.exists() and not Card.objects.exists()


def test_the_sweep_makes_up_for_a_lost_task(student, reading):
    add_question(reading)
    take(services.start_quick_check(student=student, reading=reading))
    Backlog.objects.update(created_at=timezone.now() - DAY)
    with committed():
        tasks.queue_unfinished()
    assert Mastery.objects.exists() and not Backlog.objects.exists()


def test_progress_follows_a_unit_to_its_place_in_a_new_version(course, owner, student, reading):
    add_question(reading, unit=2)
    study(student, reading, units=2)
    practise(student, reading, "Wrong")
    edits.skip_unit(unit=reading.version.units.get(position=0), user=owner)
    assert states(course, student)[:3] == ["covered", "shaky", "unseen"]
    assert class_masteries(course).count() == 1
    reading.refresh_from_db()
    edits.skip_unit(unit=reading.version.units.get(position=1), user=owner)
    assert not class_masteries(course).exists()


def test_a_withheld_result_shows_nowhere_until_the_check_closes(client, course, student, reading):
    add_question(reading, sentence=1)
    practise(student, reading)
    check = check_of(add_question(reading, prompt="The secret one?"), allowed_attempts=2)
    client.force_login(student)

    def seen():
        report = progress_of(course, student)
        estimate = report["maps"][0].tiles[0].mastery.estimate
        cards = client.get(reverse("cards")).text.count("The secret one?")
        return estimate, report["scores"], report["dimensions"], cards, client.get("/").context["step"]

    before = seen()
    sit(student, check)
    assert seen() == before
    assert client.post(reverse("card-remove", args=[Card.objects.get().pk])).status_code == 404
    assert len(progress_of(course, student, for_teacher=True)["scores"].data) == 2

    check.closes_at = timezone.now()
    check.save()
    estimate, scores, _, cards, step = seen()
    assert estimate < before[0] and (len(scores.data), cards, step.title) == (2, 1, "Review 1 card")


def test_a_teacher_sees_nothing_of_a_private_reading(course, student, reading):
    diary = private_copy(student, reading)
    add_question(diary)
    practise(student, diary)
    report = progress_of(course, student, for_teacher=True)
    assert not (report["maps"] or report["scores"].data or report["dimensions"] or class_masteries(course))
    assert report["not_begun"] == [reading] and "growing" in states(course, student)


def test_the_page_names_weak_dimensions_in_queries_that_do_not_grow(client, course, student, reading):
    client.force_login(student)
    url = reverse("course-progress", args=[course.pk])
    assert "a map here will show" in client.get(url).text

    def work_on(reading):
        for unit in range(3):
            add_question(reading, dimension="inference", unit=unit)
        study(student, reading, units=1)
        practise(student, reading, "Wrong")
        with CaptureQueriesContext(connection) as queries:
            page = client.get(url)
        return page, len(queries)

    check_of(add_question(reading, unit=4))
    page, few = work_on(reading)
    assert [(datum.label, datum.flag) for datum in page.context["dimensions"]] == [("Inference", "Weak")]
    assert page.text.count('<li class="tile shaky"') == 3
    assert work_on(private_copy(student, reading))[1] == few


def test_a_new_session_opens_with_the_last_place_and_the_shaky_units(client, student, reading):
    client.force_login(student)
    first = start_session(student=student, reading=reading)
    assert not client.get(reverse("study-recap", args=[first.pk])).text.strip()
    add_question(reading, unit=1)
    study(student, reading, units=3)
    practise(student, reading, "Wrong")
    session = start_session(student=student, reading=reading)
    url = reverse("study-recap", args=[session.pk])
    assert url in client.get(session.get_absolute_url()).text
    recap = client.get(url)
    assert recap.context["recap"].stopped_at == reading.version.units.get(position=2).title
    assert 'data-jump="1"' in recap.text
