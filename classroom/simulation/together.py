"""The instructor's aims, and what the simulated class writes in the margins."""

from collections.abc import Callable
from pathlib import Path

import yaml
from django.utils import timezone

from accounts.models import User
from classroom.simulation.script import Script
from courses.access import Rank
from margins import inbox, posting
from margins.models import Arrangement
from margins.places import selected
from syllabus import aims
from syllabus.models import AssignedReading

GROUP_SIZE = 8


def read_together(assigned: AssignedReading, script: Script, student: Callable[[int], User]) -> None:
    data = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    reading, text = assigned.reading, script.text
    anchors = {sentence: anchor for anchor, sentence in text.anchored.items()}
    instructor = User.objects.filter(enrolments__course=reading.course, enrolments__rank=Rank.OWNER).earliest(
        "pk"
    )
    Arrangement.objects.get_or_create(course=reading.course, defaults={"group_size": GROUP_SIZE})
    assigned.instructions, assigned.goals = data["instructions"], data["goals"]
    assigned.save(update_fields=["instructions", "goals"])
    for entry in data["guiding"]:
        answers, anchor = entry.pop("answers"), anchors[script.sentence(entry.pop("about"))]
        question = assigned.guiding_questions.create(anchor=anchor, **entry)
        for number, words in answers.items():
            aims.save_answer(
                question_id=question.pk, student_id=student(number).pk, words=words, now=timezone.now()
            )
    aims.aim(assigned)
    anchor = anchors[script.sentence(data["pin"]["about"])]
    reading.pins.create(anchor=anchor, text=data["pin"]["text"], signed=str(instructor))
    for entry in data["threads"]:
        sentence, ((asker, words), *replies) = script.sentence(entry.pop("about")), entry.pop("posts")
        me_too, answer = entry.pop("me_too", ()), entry.pop("answer", "")
        place = selected(text, sentence.id, sentence.id)
        thread = posting.open_thread(
            user=student(asker), reading=reading, place=place, text=words, **{"audience": "class", **entry}
        )
        for number, reply in replies:
            posting.reply(thread=thread, user=student(number), text=reply)
        for number in me_too:
            posting.set_me_too(thread=thread, user=student(number), wanted=True)
        if answer:
            inbox.answer_all(threads=[thread], by=instructor, answer=answer, question=words)
