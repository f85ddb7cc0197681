"""A mode's turn being written, with the memory that it updates."""

from collections.abc import Sequence

from dialogue.voices.brief import Brief
from dialogue.voices.phrases import cue_in
from dialogue.voices.quoting.draft import Draft, shortened
from dialogue.voices.quoting.request import Request
from dialogue.voices.speech import Part, PartKind
from dialogue.voices.tutoring.comparing import Comparer, Comparison, Verdict
from dialogue.voices.tutoring.lesson import Lesson
from dialogue.voices.tutoring.memo import MEMO, Memo, Outcome, Point
from dialogue.voices.tutoring.tutorial import Stage, Tutorial
from documents.retrieval import index_of
from documents.rhetoric import Passage
from inference.encoder import load_encoder

NAMED_PHRASES = 2
ECHO_WORDS = 25
NEAREST, SAME_IDEA = 3, 0.45  # the sentences, and the cosine, within which an answer is to another question
REMEMBERED_CHARACTERS = 2000
HINTING_MODES = ("socratic", "quiz")


class Script(Draft):
    def __init__(self, brief: Brief, tutorial: Tutorial) -> None:
        super().__init__(brief)
        self.tutorial, self.request = tutorial, Request(brief)
        self.comparer = Comparer(brief.reading.language)
        self.memo: Memo = MEMO.validate_python(tutorial.memo)
        self.unit = self.about = brief.unit.position
        self.has_moved = brief.moved or (tutorial.stage != Stage.OPENING and self.memo.unit != self.unit)
        self.left_open = self.memo.point  # as the turn begins, whichever mode took it up
        self.step = ""
        self.spent = False
        self.opening: tuple[Part, ...] = ()
        self.question: list[Part] = []

    # Speaking

    def ask(self, key: str, **values: str) -> None:
        self.pose(self.word(key, **values))

    def pose(self, question: str, *more: str) -> None:
        """End the turn with a question, which no model rewords."""
        self.memo.asked = question
        self.add_closing(question, *more)

    def add_closing(self, *lines: str) -> None:
        self.question += [Part(PartKind.PROSE, line) for line in lines if line]

    def say_apart(self, key: str, **values: str) -> None:
        """In a paragraph of its own."""
        self.parts.append(Part(PartKind.PROSE, self.word(key, **values)))

    def show(self, point: Point) -> None:
        """Quote a point's evidence."""
        passages = sorted(map(self.passage, point.evidence), key=self.rhetoric.order)
        self.quote(*passages, located=False)

    def named(self, phrases: Sequence[str]) -> str:
        """The weightiest phrases. Beside a real phrase, a lone word says little."""
        whole = [phrase for phrase in phrases if " " in phrase]
        return self.listing((whole or phrases)[:NAMED_PHRASES])

    def place(self, position: int) -> str:
        return self.title(position) or self.brief.reading.units[position].title

    def echo(self, text: str) -> str:
        return shortened(text, ECHO_WORDS).rstrip(".")

    def give_feedback(self, comparison: Comparison) -> None:
        """Say what their words have and lack. Only for a point whose answer may be shown."""
        covered, missing = self.named(comparison.covered), self.named(comparison.missing)
        if comparison.verdict == Verdict.PARTLY and not covered:
            self.say("feedback.near", missing=missing)
        elif comparison.verdict == Verdict.OFF and (term := self.term_mistaken()):
            self.say("feedback.mistaken", term=term)
        else:
            key = f"feedback.{comparison.verdict.name.lower()}"
            self.say(key, covered=covered, missing=missing, clause=self.echo(comparison.reversed))

    # Listening

    def hears(self, name: str) -> str:
        """The words of the message that match a cue."""
        found = cue_in(self.request.message, name, self.brief.language)
        return found[0] if found else ""

    def term_mistaken(self) -> str:
        """Another term, whose definition is what the message describes."""
        point = self.memo.point
        for sentence, cosine in index_of(self.brief.reading).nearest(self.request.message, NEAREST):
            term = self.rhetoric.passage(sentence).defines
            if point and sentence.id in point.evidence:
                break
            if term and cosine >= SAME_IDEA and not self.comparer.holds(self.request.message, term):
                return term
        return ""

    def compare(self, reference: str, answer: str, given: str = "") -> Comparison:
        return self.comparer.compare(reference, answer, load_encoder(self.brief.reading.encoder), given=given)

    def weigh(self, point: Point) -> Comparison:
        """The message, together with the student's earlier tries at the point."""
        given, message = f"{point.question} {point.term}", self.request.message
        alone = self.compare(point.answer, message, given)
        if alone.verdict == Verdict.REVERSED:
            return alone
        earlier, self.memo.said = self.memo.said, f"{self.memo.said}. {message}"[-REMEMBERED_CHARACTERS:]
        if alone.verdict == Verdict.RIGHT or not earlier:
            return alone
        return self.compare(point.answer, self.memo.said, given)

    # Remembering

    def passage(self, sentence_id: str) -> Passage:
        return self.rhetoric.passage(self.brief.reading.sentences[sentence_id])

    @property
    def used(self) -> list[str]:
        return self.memo.used.setdefault(self.tutorial.mode, [])

    def take_up(self, point: Point) -> None:
        self.drop()
        self.memo.point = point
        self.used.extend(point.evidence)
        self.memo.outcomes.setdefault(point.evidence[0], Outcome.HEARD)
        self.unit = self.passage(point.evidence[0]).sentence.unit
        if not self.parts:
            self.about = self._unit_in_view = self.unit

    def settle(self, point: Point, outcome: Outcome) -> None:
        self.memo.outcomes[point.evidence[0]] = outcome
        self.drop()

    def drop(self) -> None:
        memo = self.memo
        memo.point, memo.step, memo.asked, memo.said, memo.gaps = None, 0, "", "", ()
        memo.objects = False

    def run_out(self) -> None:
        self.add_closing(self.word("spent.excerpt" if self.tutorial.is_excerpt else "spent.reading"))
        self.spent = True
        self.memo.spent.append(self.tutorial.mode)

    @property
    def secret(self) -> Point | None:
        return self.memo.point if self.tutorial.mode in HINTING_MODES else None

    def lesson(self) -> Lesson:
        self.memo.mode, self.memo.unit = self.tutorial.mode, self.unit
        return Lesson(
            opening=self.opening,
            body=tuple(self.parts),
            question=tuple(self.question),
            step=self.step if self.parts else "",
            about=self.about,
            unit=self.unit,
            memo=MEMO.dump_python(self.memo, mode="json"),
            spent=self.spent,
            secret=self.secret,
            language=self.brief.reading.language,
        )
