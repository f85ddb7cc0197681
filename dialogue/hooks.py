from django.dispatch import Signal

# Sent in the transaction that appends an event: live (after it), event, and before (the state).
event_appended = Signal()
# Sent after that transaction with the same arguments, for work that can be done again or missed.
lock_released = Signal()

# Sent in the transaction that removes a session's words, for those who keep copies of them: session.
transcript_erased = Signal()

# Asks whether a setting differs for one student: name, course_id and student_id. Answer a value, or None.
setting_wanted = Signal()
