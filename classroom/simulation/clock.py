"""A clock for a term that is lived through in a minute."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone


class Clock:
    def __init__(self, start: datetime) -> None:
        self._time = start

    def move_to(self, time: datetime) -> None:
        self._time = time

    def shift(self, by: timedelta) -> None:
        self._time += by

    def now(self) -> datetime:
        self.shift(timedelta(milliseconds=1))  # so that rows keep their order
        return self._time


@contextmanager
def clock_at(start: datetime) -> Iterator[Clock]:
    """Django's `timezone.now` reads it, in the whole process. A field's `default` keeps the real time."""
    clock, real = Clock(start), timezone.now
    timezone.now = clock.now
    try:
        yield clock
    finally:
        timezone.now = real
