from assessment.services.answering import (
    open_book,
    save_answer,
    save_answers,
    submit,
    submit_as_saved,
    submit_overdue,
)
from assessment.services.authoring import (
    copy_bank,
    copy_check,
    delete_check,
    has_begun,
    resume_bank,
    save_check,
    save_question,
    set_status,
    swap_question,
)
from assessment.services.correcting import corrections_for, drop_question, leave_marks, mark_again
from assessment.services.importing import import_questions
from assessment.services.refusal import Refused, Withdrawn
from assessment.services.reviewing import confirm, override, request_review, self_mark, settle
from assessment.services.sections import answer_section_question
from assessment.services.starting import (
    preview_of,
    retake,
    section_question,
    start_check,
    start_exam,
    start_quick_check,
)
from assessment.services.terms import changing_terms

__all__ = [
    "Refused",
    "Withdrawn",
    "answer_section_question",
    "changing_terms",
    "confirm",
    "copy_bank",
    "copy_check",
    "corrections_for",
    "delete_check",
    "drop_question",
    "has_begun",
    "import_questions",
    "leave_marks",
    "mark_again",
    "open_book",
    "override",
    "preview_of",
    "request_review",
    "resume_bank",
    "retake",
    "save_answer",
    "save_answers",
    "save_check",
    "save_question",
    "section_question",
    "self_mark",
    "set_status",
    "settle",
    "start_check",
    "start_exam",
    "start_quick_check",
    "submit",
    "submit_as_saved",
    "submit_overdue",
    "swap_question",
]
