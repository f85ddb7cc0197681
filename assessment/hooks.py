from django.dispatch import Signal

# Sent in the transaction that gives an answer a score, or another one: answer_id.
answer_graded = Signal()
