"""Tell what kind of work a message needs, from its words alone. When in doubt, it is plain."""

import re
from dataclasses import dataclass, field, replace

from dialogue.understanding.names import find_names
from dialogue.understanding.wording import Wording, wording_for
from documents.retrieval.request import tidied
from roles.spec import PanelSpec

MAX_ITEMS, MAX_ITEM_WORDS = 6, 6
PAIR = 2
MINUTES_IN_HOUR = 60
STYLES = ("shorter", "longer", "no_maths", "simpler")
CLOSING_MARKS = " ?!.…"


@dataclass(frozen=True)
class Constraint:
    shorter: bool = False
    longer: bool = False
    no_maths: bool = False
    simpler: bool = False
    minutes: int = 0  # 0 for no limit
    only: str = ""  # a part of the reading, in the student's words

    @property
    def touches_plan(self) -> bool:
        return bool(self.minutes or self.only)

    @property
    def touches_turn(self) -> bool:
        return self.shorter or self.longer or self.no_maths or self.simpler

    def __bool__(self) -> bool:
        return self.touches_plan or self.touches_turn


@dataclass(frozen=True)
class Request:
    kind: str = "plain"  # or about, compare, extend, constraint, what_if, goal or view
    items: tuple[str, ...] = ()  # things to compare
    aspect: str = ""  # in what respect to compare them; for about, "student" if it is their own words
    constraint: Constraint = field(default_factory=Constraint)


def merged(older: Constraint, newer: Constraint) -> Constraint:
    """Both, and the newer where they disagree."""
    return Constraint(
        shorter=newer.shorter or (older.shorter and not newer.longer),
        longer=newer.longer or (older.longer and not newer.shorter),
        no_maths=older.no_maths or newer.no_maths,
        simpler=older.simpler or newer.simpler,
        minutes=newer.minutes or older.minutes,
        only=newer.only or older.only,
    )


def read_request(text: str, *, comparing: bool, panel: PanelSpec, language: str = "en") -> Request:
    """A request of any kind may carry a constraint too: "What is a placebo? Keep it short"."""
    wording, text = wording_for(language), tidied(text)
    constraint, is_all = _constraint_in(text, wording)
    if is_all:
        return Request("constraint", constraint=constraint)
    if wording.search("about", wording.without("lead_in", find_names(text, panel, wording).masked)):
        return Request(
            "about", aspect="student" if wording.search("about_student", text) else "", constraint=constraint
        )
    return replace(_Reader(wording).read(text, comparing), constraint=constraint)


def _constraint_in(text: str, wording: Wording) -> tuple[Constraint, bool]:
    """The constraints that the message sets, and whether it says nothing else."""
    constraint, says_more = Constraint(), False
    for clause in wording.split("clause_joint", text):
        bare = wording.without("standing", clause)
        # "No" is a lead-in, but not in "no maths".
        found = _as_constraint(wording.without("polite", bare), wording)
        found = found or _as_constraint(wording.without("lead_in", bare), wording)
        constraint = merged(constraint, found)
        says_more |= not (
            found or wording.whole("courtesy", clause) or not wording.without("lead_in", f"{bare} ")
        )
    return constraint, bool(constraint) and not says_more


def _as_constraint(clause: str, wording: Wording) -> Constraint:
    time, place = wording.whole("minutes", clause), wording.whole("only", clause)
    shorter, longer, no_maths, simpler = (bool(wording.whole(style, clause)) for style in STYLES)
    minutes = _minutes(time, wording) if time else 0
    return Constraint(shorter, longer, no_maths, simpler, minutes, place["only"] if place else "")


def _minutes(match: re.Match[str], wording: Wording) -> int:
    count = match["count"].lower().replace("-", " ")
    number = int(count) if count.isdecimal() else wording.numbers.get(count, 0)
    return wording.parts_of_hour.get(count, number * MINUTES_IN_HOUR) if match["hours"] else number


class _Reader:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording

    def read(self, message: str, comparing: bool) -> Request:
        text = self.wording.without("lead_in", message)
        bare = text.strip(CLOSING_MARKS + "¿¡")
        if self.wording.search("what_if", text):
            return Request("what_if")
        if comparing and (added := self._added(bare)):
            return Request("extend", added)
        if comparison := self._comparison(bare):
            return comparison
        for kind in ("goal", "view"):
            if "?" not in text and self.wording.search(kind, bare):
                return Request(kind)
        return Request()

    def _added(self, text: str) -> tuple[str, ...]:
        match = self.wording.whole("extend", text)
        if not match or self.wording.search("not_an_item", match["items"]):
            return ()
        return self._items(match["items"])

    def _comparison(self, text: str) -> Request | None:
        for cue, fewest in (("compare", PAIR), ("compare_many", PAIR + 1)):
            if match := self.wording.whole(cue, text):
                listed = match["items"] + (match.groupdict().get("rest") or "")
                respect = self.wording.search("aspect", listed)
                listed = listed[: respect.start()] if respect else listed
                items = self._items(listed, fewest=PAIR)
                if len(items) >= fewest:
                    return Request("compare", items, respect["aspect"] if respect else "")
        return None

    def _items(self, listed: str, fewest: int = 1) -> tuple[str, ...]:
        """The things in a list; none unless each is the short name of something."""
        pieces = self.wording.split("item_joint", listed)
        if len(pieces) < fewest:
            pieces = self.wording.split("last_joint", listed)
        items = [self.wording.without("article", piece).strip("\"'“”") for piece in pieces]
        if not all(map(self._is_item, items)):
            return ()
        return tuple({item.lower(): item for item in items}.values())[:MAX_ITEMS]

    def _is_item(self, item: str) -> bool:
        is_name = 0 < len(item.split()) <= MAX_ITEM_WORDS and not re.search(r"[?!]|\. ", item)
        return is_name and not self.wording.whole("vague", item)
