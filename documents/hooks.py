from django.dispatch import Signal

# Sent in the transaction that makes a version current: version_id.
version_ready = Signal()
# Asks for the names of the roles in each studied unit's queue, as a list of lists: course_id, version_id.
queues_wanted = Signal()
# Asks whether a member of the course may see a reading yet: user, reading. Any False refuses.
opening_asked = Signal()
