"""A sentence's anchor is a number that it keeps through every edit and edition of its reading.

Whatever points into a reading holds anchors, and so needs no rewriting when the reading changes.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence

Anchors = frozenset[int]
Runs = list[list[int]]  # how a set of them is stored: the first and last of each unbroken run

TELLING_LETTERS = 20  # a shorter sentence may stand in two texts by chance
REWORDED = 0.6  # the likeness from which two sentences in the same place are one
LOOKED_AHEAD = 8


def as_runs(anchors: Iterable[int]) -> Runs:
    runs: Runs = []
    for anchor in sorted(anchors):
        if runs and runs[-1][1] == anchor - 1:
            runs[-1][1] = anchor
        else:
            runs.append([anchor, anchor])
    return runs


def from_runs(runs: Iterable[Sequence[int]]) -> Anchors:
    return frozenset().union(*(range(first, last + 1) for first, last in runs))


def align(old: Sequence[str], new: Sequence[str], *, likeness: float = REWORDED) -> dict[int, int]:
    """For each new sentence that has one, the index of the old sentence that it is.

    A sentence that stands once in each text is paired wherever it has moved. The others are paired outwards
    from those, the same before the alike, so the time grows only with the length of the texts.
    """
    old, new = [_letters(text) for text in old], [_letters(text) for text in new]
    places: dict[str, deque[int]] = defaultdict(deque)
    counts = Counter(new)
    for index, text in enumerate(old):
        if len(text) >= TELLING_LETTERS:
            places[text].append(index)
    pairs = {at: places[text][0] for at, text in enumerate(new) if counts[text] == len(places[text]) == 1}
    _spread(old, new, pairs, 1)
    taken = set(pairs.values())
    for at, text in enumerate(new):
        while at not in pairs and places[text]:
            if (index := places[text].popleft()) not in taken:
                pairs[at] = index
    for least in sorted({REWORDED, likeness}, reverse=True):
        if least >= likeness:
            _spread(old, new, pairs, least)
    return pairs


def _spread(old: Sequence[str], new: Sequence[str], pairs: dict[int, int], least: float) -> None:
    """Pair each sentence with one that lies between its paired neighbours: forwards, and then backwards."""
    taken = set(pairs.values())
    for step, last in ((1, -1), (-1, len(old))):
        for at in range(len(new))[::step]:
            if at not in pairs:
                free: dict[int, float] = {}
                for index in range(last + step, last + step * (LOOKED_AHEAD + 1), step):
                    if index in taken or not 0 <= index < len(old):
                        break
                    free[index] = old[index] == new[at] or (least < 1 and _likeness(old[index], new[at]))
                if free and free[best := max(free, key=free.__getitem__)] >= least:
                    pairs[at] = best
                    taken.add(best)
            last = pairs.get(at, last)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text


def _likeness(one: str, other: str) -> float:
    """The share of runs of three letters that they have in common."""
    first, second = ({text[at : at + 3] for at in range(max(len(text) - 2, 1))} for text in (one, other))
    return 2 * len(first & second) / (len(first) + len(second))
