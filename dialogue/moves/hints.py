"""Hints, each closer than the last. Code words them, so none can give the answer away."""

from collections import Counter
from string import ascii_uppercase

from dialogue.evidence.overlap import Overlap
from dialogue.moves.move import MoveKind, Phrase
from dialogue.moves.sketch import Sketch
from dialogue.understanding.memo import Point
from documents.retrieval.words import WORD, holds_phrase
from documents.text import Sentence, shortened

GAPS = 3
LANDMARK_WORDS = 6
TWO_WAYS = 2


def most_for(point: Point) -> int:
    """There is no use in saying where a sentence is if it has just been shown."""
    return 2 if point.hidden else 1


def give_hint(sketch: Sketch, point: Point) -> None:
    sketch.does(MoveKind.HINT)
    sketch.memo.hints += 1
    sentence = sketch.passage(point.evidence[0]).sentence
    if sketch.memo.hints < most_for(point):
        _say_where(sketch, point, sentence)
    elif len(point.options) > TWO_WAYS:
        rivals = [option for option in point.options if option != point.right]
        rival = min(rivals, key=lambda option: option in sketch.memo.said)
        sketch.say("hint.two_left")
        sketch.close += [line for option, line in lettered(point).items() if option in (point.right, rival)]
    else:
        gaps = sketch.memo.gaps = _gaps_in(sketch, sentence, point)
        gapped = WORD.sub(lambda word: f"{word[0][0]}____" if word[0] in gaps else word[0], sentence.text)
        sketch.say("hint.gaps")
        sketch.end("hint.gapped", sentence=gapped)


def lettered(point: Point) -> dict[str, Phrase]:
    pairs = zip(ascii_uppercase, point.options, strict=False)
    return {option: Phrase("option", {"letter": letter, "option": option}) for letter, option in pairs}


def _say_where(sketch: Sketch, point: Point, sentence: Sentence) -> None:
    sentences = sketch.scene.reading.units[sentence.unit].sentences
    before = [other for other in sentences[: sentences.index(sentence)] if other.is_prose][-1:]
    landmark = shortened(before[0].text, LANDMARK_WORDS) if before else ""
    gives_away = point.right and holds_phrase(landmark, point.right, sketch.scene.reading.language)
    key = "hint.in_part" if gives_away else "hint.after" if before else "hint.at_start"
    sketch.say(key, title=sketch.place(sentence.unit), start=landmark)
    sketch.end("hint.try_again")


def _gaps_in(sketch: Sketch, sentence: Sentence, point: Point) -> tuple[str, ...]:
    """In their order: the answer's words that the student has yet to say and its unit dwells on."""
    stems = Overlap(sketch.scene.reading.language).stems
    unsaid = stems(sentence.text) - stems(f"{sketch.memo.asked} {sketch.memo.said}")
    wanted = unsaid & stems(point.answer) or unsaid or stems(sentence.text)
    uses = Counter(
        stem for each in sketch.scene.reading.units[sentence.unit].sentences for stem in stems(each.text)
    )
    words = {stem: word for word in WORD.findall(sentence.text) for stem in stems(word) & wanted}
    vague = sketch.rhetoric.lexicon.common | sketch.rhetoric.lexicon.vague
    words = {stem: word for stem, word in words.items() if word.lower() not in vague} or words
    telling = sorted(words, key=lambda stem: uses[stem] * len(words[stem]), reverse=True)
    chosen = [stem for stem in telling if not stem.isdigit()][:GAPS]
    return tuple(word for stem, word in words.items() if stem in chosen)
