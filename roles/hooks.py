from django.dispatch import Signal

# Sent once for each pair, in the transaction that stores its queues: panel_version_id, reading_version_id.
queues_ready = Signal()
