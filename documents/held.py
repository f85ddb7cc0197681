"""The versions that this process holds in memory."""

import contextlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from django.core.exceptions import SynchronousOnlyOperation
from django.utils import timezone

from documents.models import ReadingVersion, Unit
from documents.rows import draft_of, measures_of
from documents.segmentation.units import unit_text
from documents.text import ReadingText
from inference.purposes import expected

CACHED_VERSIONS = 32  # a textbook takes about 12 MB
BETWEEN_LOOKS = timedelta(seconds=5)


@dataclass
class HeldText:
    version_id: int
    text: ReadingText
    provisional: frozenset[int]  # the positions of the units whose titles may yet change
    looked_at: datetime

    def take_new_titles(self) -> None:
        if not self.provisional or abs(timezone.now() - self.looked_at) < BETWEEN_LOOKS or not expected():
            return
        settled = Unit.objects.filter(
            version=self.version_id, position__in=self.provisional, provisional=False
        )
        # An event loop may not query. The next caller on a thread does.
        with contextlib.suppress(SynchronousOnlyOperation):
            titles = dict(settled.values_list("position", "title"))
            for unit in self.text.units:
                if unit.position in titles:
                    unit.retitle(titles[unit.position])
            self.provisional, self.looked_at = self.provisional.difference(titles), timezone.now()


@lru_cache(maxsize=CACHED_VERSIONS)
def held_text(version_id: int) -> HeldText:
    version = ReadingVersion.objects.only("title", "byline", "language", "encoder").get(pk=version_id)
    units, provisional = [], set()
    for position, unit in enumerate(version.units.filter(skipped="").select_related("passage")):
        draft = draft_of(unit)
        units.append(unit_text(unit.key, position, draft, measures_of(unit.passage, draft)))
        if unit.provisional:
            provisional.add(position)
    text = ReadingText(version.title, version.language, version.encoder, tuple(units), version.byline)
    return HeldText(version_id, text, frozenset(provisional), timezone.now())
