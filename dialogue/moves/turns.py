"""A turn of the queue: each role's own move, on its share of the unit. It asks only what can be judged."""

from collections.abc import Callable

from dialogue.evidence.shares import MIN_QUALITY, setting_of
from dialogue.moves.move import MoveKind, Phrase, Value
from dialogue.moves.sketch import Sketch
from dialogue.understanding.memo import Point
from documents.retrieval import index_of
from documents.rhetoric import Excerpt

NAMED_TERMS, SUMMARY_TERMS = 3, 2
SETTING_WORDS, SUMMARY_SETTING_WORDS = 110, 170  # what a language model reads for a turn
EXAMPLE_REACH = 3  # how many sentences before an example may hold its point
# A definition is recalled once, in the later unit that uses its term most, if that is far enough on.
RECALL_DISTANCE, RECALL_USES, RECALL_WORDS = 2, 2, 75


def take_turn(sketch: Sketch, share: list[Excerpt]) -> None:
    role, first = sketch.role, share[0]
    sketch.does(MoveKind(role.move), role.move)
    words = SUMMARY_SETTING_WORDS if role.move == MoveKind.SUMMARIZE else SETTING_WORDS
    sketch.context = setting_of(share, sketch.scene.reading.units[first.sentence.unit], words)
    if not any(sentence.is_prose for passage in share for sentence in passage.sentences):
        sketch.does(MoveKind.EXPLAIN, "display")
        sketch.show(_opener(sketch, "explain.display"), first)
    elif first.asks and role.move != MoveKind.SUMMARIZE:
        sketch.show(_opener(sketch, "question.open"), first)
    else:
        MOVES[role.move](sketch, share)
    if index_of(sketch.scene.reading).sets_exercises(sketch.unit):
        sketch.does(sketch.kind, "exercise")
    elif index_of(sketch.scene.reading).is_aside(sketch.unit):
        # Its neighbours are unrelated, and a model would make one argument of them.
        sketch.does(sketch.kind, "explain")
        sketch.context = ()
    if role.closers:
        sketch.close, sketch.question = [], None
        sketch.memo.drop()
        sketch.body.append(Phrase("", _own_values(sketch, sketch.term_of(first)), role.closers))


def _opener(sketch: Sketch, key: str, term: str = "", **values: Value) -> Phrase:
    own = _own_values(sketch, term) if sketch.role.openers else {}
    return Phrase(key, {"term": term, **values, **own}, sketch.role.openers)


def _own_values(sketch: Sketch, term: str) -> dict[str, Value]:
    """What a panel's own openers and closers may name."""
    title = sketch.heading(sketch.unit) or sketch.scene.unit.title
    return {
        "term": term or next(iter(sketch.key_terms(1)), title),
        "unit": title,
        "reading": sketch.scene.reading.title,
    }


def ask_for_it_back(sketch: Sketch, passage: Excerpt) -> None:
    """The check that a passage has landed."""
    sentence, term = passage.sentence, passage.defines
    sketch.needed.add(sentence)
    sketch.open(Point((sentence.id,), sentence.text, term=term))
    sketch.ask(Phrase("explain_mode.check_term" if term else "explain_mode.check", {"term": term}))


def explain(sketch: Sketch, share: list[Excerpt]) -> None:
    first = share[0]
    if terms := tuple(passage.defines for passage in share if passage.defines):
        sketch.does(MoveKind.EXPLAIN, "define", term=" and ".join(terms))
        sketch.show(_opener(sketch, "explain.defined", terms[0], terms=terms), *share)
        ask_for_it_back(sketch, next(passage for passage in share if passage.defines))
        return
    sketch.body.append(
        _opener(sketch, "explain.terms", sketch.term_of(first), terms=sketch.key_terms(NAMED_TERMS))
    )
    if recalled := _definition_to_recall(sketch, first):
        sketch.show("explain.recall", recalled, term=recalled.defines)
    sketch.show("explain.applied" if recalled else "explain.core", first)
    ask_for_it_back(sketch, first)


def _definition_to_recall(sketch: Sketch, passage: Excerpt) -> Excerpt | None:
    for term in sketch.rhetoric.terms_in(passage.sentence):
        definition = sketch.rhetoric.definition(term)
        if (
            not definition
            or definition.quality < MIN_QUALITY
            or definition.words + passage.words > RECALL_WORDS
        ):
            continue
        uses = sketch.rhetoric.vocabulary.uses(term)
        later = range(definition.sentence.unit + RECALL_DISTANCE, len(uses))
        if sketch.unit == max(later, key=uses.__getitem__, default=None) and uses[sketch.unit] >= RECALL_USES:
            return definition
    return None


