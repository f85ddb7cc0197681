import random

import pytest
from django.urls import reverse
from django.utils import timezone

from assessment import bank
from assessment import services as checks
from classroom.copying import copy_course
from classroom.tasks import queue_unfinished
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from dialogue.sessions.services import start_session
from documents.queries import text_of
from syllabus.aims import aimed_sentences
from syllabus.models import AimsDraft, AssignedReading, GuidingAnswer
from tests.dialogue.talk import DEFINITION, go, say
from tests.inference.mock_server import Reply
from tests.margins.writing import add, ask, send, sentence_with, tab
from tests.progress.learning import committed
from tests.syllabus import book

WHY = "Why does the difference between a correlation and a cause matter?"
GOAL = "Explain what a placebo and blinding are for."


@pytest.fixture
def assigned(reading):
    return AssignedReading.objects.create(reading=reading, pace="quick")


def set_aims(owner, assigned, *questions, **data):
    forms = {
        f"guiding_questions-{at}-{name}": value
        for at, fields in enumerate(questions)
        for name, value in fields.items()
    }
    counts = {"guiding_questions-TOTAL_FORMS": len(questions), "guiding_questions-INITIAL_FORMS": 0}
    client = tab(owner)
    client.defaults.clear()
    return book.post(client, "assignment-aims", assigned.pk, **counts, **forms, **data)


def aims_page(owner, assigned):
    client = tab(owner)
    client.defaults.clear()
    return client.get(reverse("assignment-aims", args=[assigned.pk]))


def test_the_panel_opens_with_the_goals_and_follows_up_once_on_a_thin_answer(assigned, owner, student, api):
    set_aims(
        owner,
        assigned,
        {"text": WHY, "passage": "a BET on a cause"},
        instructions="Take your time.",
        goals=f"- {GOAL}",
    )
    session = open_session(student=student, reading=assigned.reading, assigned=assigned)
    opening = go(session).speech.text
    assert "Take your time." in opening and f"1. {GOAL}" in opening
    assert not go(session).cue.errand
    question = go(session).speech.text
    assert question.endswith(WHY) and "will read your answer" in question
    assert "Can you say more?" in say(session, "Because of decisions.").speech.text
    assert "gone to your instructor" in say(session, "They are bets.").speech.text
    assert not go(session).cue.errand and LiveSession.load(session.pk).state.place.unit == 1
    assert GuidingAnswer.objects.get().text == "Because of decisions.\nThey are bets."
    assert [
        row["student"] for row in api(owner).rows(f"assigned-readings/{assigned.pk}/guiding-answers/")
    ] == [student.pk]
    guide = tab(student).get(reverse("study-guide", args=[session.pk])).text
    assert GOAL in guide and "They are bets." in guide


def test_a_question_about_a_guiding_question_is_no_answer_and_leaves_it_open(assigned, owner, student):
    set_aims(owner, assigned, {"text": WHY, "passage": "a bet on a cause"})
    session = open_session(student=student, reading=assigned.reading, assigned=assigned)
    assert go(session, 2).speech.text.endswith(WHY)
    reply = say(session, "What is a correlation?").speech.text
    assert DEFINITION in reply and WHY in reply
    say(session, "ok")
    assert not GuidingAnswer.objects.exists()
    view = "My view is that every decision we make is a bet on a cause, and not on a mere pattern."
    assert "gone to your instructor" in say(session, view).speech.text
    assert GuidingAnswer.objects.get().text == view


def test_a_passage_must_be_in_the_text_or_is_found_from_the_question(assigned, owner):
    assert (
        "No sentence of the assigned text"
        in set_aims(owner, assigned, {"text": WHY, "passage": "unicorns"}).text
    )
    set_aims(owner, assigned, {"text": "What is a placebo for?"})
    assert (
        "A placebo is"
        in text_of(assigned.reading.version.pk).anchored[assigned.guiding_questions.get().anchor].text
    )


def test_answers_are_grouped_for_the_instructor_and_reach_the_brief(assigned, owner, trio, course, api):
    set_aims(owner, assigned, {"text": WHY})
    question = assigned.guiding_questions.get()
    answers = (
        "Every decision is a bet on a cause.",
        "Ice cream is tasty.",
        "Each decision that we make bets on some cause.",
    )
    for user, words in zip(trio, answers, strict=True):
        send(user, "guiding-answer", question.pk, text=words)
    ask(trio[0], assigned.reading, "Can a confounder be measured?", anonymous="on")
    ((_question, groups),) = (
        tab(owner).get(reverse("class-answers", args=[course.pk, assigned.pk])).context["questions"]
    )
    assert [{each.student.name for each in group} for group in groups] == [{"Ada", "Cy"}, {"Ben"}]
    assert len(api(trio[1]).rows(f"assigned-readings/{assigned.pk}/guiding-answers/")) == 1
    with committed():
        bank.write(assigned.reading_id)
    brief = tab(owner).get(reverse("class-brief", args=[course.pk]))
    assert (
        brief.context["to_discuss"][:2] == ["Can a confounder be measured?", WHY]
        and len(brief.context["to_discuss"]) == 3
    )
    assert "Ice cream is tasty." in brief.text and "Ada" not in brief.text


