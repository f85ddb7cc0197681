import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone

from assessment import bank, services, tasks, writing
from assessment.models import Answer, Bank, Question, QuestionJob
from assessment.question_jobs import work_on_questions
from classroom.copying import copy_course
from documents.queries import text_of
from documents.services import add_reading, edits
from inference.models import ModelCall
from tests.assessment.papers import add_question, examiner
from tests.inference.mock_server import refusal

CHAPTER = """# Tides

By the end of this chapter, you will be able to:

* Explain why the Moon raises two tides a day
* Draw a tide chart

## The pull of the Moon

The Moon pulls hardest on the water that is nearest to it, and least on the water that is farthest away.
The Moon therefore raises two bulges, and a coast has two tides a day. Spring tides are higher than neap tides
because the Sun and the Moon line up.
Their pulls then add up. At neap tides they pull at right angles to each other.

## Review Questions

Why are spring tides higher than neap tides?

What does the table above show about tides?
"""


@pytest.fixture
def questions(reading):
    tasks.write_bank(reading.pk)
    return reading.questions


def test_a_new_reading_gets_questions_that_rest_on_its_sentences(reading, questions):
    sentences = text_of(reading.version.pk).sentences
    assert len({question.kind for question in questions.all()}) >= 3
    for question in questions.all():
        assert [sentences[each["id"]].text for each in question.evidence] == [
            each["text"] for each in question.evidence
        ]
        assert not question.options or question.key in [option["id"] for option in question.options]
    assert not Bank.objects.get().pending


def test_edits_and_approvals_follow_their_text_into_a_new_version(reading, questions, owner, commit):
    edited = add_question(reading, sentence=1, prompt="Mine")
    before = set(questions.values_list("pk", flat=True))
    with commit():
        edits.merge_unit(unit=reading.version.units.get(position=0), user=owner)
    reading.refresh_from_db()
    moved, text = questions.approved().get(), text_of(reading.version.pk)
    assert (moved.prompt, moved.unit) == ("Mine", text.units[0].id) and moved.unit != edited.unit
    assert text.sentences[moved.evidence_ids[0]].text == edited.evidence[0]["text"]
    assert before <= set(questions.current().values_list("pk", flat=True))
    asked = list(questions.values_list("prompt", "evidence"))
    assert len(set(map(str, asked))) == len(asked)


def test_a_skipped_units_questions_are_not_asked(reading, owner):
    add_question(reading)
    edits.skip_unit(unit=reading.version.units.get(position=0), user=owner)
    assert not Question.objects.current().exists()


def test_a_copied_reading_is_not_written_on_again(reading, questions, owner, commit):
    with commit():
        twin = copy_course(course=reading.course, title="Next term", by=owner).readings.get()
    assert twin.questions.count() == questions.count() and not twin.bank.pending


def test_with_a_model_practice_waits_for_the_trial_and_asks_only_what_passed(
    transactional_db, unwritten, reading, student, model, monkeypatch
):
    model.script(examiner)
    monkeypatch.setattr("assessment.writing.trial.ON_THE_SUBJECT", -1)  # Its one question is on fishing.
    with monkeypatch.context() as patch:
        patch.setattr(work_on_questions, "delay_on_commit", lambda: None)
        tasks.write_bank(reading.pk)
        with pytest.raises(services.Refused, match="still being written"):
            services.start_quick_check(student=student, reading=reading)
        while QuestionJob.objects.exclude(needed_at=None).exists():
            work_on_questions()
    assert set(reading.questions.filter(author="rules").values_list("trial", flat=True)) == {"failed"}
    approved = reading.questions.filter(author="rules", kind="short_answer").first()
    services.set_status(reading=reading, question_ids=[approved.pk], status="approved")
    asked = {
        each.question for each in services.start_quick_check(student=student, reading=reading).answers.all()
    }
    assert approved in asked and {(each.author, each.trial) for each in asked - {approved}} == {
        ("model", "passed")
    }


