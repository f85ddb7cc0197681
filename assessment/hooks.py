from django.dispatch import Signal

# Sent in the transaction that changes some scores of one attempt: attempt, answers, and can_wait, which is
# true while a class is rushing to submit.
answers_graded = Signal()

# Sent in the transaction that changes a check, or an exception to it: check_id.
terms_changed = Signal()

# Sent in the transaction in which an instructor edits a question: question.
question_edited = Signal()
