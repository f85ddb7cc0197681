"""Share a unit's passages out among the panel, so that roles do not repeat each other.

The sharing depends on the unit and the panel alone, never on the order of speaking. A class can therefore
share turns, and a role keeps the passage that suits it best however late it speaks.
"""

from collections.abc import Iterable, Sequence, Set
from functools import partial

from dialogue.evidence.fit import FULL_EXAMPLES, as_example, fit
from dialogue.understanding.scene import Scene
from documents.rhetoric import Excerpt, Rhetoric, gist, most_central
from documents.text import Sentence, UnitText, count_words
from roles.spec import RoleSpec

SUMMARIZE = "summarize"
MIN_SUMMARY, MAX_SUMMARY, MAX_REPEATS = 3, 5, 2
SUMMARY_WORDS, MAX_SUMMARY_WORDS = 80, 120  # beyond the first three lines; at all
MAX_DEFINITIONS, DEFINITION_WORDS = 3, 75
# A summary may repeat another role's quote, but where two passages serve alike it takes the unheard one.
# A definition is the thing most worth hearing twice.
REPEAT_SHARE, REPEATED_DEFINITION_SHARE = 0.8, 0.92
# Of the best line's worth, which each of a summary's first three lines needs, and each further one.
ENOUGH_FOR_NEEDED_LINE, ENOUGH_FOR_EXTRA_LINE = 0.35, 0.8
MIN_QUALITY = 0.45
REAL_MATCH = 0.5  # the fit from which a passage has what a move needs
# A sentence from the next or last unit is quoted in place of this unit's only if it reads this much better.
BORROWING_GAIN = 2.5
BORROWING_POOL, BORROWED_EXAMPLE_LIKENESS = 12, 0.58


class Shares:
    def __init__(self, rhetoric: Rhetoric, position: int, roles: Sequence[RoleSpec]) -> None:
        self.rhetoric, self.position = rhetoric, position
        self.passages = rhetoric.passages(position)
        self.held: dict[str, list[Excerpt]] = {}
        self.taken: set[str] = set()
        quoters = [role for role in roles if role.move != SUMMARIZE]
        self._share_matches(quoters)
        for role in quoters:
            if role.move == "explain" and role.key in self.held:
                self._share_definitions(role, waiting=len(quoters) - len(self.held))
            elif role.move == "exemplify" and role.key not in self.held:
                self._borrow_example(role)
        for role in quoters:
            if role.key not in self.held:
                self._give(role, self.spare(role) or max(self.passages, key=partial(fit, role)))
        self._share_summaries([role for role in roles if role.move == SUMMARIZE])

    def spare(self, role: RoleSpec, heard: Set[str] = frozenset()) -> Excerpt | None:
        """The best passage that nobody holds: from this unit, or failing that from one beside it."""
        used = self.taken | heard
        here = max(free(self.passages, used), key=partial(fit, role), default=None)
        if here and here.quality >= MIN_QUALITY:
            return here
        centre = self.rhetoric.centre(self.position)
        beside = [p for p in (self.position - 1, self.position + 1) if 0 <= p < len(self.rhetoric.units)]
        nearby = free((passage for position in beside for passage in self.rhetoric.passages(position)), used)
        best = max(nearby, key=lambda passage: passage.quality * float(passage.vector @ centre), default=None)
        return here if here and not (best and best.quality > BORROWING_GAIN * here.quality) else best

    def _share_matches(self, roles: list[RoleSpec]) -> None:
        """Each passage goes to the role that it suits best, the best matches first."""
        pairs = [(fit(role, passage), role, passage) for role in roles for passage in self.passages]
        for worth, role, passage in sorted(pairs, key=lambda pair: -pair[0]):
            if worth >= REAL_MATCH and role.key not in self.held and not passage.ids & self.taken:
                self._give(role, passage)

    def _share_definitions(self, role: RoleSpec, waiting: int) -> None:
        share = self.held[role.key]
        for passage in sorted(self.passages, key=lambda passage: -fit(role, passage)):
            if len(share) == MAX_DEFINITIONS or len(free(self.passages, self.taken)) <= waiting:
                return
            is_new = passage.defines and all(other.defines not in ("", passage.defines) for other in share)
            has_room = words_in([*share, passage]) <= DEFINITION_WORDS
            if is_new and has_room and passage.quality >= MIN_QUALITY and not passage.ids & self.taken:
                self._give(role, passage)

    def _share_summaries(self, roles: list[RoleSpec]) -> None:
        summarised: set[str] = set()
        for role in roles:
            self.held[role.key] = summary_of(free(self.passages, summarised) or self.passages, self.taken)
            summarised.update(*(passage.ids for passage in self.held[role.key]))

    def _borrow_example(self, role: RoleSpec) -> None:
        """Take a close example from elsewhere, if no other unit will use it."""
        centre = self.rhetoric.centre(self.position)
        for passage in self.rhetoric.nearest(
            centre, len(self.passages) + BORROWING_POOL, BORROWED_EXAMPLE_LIKENESS
        ):
            is_usable = passage.example in FULL_EXAMPLES and passage.quality >= MIN_QUALITY
            is_elsewhere = passage.sentence.unit != self.position and not passage.ids & self.taken
            if is_usable and is_elsewhere and self._may_borrow(passage):
                self._give(role, passage)
                return

    def _may_borrow(self, passage: Excerpt) -> bool:
        home = passage.sentence.unit
        if max(self.rhetoric.passages(home), key=as_example).ids & passage.ids:
            return False
        closest = (position for position in self.rhetoric.units_like(passage.vector) if position != home)
        return next(closest) == self.position

    def _give(self, role: RoleSpec, passage: Excerpt) -> None:
        self.held.setdefault(role.key, []).append(passage)
        self.taken |= passage.ids


