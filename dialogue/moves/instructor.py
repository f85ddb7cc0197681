"""Pass on the instructor's words, and keep every other move in line with them. Code words all of it."""

from dataclasses import replace

from dialogue.engine.meaning import Act, Verdict
from dialogue.evidence.evidence import Evidence
from dialogue.moves.move import Line, MoveKind, Phrase
from dialogue.moves.sketch import Sketch
from dialogue.understanding.memo import Point
from dialogue.understanding.staff import Goals, Guiding, Remark
from documents.text import count_words

FULL_ANSWER_WORDS = 12


def run_errand(sketch: Sketch) -> None:
    sketch.memo.drop()
    match sketch.scene.staff.errand:
        case Goals(instructions, goals):
            if instructions:
                sketch.say("staff.instructions", text=instructions)
            if goals:
                sketch.end("staff.goals")
                sketch.close += [f"{number}. {goal}" for number, goal in enumerate(goals, 1)]
        case Remark() as remark:
            sketch.show("staff.passage", sketch.scene.reading.sentences[remark.sentence])
            sketch.close.append(_credited(remark))
        case Guiding(pk, sentence, question, model_answer):
            sketch.does(MoveKind.ASK)
            sketch.say("staff.asks")
            sketch.about = sketch.scene.reading.sentences[sentence]
            sketch.open(Point((sentence,), model_answer, question, guiding=pk))
            sketch.ask(question)
        case _:
            sketch.say("social.assent", reading=sketch.scene.reading.title)


def take_answer(sketch: Sketch, point: Point, evidence: Evidence) -> None:
    """To a guiding question. A thin one is followed up once."""
    memo, understanding = sketch.memo, sketch.cue.understanding
    has_answered, verdict = understanding.act == Act.ANSWER, evidence.verdict
    memo.said = f"{memo.said} {understanding.claim}".strip()
    is_full = count_words(memo.said) >= FULL_ANSWER_WORDS and verdict not in (Verdict.WRONG, Verdict.PARTLY)
    if not has_answered or not (memo.step or is_full or verdict == Verdict.RIGHT):
        memo.step += has_answered
        sketch.does(MoveKind.HINT)
        sketch.show("staff.look", sketch.passage(point.evidence[0]), located=False)
        sketch.end("staff.more" if has_answered else "staff.try")
        return
    sketch.does(MoveKind.CONFIRM if verdict == Verdict.RIGHT else MoveKind.REMARK)
    sketch.verdict = verdict if verdict == Verdict.RIGHT else None
    sketch.say("staff.passed_on")
    if point.answer:
        sketch.end("staff.model_answer", text=point.answer)
    memo.drop()


def keep_open(sketch: Sketch) -> None:
    """A guiding question outlasts whatever the student says before answering it."""
    before = sketch.scene.memo
    reminder = Phrase("about.still_open", {"words": before.asked})
    sketch.close = [*(line for line in sketch.close if line not in (sketch.question, reminder)), reminder]
    sketch.memo, sketch.question = replace(before, used=sketch.memo.used), None


def respect(sketch: Sketch, evidence: Evidence) -> None:
    """Nothing is explained, judged or asked on the strength of a sentence that the staff have corrected."""
    if answered := evidence.answered:
        given = Phrase("staff.answered", {"name": answered.by, "text": answered.answer}, is_markdown=True)
        if not sketch.covered:
            sketch.lead, sketch.body, sketch.close, sketch.covered = [], [], [], True
            sketch.does(MoveKind.ANSWER)
        sketch.lead.insert(0, given)
    if not sketch.scene.staff.remarks:
        return
    point, heard = sketch.memo.point, " ".join(said.text for said in sketch.scene.history)
    used = {each.id for each in sketch.move().sentences} | {
        *(point.evidence if point and not point.guiding else ())
    }
    remarks = [remark for remark in sketch.scene.staff.remarks if remark.sentence in used]
    if any(remark.corrects for remark in remarks):
        sketch.task = None
        remarks = [remark for remark in remarks if remark.sentence in sketch.quoted or not sketch.context]
    if any(remark.corrects for remark in remarks):
        if sketch.verdict:
            sketch.lead = [line for line in sketch.lead if not isinstance(line, Phrase)]
            sketch.verdict = Verdict.UNSETTLED
        if not (point and point.guiding):
            sketch.close, sketch.question = [], None
            sketch.memo.drop()
    # In the walk, a note has a turn of its own.
    due = [each for each in remarks if each.corrects or (sketch.cue.message and each.text not in heard)]
    sketch.close[:0] = map(_credited, due)


def _credited(remark: Remark) -> Line:
    key = "staff.correction" if remark.corrects else "staff.note"
    return Phrase(key, {"name": remark.by, "text": remark.text}, is_markdown=True)
