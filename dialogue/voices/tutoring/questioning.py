"""The socratic and quiz modes: a question, two hints, and only then the answer."""

import re
from collections import Counter
from string import ascii_uppercase

from assessment.writing.drafts import Kind
from dialogue.voices.quoting.draft import shortened
from dialogue.voices.tutoring import points
from dialogue.voices.tutoring.comparing import Comparison, Verdict
from dialogue.voices.tutoring.memo import Outcome, Point
from dialogue.voices.tutoring.script import Script
from documents.retrieval.words import WORD
from documents.text import Sentence

HINTS = 2
GAPS = 3
LANDMARK_WORDS = 6
TWO_WAYS = 2
KINDS = {"socratic": (Kind.SHORT_ANSWER,), "quiz": (Kind.MULTIPLE_CHOICE, Kind.SHORT_ANSWER)}
LETTER = re.compile(r"\W*(?:option |it['’]?s |i think )?([a-h])(?:\W*$|[.):,] )", re.IGNORECASE)


def begin(script: Script) -> None:
    mode, miss = script.tutorial.mode, points.next_miss(script)
    point = points.as_asked(script, miss) if miss else points.next_question(script, KINDS[mode])
    if not point:
        script.run_out()
        return
    script.take_up(point)
    if miss and not miss.was_right:
        script.add_closing(script.word(f"{mode}.missed", response=script.echo(miss.response)))
    elif mode == "socratic":
        script.add_closing(script.word("socratic.find", title=script.place(script.unit)))
    script.pose(point.question, *_lettered(script, point))


def proceed(script: Script, point: Point) -> None:
    if script.memo.step >= HINTS:
        script.step = "answer"
        script.say("hint.answer_is", right=point.right.rstrip("."))
        script.say("hint.answer")
        script.show(point)
        script.settle(point, Outcome.UNSETTLED)
        return
    script.step = "hint"
    script.memo.step += 1
    if script.memo.step == 1:
        _say_where(script, point)
    else:
        _narrow_down(script, point)


def respond(script: Script, point: Point) -> None:
    chosen = option_chosen(script, point)
    comparison = _judge(script, point, chosen)
    if comparison.verdict == Verdict.RIGHT:
        script.step = "feedback"
        script.say("hint.right_helped" if script.memo.step else "hint.right")
        script.show(point)
        script.settle(point, Outcome.HELPED if script.memo.step else Outcome.ALONE)
        if script.tutorial.mode == "quiz":
            begin(script)
        return
    if chosen:
        script.say("hint.wrong_option", option=script.echo(chosen))
        script.memo.said += f" {chosen}"
    elif comparison.verdict == Verdict.OFF and not point.options and (term := script.term_mistaken()):
        script.say("feedback.mistaken", term=term)
    else:
        # What is missing is not named, since that would be the answer.
        covered, clause = script.named(comparison.covered), script.echo(comparison.reversed)
        is_vague = comparison.verdict == Verdict.PARTLY and not covered
        key = "near" if is_vague else comparison.verdict.name.lower()
        script.say(f"hint.{key}", covered=covered, clause=clause, words=script.echo(script.request.message))
    proceed(script, point)


def option_chosen(script: Script, point: Point) -> str:
    """The option that the message names, by its letter or its words."""
    message, comparer = script.request.message, script.comparer
    if letter := LETTER.match(message):
        return dict(zip(ascii_uppercase, point.options, strict=False)).get(letter[1].upper(), "")
    named = [option for option in point.options if comparer.holds(message, option)]
    used = comparer.stems(message)
    named = named or [option for option in point.options if used and used <= comparer.stems(option)]
    longest = max(named, key=len, default="")
    return longest if all(comparer.holds(longest, option) for option in named) else ""


def _judge(script: Script, point: Point, chosen: str) -> Comparison:
    if chosen:
        return Comparison(Verdict.RIGHT if chosen == point.right else Verdict.OFF)
    comparison, gaps = script.weigh(point), script.memo.gaps
    fills_gaps = gaps and all(script.comparer.holds(script.request.message, gap) for gap in gaps)
    return Comparison(Verdict.RIGHT) if fills_gaps and comparison.verdict != Verdict.REVERSED else comparison


def _lettered(script: Script, point: Point) -> list[str]:
    lettered = zip(ascii_uppercase, point.options, strict=False)
    return [script.word("option", letter=letter, option=option) for letter, option in lettered]


def _say_where(script: Script, point: Point) -> None:
    sentence = script.passage(point.evidence[0]).sentence
    sentences = script.brief.reading.units[sentence.unit].sentences
    before = [other for other in sentences[: sentences.index(sentence)] if other.is_prose][-1:]
    landmark = shortened(before[0].text, LANDMARK_WORDS) if before else ""
    if point.right and script.comparer.holds(landmark, point.right):
        script.say("hint.in_part", title=script.place(sentence.unit))
    else:
        script.say(
            "hint.after" if before else "hint.at_start", title=script.place(sentence.unit), start=landmark
        )
    script.add_closing(script.word("hint.try_again"))


def _narrow_down(script: Script, point: Point) -> None:
    if len(point.options) > TWO_WAYS:
        rivals = [option for option in point.options if option != point.right]
        rival = min(rivals, key=lambda option: option in script.memo.said)
        left = [
            line
            for line, option in zip(_lettered(script, point), point.options, strict=False)
            if option in (point.right, rival)
        ]
        script.say("hint.two_left")
        script.add_closing(*left)
        return
    sentence = script.passage(point.evidence[0]).sentence
    text, gaps = sentence.text, _gaps_in(script, sentence, point)
    script.memo.gaps = gaps
    gapped = WORD.sub(
        lambda word: script.word("gap", letter=word[0][0]) if word[0] in gaps else word[0], text
    )
    script.say("hint.gaps")
    script.add_closing(script.word("hint.gapped", sentence=gapped))


def _gaps_in(script: Script, sentence: Sentence, point: Point) -> tuple[str, ...]:
    """Words of the answer that the student has yet to say, those that its unit dwells on first."""
    comparer = script.comparer
    unsaid = comparer.stems(sentence.text) - comparer.stems(f"{point.question} {script.memo.said}")
    wanted = unsaid & comparer.stems(point.answer) or unsaid or comparer.stems(sentence.text)
    uses = Counter(
        stem
        for other in script.brief.reading.units[sentence.unit].sentences
        for stem in comparer.stems(other.text)
    )
    words = {stem: word for word in WORD.findall(sentence.text) for stem in comparer.stems(word) & wanted}
    telling = sorted(words, key=lambda stem: uses[stem] * len(words[stem]), reverse=True)
    return tuple(words[stem] for stem in telling if not stem.isdigit())[:GAPS]
