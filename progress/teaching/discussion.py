"""What the class has said in the margins and to guiding questions, and three questions to discuss."""

from itertools import chain, zip_longest
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from assessment.models import Kind
from courses.sections import Cohort
from documents.models import Reading
from margins.inbox import piles_on
from syllabus.aims import answers_by_gist
from syllabus.models import GuidingQuestion

MOST_PILES, MOST_GUIDING, GISTS, TO_DISCUSS = 4, 3, 2, 3


def discussion_on(reading: Reading, user: User, cohort: Cohort, brief: dict[str, Any]) -> dict[str, Any]:
    piles = piles_on(reading, user, cohort)[:MOST_PILES]
    questions = GuidingQuestion.objects.filter(assigned__reading=reading).select_related(
        "assigned__reading__current_version"
    )
    latest = (
        questions.filter(cohort.has("answers__student")).distinct().order_by("-assigned", "pk")[:MOST_GUIDING]
    )
    guiding = [(question, answers_by_gist(question, cohort)) for question in latest]
    divided = sorted(guiding, key=lambda pair: len(pair[1][0]) / sum(map(len, pair[1])))
    doubted = _("Some of you think: “%(claim)s” What would the author say to that?")
    sources = [
        [pile.threads[0].posts[0].text for pile in piles],
        [question.text for question, _groups in divided],
        [doubted % {"claim": each.wordings[0]} for each in brief["misconceptions"] if not each.question],
        [topic.wordings[0] for topic in brief["topics"] if topic.wordings[0].endswith("?")],
    ]
    essays = (
        reading.questions.current()
        .filter(kind=Kind.ESSAY)
        .exclude(status="retired")
        .values_list("prompt", flat=True)
    )
    in_turn = chain(*zip_longest(*sources), essays[:TO_DISCUSS])
    return {
        "piles": piles,
        "guiding": [(question, groups[:GISTS]) for question, groups in guiding],
        "to_discuss": list(dict.fromkeys(filter(None, in_turn)))[:TO_DISCUSS],
        "has_work": brief["has_work"] or bool(piles or guiding),
    }
