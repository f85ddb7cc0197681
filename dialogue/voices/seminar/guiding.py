"""A role takes up what another has left: as a second view, as the student's guide, or for a new panel."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue.voices.brief import Brief
from dialogue.voices.quoting.answers import SHORT_ANSWER_WORDS
from dialogue.voices.quoting.deal import MIN_QUALITY, REAL_MATCH, free
from dialogue.voices.quoting.draft import MAX_TITLE_WORDS, shortened
from dialogue.voices.quoting.fit import fit
from dialogue.voices.quoting.moves import MOVES
from dialogue.voices.quoting.related import MIN_LIKENESS_ELSEWHERE, bearing, related_to
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction, one_line
from dialogue.voices.speech import Speech
from documents.rhetoric import Passage, gist

CLOSEST, AFIELD_POOL = 6, 40
NAMED_UNITS, RECALLED_UNITS = 5, 2


def second_view(brief: Brief) -> Worked:
    """Add to the reply that ends the history, by this role's own move."""
    draft = SeminarDraft(brief)
    first = next((said for said in reversed(brief.history) if said.role), None)
    name, cited = (first.role, first.cited) if first else ("", ())
    passages = draft.passages_of(cited)
    steps = (
        _next_step(draft, anchor, heard, within=anchor.sentence.unit)
        for heard in (brief.heard, set(cited))
        for anchor in passages
    )
    passage = next(filter(None, steps), None)
    if passage:
        draft.say("second.open", role=name)
        _make_move(draft, passage)
    else:
        draft.say("second.spent" if passages else "second.uncovered", role=name)
        draft.say(f"second.task_{brief.role.move}" if passages else "second.ask_again")
    return draft.worked(direction("second_view", role=one_line(name)), direction(f"move_{brief.role.move}"))


def guide(
    brief: Brief, *, advised_by: str = "", advice: Speech | None = None, returning: bool = False
) -> Worked:
    """The role in focus takes over. `advised_by` is the name of the guide before it, if there was one."""
    draft = SeminarDraft(brief)
    draft.say("guide.back" if returning else "guide.open", unit=draft.place(brief.unit.position))
    advised = draft.passages_of(citation.sentence for citation in advice.citations) if advice else []
    told = ""
    if advice and advised_by:
        told = direction("guide_advised", role=one_line(advised_by), words=one_line(advice.text))
        words = shortened(advised[0].sentence.text, MAX_TITLE_WORDS) if advised else ""
        draft.say("guide.advised" if words else "guide.after", role=advised_by, words=words)
    heard = brief.heard | {id_ for passage in advised for id_ in passage.ids}
    _step(draft, _last_cited(draft, brief.role.name if returning else ""), heard)
    worked = draft.worked(
        direction("guide_back" if returning else "guide"), told, direction(f"move_{brief.role.move}")
    )
    return replace(worked, found=(*worked.found, *(passage.sentence for passage in advised[:1])))


def deeper(brief: Brief) -> Worked:
    """The guide's next step, on from what was last quoted."""
    draft = SeminarDraft(brief)
    _step(draft, _last_cited(draft, ""), brief.heard, lead="guide.deeper")
    return draft.worked(direction("deeper"), direction(f"move_{brief.role.move}"))


def _step(draft: SeminarDraft, anchor: Passage, heard: set[str], lead: str = "") -> None:
    """Follow the thread in this unit, then the rest of the unit, then the thread through the reading."""
    position = draft.brief.unit.position
    unheard = free(draft.rhetoric.passages(position), heard)
    rest = [passage for passage in unheard if passage.quality >= MIN_QUALITY and not passage.asks]
    passage = _next_step(draft, anchor, heard, within=position)
    if passage is None and rest:
        passage = max(rest, key=lambda passage: fit(draft.brief.role, passage))
        lead = lead and "guide.wider"
    passage = passage or _next_step(draft, anchor, heard) or _further_afield(draft, heard)
    if passage is None:
        draft.say("guide.spent")
        draft.quote(max(draft.rhetoric.passages(draft.brief.unit.position), key=gist))
        draft.say("guide.spent_close")
        return
    if lead:
        draft.say(lead)
    _make_move(draft, passage)


def _further_afield(draft: SeminarDraft, heard: set[str]) -> Passage | None:
    centre = draft.rhetoric.centre(draft.brief.unit.position)
    alike = free(draft.rhetoric.nearest(centre, AFIELD_POOL, MIN_LIKENESS_ELSEWHERE), heard)
    usable = [passage for passage in alike if passage.quality >= MIN_QUALITY and not passage.asks]
    return max(usable[:CLOSEST], key=lambda passage: fit(draft.brief.role, passage), default=None)


def _last_cited(draft: SeminarDraft, role: str) -> Passage:
    """What was last quoted in this unit, by the role if one is named; or else the unit's heart."""
    position = draft.brief.unit.position
    here = [said for said in reversed(draft.brief.history) if said.unit == position and said.cited]
    cited = next((said.cited for said in here if role in ("", said.role)), ())
    return max(draft.passages_of(cited) or draft.rhetoric.passages(position), key=gist)


def _next_step(
    draft: SeminarDraft, anchor: Passage, heard: set[str], within: int | None = None
) -> Passage | None:
    """Of the unheard passages that bear on the anchor, the one that best suits the role's move."""
    rhetoric, role = draft.rhetoric, draft.brief.role
    related = [p for p in free(related_to(rhetoric, anchor), heard) if within in (None, p.sentence.unit)]
    related = [passage for passage in related if not passage.asks][:CLOSEST]

    def worth(passage: Passage) -> float:
        return min(fit(role, passage), 2 * REAL_MATCH) * bearing(rhetoric, anchor, passage)

    return max(related, key=worth, default=None)


def _make_move(draft: SeminarDraft, passage: Passage) -> None:
    move = draft.brief.role.move
    has_material = {"challenge": True, "exemplify": passage.example, "contrast": passage.contrast}
    if has_material.get(move) or (move == "explain" and passage.defines):
        MOVES[move](draft, [passage])
        return
    draft.say("step.reason" if "reasons" in passage.signals else "step.plain")
    draft.quote(passage)
    # A short sentence usually opens a point, and the next one makes it.
    if passage.words < SHORT_ANSWER_WORDS and (following := draft.rhetoric.after(passage)):
        draft.quote_sentences(each for each in following.sentences if each.id not in draft.brief.heard)
    draft.close(f"step.{move}", term=draft.term_of(passage))


def handover(brief: Brief, question: str, covered: Sequence[int]) -> Worked:
    """A new panel's opening. It rests on the reading alone, so it holds none of the old roles' arguments."""
    draft = SeminarDraft(replace(brief, history=()))
    place = {"number": str(brief.unit.position + 1), "unit": draft.place(brief.unit.position)}
    titles = list(dict.fromkeys(draft.place(position) for position in covered))
    ground = draft.listing(titles[-NAMED_UNITS:])
    draft.say("handover.open", panel=brief.panel.name)
    draft.say("handover.place", **place)
    if covered:
        draft.say("handover.latest" if len(titles) > NAMED_UNITS else "handover.ground", titles=ground)
        lines = (max(draft.rhetoric.passages(position), key=gist) for position in covered[-RECALLED_UNITS:])
        draft.quote(*lines, located=False)
    draft.say("handover.question" if question else "handover.close", question=one_line(question))
    return draft.worked(
        direction("handover", **place),
        direction("handover_ground", titles=ground) if covered else "",
        direction("handover_question", question=one_line(question)) if question else "",
    )
