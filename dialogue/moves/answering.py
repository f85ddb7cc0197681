"""Answer a question with the passage that settles it, or say that the reading does not."""

from dialogue.evidence.evidence import Evidence, Finding
from dialogue.evidence.fit import FULL_EXAMPLES
from dialogue.evidence.shares import MIN_QUALITY
from dialogue.moves import follow_ups
from dialogue.moves.move import MoveKind
from dialogue.moves.record import Record
from dialogue.moves.sketch import Sketch, echo
from documents.retrieval.search import are_together
from documents.retrieval.words import holds_phrase
from documents.text import shortened

SUGGESTED_TERMS = 2
LANDMARK_WORDS = 6


def answer(sketch: Sketch, evidence: Evidence, record: Record) -> None:
    found = [finding for finding in evidence.findings if finding.covered is not False]
    if not found:
        _decline(sketch, evidence.findings[0])
        return
    if record.is_excerpt and not any(each.unit in record.units for one in found for each in one.sentences):
        sketch.say("beyond_excerpt", title=sketch.place(found[0].sentences[0].unit))
        return
    if len(evidence.findings) == 1:
        _answer_one(sketch, found[0])
        return
    sketch.does(MoveKind.ANSWER, "answer", *(finding.question for finding in found))
    for finding in found:
        sketch.needed.add(finding.best)
        if all(sentence.id in sketch.quoted for sentence in finding.sentences):
            sketch.say("broad.same", question=echo(finding.question.text))
        sketch.show("broad.part", *finding.sentences, question=echo(finding.question.text))
    if missing := tuple(echo(each.question.text) for each in evidence.findings if each.covered is False):
        sketch.end("broad.missing", questions=missing)


def _answer_one(sketch: Sketch, finding: Finding) -> None:
    cue, question = sketch.cue, finding.question
    if question.is_place:
        sketch.does(MoveKind.SUMMARIZE, "summarize")
        title = "" if question.page else sketch.place(finding.sentences[0].unit)
        sketch.show(
            "summary.place", *finding.sentences, located=False, title=title, page=str(question.page or "")
        )
        return
    passages = [sketch.rhetoric.passage(sentence) for sentence in finding.sentences]
    has_example = any(each.example in FULL_EXAMPLES for each in passages)
    is_of_a_term = question.term or sketch.rhetoric.passage(finding.best).defines
    if cue.intent == "example_request" and is_of_a_term and not has_example:
        follow_ups.illustrate(sketch, Evidence(tuple(passages), sketch.rhetoric.passage(finding.best)))
        return
    supposes = bool(cue.work and cue.work.kind == "what_if")
    sketch.does(MoveKind.ANSWER, "suppose" if supposes or question.is_own_case else "answer", question)
    terms, language = (each.defines for each in passages), sketch.scene.reading.language
    defined = next((term for term in terms if holds_phrase(term, question.term, language)), "")
    key = (
        "what_if.open"
        if supposes
        else "answer.defined"
        if defined
        else "answer.found"
        if finding.covered
        else "answer.nearest"
    )
    show_passage(sketch, key, finding, term=defined)
    if supposes:
        sketch.end("what_if.cannot")


def show_passage(sketch: Sketch, key: str, finding: Finding, term: str = "") -> None:
    """Sentences from two places would read as one argument if nothing stood between them."""
    is_list = bool(finding.question.count and finding.covered)
    sketch.needed.update(finding.sentences if is_list else [finding.best])
    runs = [[finding.sentences[0]]]
    for sentence in finding.sentences[1:]:
        if is_list or are_together(runs[-1][-1], sentence):
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    sketch.show(key, *runs[0], term=term)
    for run in runs[1:]:
        sketch.show("answer.also", *run)


def _decline(sketch: Sketch, finding: Finding) -> None:
    sketch.does(MoveKind.DECLINE)
    sketch.covered = False
    if finding.question.is_place:
        sketch.say("answer.no_place")
    elif finding.is_near:
        passages = [sketch.rhetoric.passage(each) for each in (finding.best, *finding.sentences)]
        sketch.show("answer.closest", max(passages, key=lambda each: each.quality >= MIN_QUALITY))
    else:
        sketch.say("answer.uncovered")
        sketch.say("answer.instead", terms=sketch.key_terms(SUGGESTED_TERMS))


def nudge(sketch: Sketch, evidence: Evidence) -> None:
    """Help with something that no tutor has asked. It says where to look, and works nothing out."""
    found = next((finding for finding in evidence.findings if finding.covered is not False), None)
    if not found:
        follow_ups.clarify(sketch, evidence)
        return
    sketch.does(MoveKind.HINT)
    start = shortened(found.best.text, LANDMARK_WORDS)
    sketch.say("hint.where", title=sketch.place(found.best.unit), start=start)
    sketch.end("hint.first_step")
