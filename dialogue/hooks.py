from django.dispatch import Signal

# Sent in the transaction that appends an event: live (after it), event, and before (the state).
event_appended = Signal()
