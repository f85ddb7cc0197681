from django.dispatch import Signal

# Sent when credit on a reading may have changed: reading_id, and effort where one student made one.
credit_changed = Signal()
