"""What is worth revising in some units of a reading, in its own words: objectives, terms and main points."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from assessment.writing.wording import Wording
from documents.rhetoric import Excerpt, gist, most_central, rhetoric_of
from documents.rhetoric.stretches import Stretch, objectives_in, stretches_of
from documents.text import ReadingText, Sentence, count_words

WORDS_A_POINT, MOST_POINTS, SUMMARY_POINTS, GOAL_POINTS = 130, 3, 5, 2
MOST_TOPICS = 12
LEAST_QUALITY = 0.4  # of a passage, which has to make sense with nothing around it
ASIDE_WORTH = 0.5
ASIDES = frozenset({"examples", "scenarios", "signposts", "instructions"})
ENTRY = re.compile(r"(?P<term>[^:.]{1,60}): (?P<meaning>.+)", re.DOTALL)


@dataclass(frozen=True)
class Extract:
    text: str
    page: int | None
    unit: int
    ids: tuple[str, ...]  # of its sentences

    @classmethod
    def of(cls, sentences: Sequence[Sentence]) -> "Extract":
        text, ids = " ".join(each.text for each in sentences), tuple(each.id for each in sentences)
        return cls(text, sentences[0].page, sentences[0].unit, ids)


@dataclass(frozen=True)
class Term:
    name: str
    definition: Extract


@dataclass(frozen=True)
class Section:
    chapter: str  # the outermost heading over it, if that is not its own
    title: str
    points: list[Extract]


class Digest:
    def __init__(self, reading: ReadingText, positions: Sequence[int], aimed: Collection[str] = ()) -> None:
        """`aimed` holds the sentences that an instructor's goals are on."""
        self.reading, self.rhetoric, self._aimed = reading, rhetoric_of(reading), aimed
        self._stretches = [
            each for position in positions for each in stretches_of(reading, reading.units[position])
        ]
        unasked = Wording(reading.language).unasked_headings
        # Without exercises, acknowledgements and so on, unless nothing else is assigned.
        self._taught = [
            each
            for each in self._stretches
            if not any(map(unasked.search, each.path)) and not self._is_headed(each, "glossaries")
        ] or self._stretches

    @cached_property
    def objectives(self) -> list[Extract]:
        items = (item for each in self._stretches for item in objectives_in(self.reading, each))
        return list(dict.fromkeys(map(Extract.of, items)))

    @cached_property
    def terms(self) -> list[Term]:
        glossaries = (each for each in self._stretches if self._is_headed(each, "glossaries"))
        listed = [term for each in glossaries for block in each.blocks if (term := _entry(block))]
        # A single word that the author's own glossary leaves out is seldom a term.
        passing = [term for each in self._taught for term in _defined_in(each) if self._is_term(term.name)]
        found = listed + [term for term in passing if not listed or " " in term.name]
        first = {self.rhetoric.vocabulary.key(term.name): term for term in reversed(found)}
        return sorted(first.values(), key=lambda term: term.name.casefold())

    @cached_property
    def sections(self) -> list[Section]:
        sections = []
        for path, run in groupby(self._taught, key=lambda each: each.path):
            if points := [point for each in run for point in self._points_in(each)]:
                sections.append(Section("".join(path[:-1][:1]), "".join(path[-1:]), points))
        return sections

    @cached_property
    def topics(self) -> list[str]:
        """The headings of its sections or, if they are many, of its chapters."""
        headed = [each for each in self._taught if each.path and not self._is_headed(each, "summaries")]
        titles = list(dict.fromkeys(each.path[-1] for each in headed))
        return titles if len(titles) <= MOST_TOPICS else list(dict.fromkeys(each.path[0] for each in headed))

    def _signals(self, text: str, signal: str) -> bool:
        return signal in self.rhetoric.lexicon.signals_in(text)

    def _is_headed(self, stretch: Stretch, signal: str) -> bool:
        return any(self._signals(heading, signal) for heading in stretch.path[-1:])

    def _is_term(self, name: str) -> bool:
        return name.split()[-1].lower() not in self.rhetoric.lexicon.common

    @cached_property
    def _definitions(self) -> set[Extract]:
        return {term.definition for term in self.terms}

    def _points_in(self, stretch: Stretch) -> list[Extract]:
        """More from a longer stretch. One with nothing that stands well alone still gives its best."""
        stated = [
            passage
            for passage in stretch.passages
            if not passage.asks and all(sentence.is_prose for sentence in passage.sentences)
            if "objectives" not in passage.signals and Extract.of(passage.sentences) not in self.objectives
        ]
        clear = [
            passage
            for passage in stated
            if passage.quality >= LEAST_QUALITY and Extract.of(passage.sentences) not in self._definitions
        ]
        words = sum(count_words(passage.sentence.text) for passage in stretch.passages)
        is_summary = self._is_headed(stretch, "summaries")
        count = SUMMARY_POINTS if is_summary else min(MOST_POINTS, 1 + words // WORDS_A_POINT)
        chosen = most_central(clear, count, _worth) or most_central(stated, 1, _worth)
        on_a_goal = [each for each in clear if each.sentence.id in self._aimed and each not in chosen]
        chosen += most_central(on_a_goal, GOAL_POINTS, _worth)
        return [Extract.of(passage.sentences) for passage in sorted(chosen, key=self.rhetoric.order)]


def _entry(sentences: Sequence[Sentence]) -> Term | None:
    """Read "term: what it means"."""
    whole = Extract.of(sentences)
    match = ENTRY.fullmatch(whole.text)
    return Term(match["term"], replace(whole, text=match["meaning"])) if match else None


def _defined_in(stretch: Stretch) -> Iterator[Term]:
    for passage in stretch.passages:
        if passage.defines and passage.quality >= LEAST_QUALITY:
            entry = _entry([passage.sentence])
            is_entry = entry and entry.name.casefold() == passage.defines.casefold()
            yield entry if entry and is_entry else Term(passage.defines, Extract.of(passage.sentences))


def _worth(passage: Excerpt) -> float:
    return gist(passage) * (ASIDE_WORTH if passage.signals & ASIDES else 1)