def share_for(role: RoleSpec, scene: Scene) -> list[Excerpt]:
    """What a role speaks of in its turn, in reading order. Never empty."""
    shares = Shares(scene.rhetoric, scene.unit.position, scene.panel.roles)
    share = shares.held[role.key]
    summarisers = {member.key for member in scene.panel.roles if member.move == SUMMARIZE}
    if role.move == SUMMARIZE:
        heard = {id_ for said in scene.history if said.role in summarisers for id_ in said.cited}
        unsaid = free(shares.passages, heard)
        if free(share, heard) != share and len(unsaid) >= MIN_SUMMARY:
            share = summary_of(unsaid, shares.taken)
    else:
        heard = {id_ for said in scene.history if said.role not in summarisers for id_ in said.cited}
        share = free(share, heard) or [shares.spare(role, heard) or share[0]]
    return sorted(share, key=scene.rhetoric.order)


def summary_of(passages: Iterable[Excerpt], heard: Set[str] = frozenset()) -> list[Excerpt]:
    """Three to five central passages, best first; fewer only where the rest is debris."""

    def worth(passage: Excerpt) -> float:
        share = REPEATED_DEFINITION_SHARE if passage.defines else REPEAT_SHARE
        return gist(passage) * (share if passage.ids & heard else 1)

    best, *others = most_central(passages, 2 * MAX_SUMMARY, worth)
    has_unheard = any(
        worth(passage) >= ENOUGH_FOR_NEEDED_LINE * worth(best) for passage in free(others, heard)
    )
    lines = [best]
    for passage in others:
        is_needed = len(lines) < MIN_SUMMARY
        has_room = words_in([*lines, passage]) <= (MAX_SUMMARY_WORDS if is_needed else SUMMARY_WORDS)
        enough = ENOUGH_FOR_NEEDED_LINE if is_needed else ENOUGH_FOR_EXTRA_LINE
        may_repeat = is_needed and (len(lines) - len(free(lines, heard)) < MAX_REPEATS or not has_unheard)
        adds = len(lines) < MAX_SUMMARY and (may_repeat or not passage.ids & heard)
        if has_room and adds and worth(passage) >= enough * worth(best):
            lines.append(passage)
    return lines


def setting_of(share: Sequence[Excerpt], unit: UnitText, words: int) -> tuple[Sentence, ...]:
    """A share with what stands around it, this long in all. One sentence is too little to teach from."""
    held = {id_ for passage in share for id_ in passage.ids}
    own = [row for row, sentence in enumerate(unit.sentences) if sentence.id in held]
    if not own:
        return ()

    def distance(row: int) -> tuple[int, int]:
        return min((abs(unit.sentences[row].block - unit.sentences[to].block), abs(row - to)) for to in own)

    rows: list[int] = []
    for row in sorted(range(len(unit.sentences)), key=distance):
        words -= count_words(unit.sentences[row].text)
        if words < 0 and row not in own:
            break
        rows.append(row)
    return tuple(unit.sentences[row] for row in sorted(rows))


def words_in(passages: Iterable[Excerpt]) -> int:
    return sum(passage.words for passage in passages)


def free(passages: Iterable[Excerpt], used: Set[str]) -> list[Excerpt]:
    return [passage for passage in passages if not passage.ids & used]