def test_when_the_model_fails_practice_goes_on_without_it(
    transactional_db, unwritten, reading, student, model
):
    model.script(refusal(401))
    tasks.write_bank(reading.pk)
    assert Bank.objects.get().model_failure and len(model.requests) == 1
    assert services.start_quick_check(student=student, reading=reading).answers.count() == 5


def test_a_chapters_own_exercises_and_objectives_are_practice_with_no_invented_key(
    client, course, owner, student, parsed, commit
):
    with commit():
        add_reading(course=course, user=owner, file=ContentFile(CHAPTER.encode(), "tides.md"), opens=True)
    reading = course.readings.get()
    own = {each.prompt: each for each in reading.questions.filter(author="book")}
    assert set(own) == {
        "Explain why the Moon raises two tides a day.",
        "Why are spring tides higher than neap tides?",
    }
    assert all(each.is_keyless and each.evidence for each in own.values())
    client.force_login(student)
    question = own["Why are spring tides higher than neap tides?"]
    page = client.post(reverse("section-answer", args=[question.pk]), {"text": "The pulls add up."}).text
    assert "has no key" in page and "Model answer" not in page and "Sun and the Moon line up" in page
    assert "I had it" in page and Answer.objects.get().score is None


def test_writing_leaves_students_half_of_the_courses_budget(
    transactional_db, unwritten, reading, model, course
):
    course.daily_tokens = 1000
    course.save()
    ModelCall.objects.create(course_id=course.pk, purpose="turn", input_tokens=500)
    tasks.write_bank(reading.pk)
    assert not model.requests and reading.questions.exists()


def test_a_job_that_another_worker_holds_is_left_alone(reading):
    Bank.objects.update(held_until=timezone.now() + bank.LEASE)
    tasks.write_bank(reading.pk)
    assert not reading.questions.exists()


def test_a_failed_job_says_so_and_can_be_resumed(client, reading, owner, monkeypatch, commit):
    with monkeypatch.context() as patch:
        patch.setattr(writing, "write_questions", lambda *_: 1 / 0)
        tasks.write_bank(reading.pk)
    client.force_login(owner)
    url = reverse("question-bank", args=[reading.pk])
    assert "Write the rest" in client.get(url).text
    with commit():
        client.post(url, {"resume": ""})
    assert reading.questions.exists() and "Write the rest" not in client.get(url).text


def form_for(reading, **fields):
    sentence = text_of(reading.version.pk).units[0].sentences[1]
    return {"prompt": "Why?", "dimension": "inference", "difficulty": 2, "sentences": sentence.id, **fields}


def test_an_instructor_adds_a_question_with_a_rubric(client, reading, owner):
    client.force_login(owner)
    unit = text_of(reading.version.pk).units[0]
    url = reverse("question-new", args=[reading.pk]) + f"?unit={unit.id}&kind=short_answer"
    client.post(url, form_for(reading, model_answer="Heat.", name_1="Cause", expects_1="Heat causes both."))
    question = reading.questions.approved().get()
    assert question.rubric == [{"name": "Cause", "expects": "Heat causes both.", "weight": 1}]
    assert (question.author, question.evidence_ids) == ("instructor", [unit.sentences[1].id])


def test_options_are_checked_and_keep_their_ids_when_reworded(client, reading, owner):
    question = add_question(reading, status="draft")
    client.force_login(owner)
    url, form = question.get_absolute_url(), form_for(reading, option_0="Heat", option_2="Luck", right=2)
    for change, fault in [
        ({"right": 1}, "is empty"),
        ({"option_2": "heat"}, "the same"),
        ({"option_0": ""}, "at least two"),
    ]:
        assert fault in client.post(url, form | change).text
    client.post(url, form)
    saved = reading.questions.get()
    assert (saved.key, saved.edited, saved.status) == (question.options[2]["id"], True, "draft")


def test_a_retired_question_is_not_asked(reading, student):
    retired, kept = add_question(reading), add_question(reading, status="draft")
    services.set_status(reading=reading, question_ids=[retired.pk], status="retired")
    assert services.start_quick_check(student=student, reading=reading).answers.get().question == kept
