"""Say a turn again under a constraint, and keep later turns to it."""

import re
from dataclasses import dataclass, field, replace

from dialogue.listening.requests import STYLES, Constraint
from dialogue.voices.brief import Brief
from dialogue.voices.quoting.deal import MIN_QUALITY, free
from dialogue.voices.quoting.related import related_to
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction, one_line
from dialogue.voices.speech import Part, PartKind, Speech
from documents.parsers.document import BlockKind
from documents.rhetoric import Passage, gist
from documents.text import count_words

# Signs, LaTeX, decimals, percentages and arithmetic. A year or a count is not maths.
MATHS = re.compile(
    r"[=≠≈≤≥±×÷√∑∏∫∂∞∈∉⊂⊆∪∩∀∃^²³]|\\[a-zA-Z]{2,}|\$[^$\s][^$]*[^$\s]\$(?!\d)|\d\.\d|\d ?(?:%|per ?cent)"
    r"|\d ?[+*/<>] ?\d|\b[a-zA-Z]\([a-z](?:, ?[a-z])*\)"
)
SHORT_QUOTES, SHORT_CLOSING_WORDS = 2, 20
PLAIN_WORDS = 25  # a longer sentence is taken in steps
ADDED_WHEN_LONGER = 2


def has_maths(text: str) -> bool:
    return bool(MATHS.search(text))


def directions_for(constraint: Constraint) -> tuple[str, ...]:
    return tuple(direction(style) for style in STYLES if getattr(constraint, style))


@dataclass
class _Point:
    """Quotes, and the words that bring them in."""

    frame: Part | None
    quotes: list[Part] = field(default_factory=list)


def constrained(speech: Speech, constraint: Constraint) -> Speech:
    """A quoting turn trimmed to a standing constraint. It keeps one quote at least; a model's words stay."""
    if any(part.kind not in (PartKind.PROSE, PartKind.QUOTE) for part in speech.parts):
        return speech
    points, closing = _points(speech)
    kept = points
    if constraint.no_maths:
        kept = [replace(p, quotes=[quote for quote in p.quotes if not has_maths(quote.text)]) for p in kept]
        kept = [point for point in kept if point.quotes] or points
    if constraint.shorter:
        kept = [replace(point, quotes=_first_of(point.quotes)) for point in kept[:1]]
    elif constraint.simpler:
        kept = [replace(point, quotes=_plainest(point.quotes)) for point in kept]
    parts = [part for point in kept for part in (point.frame, *point.quotes) if part]
    if closing and points:
        # A closing question is about the last quote, and makes no sense without it.
        is_long = constraint.shorter and count_words(closing.text) > SHORT_CLOSING_WORDS
        closing = None if is_long or points[-1].quotes[-1] not in parts else closing
    return Speech((*parts, closing) if closing else tuple(parts))


def _points(speech: Speech) -> tuple[list[_Point], Part | None]:
    points: list[_Point] = []
    frame = None
    for part in speech.parts:
        if part.kind == PartKind.PROSE:
            frame = replace(part, text=f"{frame.text} {part.text}") if frame else part
            continue
        if frame or not points:
            points.append(_Point(frame))
        points[-1].quotes.append(part)
        frame = None
    return points, frame


def _first_of(quotes: list[Part]) -> list[Part]:
    introduces = quotes[:SHORT_QUOTES][-1].text.endswith(":")
    return quotes[: SHORT_QUOTES + introduces]


def _plainest(quotes: list[Part]) -> list[Part]:
    """Of a run of separate lines, those that are easy to read."""
    plain = [quote for quote in quotes if count_words(quote.text) <= PLAIN_WORDS]
    return plain if len(plain) >= SHORT_QUOTES else quotes


def redo(brief: Brief, last: Speech, constraint: Constraint) -> Worked:
    """The last turn again, from the sentences that it cited and their neighbours."""
    draft = SeminarDraft(brief)
    # After an acknowledgement that quotes nothing, the student still means the turn before it.
    cited = [citation.sentence for citation in last.citations] or list(brief.last_cited)
    passages = draft.passages_of(cited)
    if not passages:
        draft.say("redo.onward")
        return draft.worked(direction("redo_nothing"), *directions_for(constraint))
    if constraint.no_maths and not (passages := _in_words(draft, passages)):
        draft.say("redo.only_maths")
        return draft.worked(direction("redo", words=one_line(last.text)), *directions_for(constraint))
    if constraint.shorter:
        _shorter(draft, passages)
    elif constraint.simpler:
        _simpler(draft, passages, constraint)
    elif constraint.longer:
        _longer(draft, passages, constraint)
    elif {id_ for passage in passages for id_ in passage.ids} >= set(cited):
        draft.say("redo.had_no_maths")
        return draft.worked(direction("redo_nothing"), *directions_for(constraint))
    else:
        draft.say("redo.no_maths")
        draft.quote(*passages)
    return draft.worked(direction("redo", words=one_line(last.text)), *directions_for(constraint))


def _is_allowed(passage: Passage, constraint: Constraint) -> bool:
    is_maths = any(each.kind == BlockKind.FORMULA or has_maths(each.text) for each in passage.sentences)
    return not (constraint.no_maths and is_maths)


def _in_words(draft: SeminarDraft, passages: list[Passage]) -> list[Passage]:
    """Those with no maths; failing that, the nearest thing that the same unit says in words."""
    rule, main = Constraint(no_maths=True), passages[0]
    nearby = [p for p in related_to(draft.rhetoric, main) if p.sentence.unit == main.sentence.unit]
    return [p for p in passages if _is_allowed(p, rule)] or [p for p in nearby if _is_allowed(p, rule)][:1]


def _shorter(draft: SeminarDraft, passages: list[Passage]) -> None:
    draft.say("redo.shorter")
    draft.quote(
        max(passages, key=lambda passage: gist(passage) / max(passage.words, PLAIN_WORDS)), located=False
    )


def _simpler(draft: SeminarDraft, passages: list[Passage], constraint: Constraint) -> None:
    rhetoric = draft.rhetoric
    main = max(passages, key=gist)
    draft.say("redo.simpler")
    draft.quote(main, located=False)
    draft.say_steps(main.sentence)
    aids = [("clarify.term", rhetoric.definition(term)) for term in rhetoric.terms_in(main.sentence)]
    after = rhetoric.after(main)
    aids.append(("clarify.example", after if after and after.example else None))
    for key, aid in aids:
        is_usable = aid and aid.quality >= MIN_QUALITY and _is_allowed(aid, constraint)
        if aid and is_usable and aid.sentence.id not in draft.quoted:
            draft.say(key, term=aid.defines)
            draft.quote(aid)
            return


def _longer(draft: SeminarDraft, passages: list[Passage], constraint: Constraint) -> None:
    main, said = max(passages, key=gist), {id_ for passage in passages for id_ in passage.ids}
    nearby = [
        p for p in free(related_to(draft.rhetoric, main), said) if p.sentence.unit == main.sentence.unit
    ]
    added = [passage for passage in nearby if _is_allowed(passage, constraint)][:ADDED_WHEN_LONGER]
    draft.say("redo.longer" if added else "redo.no_more")
    draft.quote(*sorted([*passages, *added], key=draft.rhetoric.order))
