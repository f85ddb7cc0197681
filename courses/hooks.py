from django.dispatch import Signal

# Sent in the transaction that moves students between sections, and so may change their dates: course_id.
sections_changed = Signal()
