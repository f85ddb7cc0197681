"""The versions that this process holds in memory."""

import contextlib
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import lru_cache

from django.core.exceptions import SynchronousOnlyOperation
from django.utils import timezone

from documents.figures import placed
from documents.models import ReadingVersion, Unit
from documents.rows import draft_of, measures_of
from documents.segmentation.units import unit_text
from documents.text import ReadingText
from inference.purposes import expected

CACHED_VERSIONS = 32  # a textbook takes about 12 MB
BETWEEN_LOOKS = timedelta(seconds=5)

_times_published: Counter[int] = Counter()


@dataclass
class HeldText:
    version_id: int
    text: ReadingText
    provisional: frozenset[int]  # the positions of the units whose titles may yet change
    looked_at: datetime
    parts: dict[frozenset[int], ReadingText] = field(default_factory=dict)

    def without(self, closed: frozenset[int]) -> ReadingText:
        """Each is kept, since it has indexes of its own. A class needs one for each week of its term."""
        if closed not in self.parts:
            units = tuple(unit.emptied() if unit.position in closed else unit for unit in self.text.units)
            self.parts.setdefault(closed, replace(self.text, units=units, whole=self.text))
        return self.parts[closed]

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


def held_text(version_id: int) -> HeldText:
    return _load(version_id, _times_published[version_id])


def forget(version_id: int) -> None:
    """SQLite gives out the id of a row that was rolled back again."""
    _times_published[version_id] += 1


@lru_cache(maxsize=CACHED_VERSIONS)
def _load(version_id: int, times_published: int) -> HeldText:
    version = ReadingVersion.objects.select_related("source").defer("outline").get(pk=version_id)
    units, provisional = [], set()
    for position, unit in enumerate(version.units.filter(skipped="").select_related("passage")):
        draft = draft_of(unit)
        units.append(unit_text(unit.key, position, draft, measures_of(unit.passage, draft), unit.anchors))
        if unit.provisional:
            provisional.add(position)
    figures = placed(version.source.figures, units, version_id)
    text = ReadingText(
        version.title, version.language, version.encoder, tuple(units), version.byline, figures=figures
    )
    return HeldText(version_id, text, frozenset(provisional), timezone.now())
