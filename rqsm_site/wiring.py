"""Where lower apps' hooks meet the higher apps that act on them, and nowhere else."""

from collections.abc import Callable

# Each queues its app's unfinished jobs again. Workers call them at start and then periodically.
SWEEPS: list[Callable[[], None]] = []
