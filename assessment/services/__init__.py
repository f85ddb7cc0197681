from assessment.services.answering import (
    answer_section_question,
    open_book,
    save_answer,
    submit,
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
from assessment.services.refusal import Refused, Withdrawn
from assessment.services.reviewing import confirm, override, request_review, self_mark
from assessment.services.starting import (
    preview_of,
    retake,
    section_question,
    start_check,
    start_exam,
    start_quick_check,
)

__all__ = [
    "Refused",
    "Withdrawn",
    "answer_section_question",
    "confirm",
    "copy_bank",
    "copy_check",
    "delete_check",
    "has_begun",
    "open_book",
    "override",
    "preview_of",
    "request_review",
    "resume_bank",
    "retake",
    "save_answer",
    "save_check",
    "save_question",
    "section_question",
    "self_mark",
    "set_status",
    "start_check",
    "start_exam",
    "start_quick_check",
    "submit",
    "submit_overdue",
    "swap_question",
]
