"""Questions with known answers, and short ways to set and take a check."""

from assessment import services
from assessment.models import Check, Question
from assessment.models.questions import FALSE, new_option, quoted
from documents.queries import text_of

MODEL_ANSWER = "Heat raises both ice cream sales and swimming."
WRITTEN = """Question: Why did the fishing fleet shrink?
Right: The herring moved north.
Wrong: Taxes on boats rose.
Wrong: The harbour silted up.
Wrong: Its crews left for the quarry."""


def examiner(request):
    """A model that writes one question, and reaches no key but that one's."""
    if request.prompt.endswith("Wrong:"):
        return WRITTEN
    return "Yes" if "Answer given: The herring" in request.prompt else "No"


def add_question(reading, kind="multiple_choice", dimension="factual", *, unit=0, sentence=0, **fields):
    """An approved question. Its right option says "Right", and its statement is false."""
    source = text_of(reading.version.pk).units[unit]
    options = [new_option(text) for text in ("Right", "Wrong", "Worse")] if kind == "multiple_choice" else []
    values = {
        "prompt": f"Prompt {reading.questions.count()} on {dimension}?",
        "key": options[0]["id"] if options else FALSE if kind == "true_false" else "",
        "model_answer": MODEL_ANSWER,
        "evidence": [quoted(source.sentences[sentence])],
        "status": "approved",
    }
    return reading.questions.create(
        unit=source.id, kind=kind, dimension=dimension, options=options, **values | fields
    )


def check_of(*questions, **fields):
    reading = questions[0].reading
    check = Check.objects.create(course=reading.course, title="Midterm", length=5, **fields)
    check.readings.add(reading)
    check.questions.set(questions)
    return check


def option(answer, text):
    return next(value for value, words in answer.options.items() if words == text)


def take(attempt, choose="Right", text="", now=None):
    """Answer every question alike, and submit."""
    for answer in attempt.answers.all():
        if answer.open_book:
            services.open_book(attempt=attempt, now=now)
        choice = option(answer, choose) if choose in answer.options.values() else ""
        services.save_answer(answer=answer, choice=choice, text=text, now=now)
    services.submit(attempt=attempt, now=now)
    return attempt


def one_of_each(reading, student):
    """A question, a check and a student's missed answer, as the values that routes take."""
    Question.objects.filter(reading=reading).delete()
    question = add_question(reading)
    check = check_of(question, show_answers=True, allowed_attempts=2)
    attempt = take(services.start_check(student=student, check=check), choose="Wrong")
    return {
        "question": question.pk,
        "check": check.pk,
        "attempt": attempt.pk,
        "answer": attempt.answers.get().pk,
    }