def test_a_check_leans_towards_the_goals(assigned, owner, student):
    bank.write(assigned.reading_id)

    def on_the_goal():
        attempt = checks.start_quick_check(
            student=student, reading=assigned.reading, assigned=assigned, rng=random.Random(1)
        )
        asked = [answer.question.evidence_ids for answer in attempt.answers.all()]
        attempt.delete()
        return asked

    before = on_the_goal()
    set_aims(owner, assigned, goals=f"{GOAL}\nExplain regression to the mean.")
    aimed = aimed_sentences([assigned.reading_id])
    counts = [sum(not aimed.isdisjoint(ids) for ids in asked) for asked in (before, on_the_goal())]
    assert sentence_with(assigned.reading, "A placebo is").id in aimed and counts[1] > counts[0]


def test_the_panel_passes_on_a_pin_and_does_not_confirm_what_is_corrected(reading, owner, student):
    add(owner, reading, "pin", "Bring an example.", on="Nobody thinks that banning")
    add(owner, reading, "correction", "We use 0.01 in this course.", on="By convention, a result")
    session = start_session(student=student, reading=reading)
    say(session, "/pace quick")
    assert "A note from Owner: Bring an example." in " ".join(go(session).speech.text for _ in range(2))
    for message in (
        "When is a result called statistically significant?",
        "So a result with a p-value below 0.05 is called statistically significant.",
    ):
        reply = say(session, message)
        assert "We use 0.01 in this course." in reply.speech.text and reply.spoke.verdict != "right"


def test_a_correction_keeps_its_maths_and_stands_in_the_study_guide(reading, owner, student):
    add(owner, reading, "correction", "It need not be $x^2$.", on="A confounder is")
    session = start_session(student=student, reading=reading)
    say(session, "What is a confounder?")
    for name in ("study", "study-guide"):
        page = tab(student).get(reverse(name, args=[session.pk])).text
        assert "It need not be <span><math" in page


def test_a_draft_takes_the_chapters_objectives_and_is_not_shown_until_it_is_saved(course, owner):
    objectives = [
        "By the end of this section, you will be able to:",
        "\n\n- Describe the river harvest\n- Explain the temple calendar\n\n",
    ]
    reading = book.upload(course, owner, {"# Olmecs": objectives + book.section(100, 12)}).reading
    assigned = book.assign(reading)
    set_aims(owner, assigned, draft="")
    page = aims_page(owner, assigned)
    assert page.context["form"]["goals"].value() == "Describe the river harvest\nExplain the temple calendar"
    assert page.context["questions"].forms[0]["text"].value() and "students see none of it" in page.text
    assigned.refresh_from_db()
    assert not assigned.goals and not assigned.guiding_questions.exists()


def test_a_model_drafts_where_the_reading_has_no_objectives(transactional_db, assigned, owner, model):
    model.script(
        *(Reply(words) for at in range(3) for words in (f"Explain point {at}.", f"Why is point {at} so?"))
    )
    AimsDraft.objects.create(assigned=assigned, due_at=timezone.now())
    queue_unfinished()
    context = aims_page(owner, assigned).context
    assert context["form"]["goals"].value() == "Explain point 0.\nExplain point 1.\nExplain point 2."
    drafts = [
        {name: form[name].value() for name in ("text", "passage")} for form in context["questions"].forms[:3]
    ]
    set_aims(owner, assigned, *drafts)
    anchored = text_of(assigned.reading.version.pk).anchored
    assert [
        {"text": each.text, "passage": anchored[each.anchor].text}
        for each in assigned.guiding_questions.all()
    ] == drafts


def test_next_terms_copy_has_the_aims_and_pins_at_their_passages(assigned, owner, course):
    set_aims(owner, assigned, {"text": WHY, "passage": "a bet on a cause"}, goals=GOAL)
    add(owner, assigned.reading, "pin", "Bring an example.")
    with committed():
        twin = copy_course(course=course, title="Next term", by=owner).readings.get()
    anchored, copied = text_of(twin.version.pk).anchored, twin.assignments.get()
    assert copied.goals == GOAL and "a bet on a cause" in anchored[copied.guiding_questions.get().anchor].text
    assert "A confounder is" in anchored[twin.pins.get().anchor].text
