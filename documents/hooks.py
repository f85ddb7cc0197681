from django.dispatch import Signal

# Sent in the transaction that makes a version current: version_id, and previous_id (None for the first).
version_ready = Signal()
# Asks for the names of the roles in each studied unit's queue, as a list of lists: course_id, version_id.
queues_wanted = Signal()
# Asks for the positions of the units that a member of the course may not see yet: user, version.
closed_units_wanted = Signal()
# Asks what a version would do to assignments, as a list of plain values for templates/documents/changes.html:
# reading, before and after (its units), and is_new_file.
changes_wanted = Signal()
