"""Deal a unit's passages out among the panel, so that roles do not repeat each other.

The deal depends on the unit and the panel alone, never on the order of speaking. A class can therefore
share turns, and a role keeps the passage that suits it best however late it speaks.
"""

from collections.abc import Iterable, Set

from dialogue.voices.brief import Brief
from dialogue.voices.quoting.fit import FULL_EXAMPLES, as_example, fit
from documents.rhetoric import Passage, Rhetoric, most_central, rhetoric_of
from roles.spec import RoleSpec

SUMMARIZE = "summarize"
MIN_SUMMARY, MAX_SUMMARY, SUMMARY_WORDS = 3, 5, 80
MAX_DEFINITIONS, DEFINITION_WORDS = 3, 75
# A summary may repeat another role's quote, but where two passages serve alike it takes the unheard one.
REPEAT_SHARE = 0.85
GOOD_ENOUGH = 0.5  # of the best passage's worth, for a further line of a summary
MIN_QUALITY = 0.45
BORROWING_POOL, BORROWED_EXAMPLE_LIKENESS = 24, 0.58


class Deal:
    def __init__(self, rhetoric: Rhetoric, position: int, roles: Iterable[RoleSpec]) -> None:
        self.rhetoric, self.position = rhetoric, position
        self.passages = rhetoric.passages(position)
        self.hands: dict[str, list[Passage]] = {}
        self.taken: set[str] = set()
        roles = list(roles)
        self._deal_firsts([role for role in roles if role.move != SUMMARIZE])
        for role in roles:
            if role.move == "explain":
                self._deal_definitions(role)
            elif role.move == "exemplify":
                self._borrow_example(role)
        summarised: set[str] = set()
        for role in (role for role in roles if role.move == SUMMARIZE):
            unsaid = free(self.passages, summarised) or self.passages
            self.hands[role.key] = summary_of(unsaid, role, self.taken)
            summarised.update(*(passage.ids for passage in self.hands[role.key]))

    def spare(self, role: RoleSpec, heard: Set[str] = frozenset()) -> Passage | None:
        """The best passage that nobody holds: from this unit, or failing that from a related one."""
        used = self.taken | heard
        if here := free(self.passages, used):
            return max(here, key=lambda passage: fit(role, passage))
        related = free(self._related(), used)
        return next(
            (passage for passage in related if passage.quality >= MIN_QUALITY), next(iter(related), None)
        )

    def _deal_firsts(self, roles: list[RoleSpec]) -> None:
        """Each passage goes to the role that it suits best, the best matches first."""
        pairs = [(role, passage) for role in roles for passage in self.passages]
        for role, passage in sorted(pairs, key=lambda pair: -fit(*pair)):
            if role.key not in self.hands and not passage.ids & self.taken:
                self._give(role, passage)
        for role in roles:
            if role.key not in self.hands:
                self._give(role, self.spare(role) or max(self.passages, key=lambda p: fit(role, p)))

    def _deal_definitions(self, role: RoleSpec) -> None:
        hand = self.hands[role.key]
        for passage in sorted(self.passages, key=lambda passage: -fit(role, passage)):
            is_new = passage.defines and all(held.defines not in ("", passage.defines) for held in hand)
            words = passage.words + sum(held.words for held in hand)
            has_room = len(hand) < MAX_DEFINITIONS and words <= DEFINITION_WORDS
            if is_new and has_room and passage.quality >= MIN_QUALITY and not passage.ids & self.taken:
                self._give(role, passage)

    def _borrow_example(self, role: RoleSpec) -> None:
        """Where the unit has no example, take a close one that no other unit will use."""
        if role.cue_words or any(passage.example for passage in self.passages):
            return
        centre = self.rhetoric.centre(self.position)
        for passage in free(self._related(), self.taken):
            if float(passage.vector @ centre) < BORROWED_EXAMPLE_LIKENESS:
                return
            if (
                passage.example in FULL_EXAMPLES
                and passage.quality >= MIN_QUALITY
                and self._may_borrow(passage)
            ):
                self.hands[role.key] = []
                self._give(role, passage)
                return

    def _may_borrow(self, passage: Passage) -> bool:
        home = passage.sentence.unit
        if max(self.rhetoric.passages(home), key=as_example).ids & passage.ids:
            return False
        closest = (position for position in self.rhetoric.units_like(passage.vector) if position != home)
        return next(closest) == self.position

    def _related(self) -> list[Passage]:
        nearest = self.rhetoric.nearest(
            self.rhetoric.centre(self.position), len(self.passages) + BORROWING_POOL
        )
        return [passage for passage in nearest if passage.sentence.unit != self.position]

    def _give(self, role: RoleSpec, passage: Passage) -> None:
        self.hands.setdefault(role.key, []).append(passage)
        self.taken |= passage.ids


def hand_for(brief: Brief) -> list[Passage]:
    """What the speaking role quotes in its turn, in reading order. Never empty."""
    role, rhetoric = brief.role, rhetoric_of(brief.reading)
    panel = {member.key: member for member in (*brief.panel.roles, role)}.values()
    deal = Deal(rhetoric, brief.unit.position, panel)
    hand = deal.hands[role.key]
    summarisers = {member.name for member in panel if member.move == SUMMARIZE}
    if role.move == SUMMARIZE:
        heard = {id_ for said in brief.history if said.role in summarisers for id_ in said.cited}
        unsaid = free(deal.passages, heard)
        if free(hand, heard) != hand and len(unsaid) >= MIN_SUMMARY:
            hand = summary_of(unsaid, role, deal.taken)
    else:
        heard = {id_ for said in brief.history if said.role not in summarisers for id_ in said.cited}
        hand = free(hand, heard) or [deal.spare(role, heard) or hand[0]]
    return sorted(hand, key=rhetoric.order)


def summary_of(passages: Iterable[Passage], role: RoleSpec, heard: Set[str]) -> list[Passage]:
    """Three to five central passages, best first; fewer only where the rest is debris."""

    def worth(passage: Passage) -> float:
        return fit(role, passage) * (REPEAT_SHARE if passage.ids & heard else 1) if passage.quality else 0

    best, *others = most_central(passages, MAX_SUMMARY, worth)
    lines = [best]
    for passage in others:
        has_room = (
            len(lines) < MIN_SUMMARY or passage.words + sum(line.words for line in lines) <= SUMMARY_WORDS
        )
        if has_room and worth(passage) >= GOOD_ENOUGH * worth(best):
            lines.append(passage)
    return lines


def free(passages: Iterable[Passage], used: Set[str]) -> list[Passage]:
    return [passage for passage in passages if not passage.ids & used]
