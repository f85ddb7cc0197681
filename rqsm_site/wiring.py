"""Where lower apps' hooks meet the higher apps that act on them, and nowhere else."""

from collections.abc import Callable

import documents.tasks

import documents.hooks
import roles.queries
import roles.tasks

documents.hooks.version_ready.connect(roles.tasks.on_version_ready)
documents.hooks.queues_wanted.connect(roles.queries.queue_names)

# Each queues its app's unfinished jobs again. Workers call them at start and then periodically.
SWEEPS: list[Callable[[], None]] = [
    documents.tasks.sweep,

    roles.tasks.queue_missing,
]