def challenge(sketch: Sketch, share: list[Excerpt]) -> None:
    passage = share[0]
    # Told to doubt a plain fact, a small model only denies it.
    task = "probe" if passage.defines or not passage.claim else "challenge"
    _lead_with(sketch, task, _opener(sketch, "challenge.open", sketch.term_of(passage)), passage)
    sketch.body.append(weak_point(sketch, passage))


def _lead_with(sketch: Sketch, task: str, opener: Phrase, passage: Excerpt) -> None:
    """In any voice the author's words are quoted, since to test a paraphrase is to test something else."""
    sketch.does(sketch.kind, task, point=" ".join(each.text for each in passage.sentences))
    sketch.show(opener, passage)
    sketch.lead, sketch.body = [*sketch.lead, *sketch.body], []


def weak_point(sketch: Sketch, passage: Excerpt) -> Phrase:
    """Where a claim of this form is open to doubt."""
    claim = None if passage.defines else passage.claim
    if claim is None:
        return Phrase("challenge.plain")
    form = "effect" if claim.form == "causal" and not claim.detail else claim.form
    cue = sketch.rhetoric.vocabulary.uncapitalised(claim.cue)
    return Phrase(f"challenge.{form}", {"cue": cue, "detail": claim.detail})


def summarize(sketch: Sketch, share: list[Excerpt]) -> None:
    sketch.show(_opener(sketch, "summarize.open", "", **summary_subject(sketch)), *share)
    following = sketch.unit + 1
    if following < len(sketch.scene.reading.units) and sketch.heading(following) not in (
        "",
        sketch.heading(sketch.unit),
    ):
        sketch.say("summarize.link_on", title=sketch.heading(following))


def summary_subject(sketch: Sketch) -> dict[str, Value]:
    """The ways to name what a unit's summary is of. A heading will not do if it covers other units too."""
    units, position = sketch.scene.reading.units, sketch.unit
    beside = [unit.heading_path for unit in units[max(0, position - 1) : position + 2]]
    title = sketch.heading(position) if beside.count(units[position].heading_path) == 1 else ""
    return {"title": title, "terms": sketch.key_terms(SUMMARY_TERMS)}


def exemplify(sketch: Sketch, share: list[Excerpt]) -> None:
    passage = share[0]
    # A small model's analogy for an event or a list of facts is beside the point, or in poor taste.
    if passage.example or not any(sketch.rhetoric.passage(each).defines for each in sketch.context):
        sketch.does(MoveKind.EXEMPLIFY, "case")
    if not passage.example:
        sketch.show(_opener(sketch, "exemplify.none", sketch.term_of(passage)), passage)
        return
    is_borrowed = passage.sentence.unit != sketch.unit
    key = "exemplify.elsewhere" if is_borrowed else f"exemplify.{passage.example}"
    sketch.show(_opener(sketch, key, _illustrated_by(sketch, passage)), passage)


def _illustrated_by(sketch: Sketch, example: Excerpt) -> str:
    """The term that an example is an example of. Its own nouns are only the props, so look before it."""
    rhetoric = sketch.rhetoric
    earlier = [
        passage
        for passage in rhetoric.passages(example.sentence.unit)
        if passage.sentence.block == example.sentence.block
        and rhetoric.order(passage) <= rhetoric.order(example)
    ]
    if defined := [passage.defines for passage in earlier[-EXAMPLE_REACH - 1 :] if passage.defines]:
        return defined[-1]
    used = {term for passage in earlier[-2:] for term in rhetoric.terms_in(passage.sentence)}
    return next((term for term in rhetoric.key_terms(example.sentence.unit)[:1] if term in used), "")


def contrast(sketch: Sketch, share: list[Excerpt]) -> None:
    passage = share[0]
    found, term = passage.contrast, sketch.term_of(passage)
    if found is None:
        _lead_with(sketch, "notice", _opener(sketch, "contrast.none", term), passage)
        return
    cue = found.cue.lower()
    key = "contrast.open_mistake" if found.kind == "mistake" else "contrast.open"
    _lead_with(sketch, "contrast", _opener(sketch, key, term, cue=cue), passage)
    if found.kind != "mistake":
        sketch.say(f"contrast.{found.kind}", cue=cue, one=found.one, other=found.other)


MOVES: dict[str, Callable[[Sketch, list[Excerpt]], None]] = {
    "explain": explain,
    "challenge": challenge,
    "summarize": summarize,
    "exemplify": exemplify,
    "contrast": contrast,
}
