from django.dispatch import Signal

# Sent in the transaction that moves students between sections, and so may change their dates: course_id.
sections_changed = Signal()

# Sent in the transaction that admits someone, or finds them admitted already: course, user.
admitted = Signal()
