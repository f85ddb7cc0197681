"""Build a turn's messages: first what a whole class has in common, then the role and the moment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from dialogue.voices.brief import Brief
from dialogue.voices.generative.memory import recall
from dialogue.voices.prompts import PROMPT_VERSION, Templates, as_content, load_templates
from documents.retrieval import Finding, index_of, subject_of
from documents.text import Sentence, UnitText
from inference.chat import Message, estimate_prompt, estimate_tokens
from inference.redaction import redact
from languages.codes import language_name
from roles.spec import OTHER

ANSWER_TOKENS = 500
# What must be left beside a whole reading. It is fixed, or the prefix would change from turn to turn.
ROOM_FOR_A_TURN = 3000
MOST_CHARACTERS_PER_TOKEN = 8
# The estimate of tokens is made for English; a small vocabulary spends a third more on German.
WINDOW_SHARE_BEYOND_ENGLISH = 0.75
# An objection or a remark may rightly go beyond the text; it is a question that can be left unanswered.
ASKING_INTENTS = frozenset({"clarification", "depth_request", "example_request", "summary_request"})


@dataclass(frozen=True)
class Prompt:
    messages: tuple[Message, ...]
    labels: dict[str, Sentence]  # every sentence that the model is shown, by its label: "S1"
    directions: tuple[str, ...] = ()  # what the model was told to do, which it must not repeat
    version: str = PROMPT_VERSION
    max_tokens: int = ANSWER_TOKENS
    covered: bool = True  # false when the reading does not cover what the student asked


def build_prompt(
    brief: Brief,
    *,
    context_tokens: int,
    whole_reading: bool = False,
    redacted: bool = False,
    version: str = PROMPT_VERSION,
    instructions: Sequence[str] = (),
    found: Sequence[Sentence] | None = None,
) -> Prompt:
    """What is never cut may not fit `context_tokens`; the chat client then fails, rather than send less.

    With `found`, even an empty one, the model is shown those sentences and the reading is not searched.
    """
    writer = _Writer(brief, load_templates(version), redacted)
    room = _room(brief, context_tokens)
    whole = writer.whole_prefix(room - ROOM_FOR_A_TURN) if whole_reading else ""
    prefix = whole or writer.prefix([brief.unit])
    finding = _search(brief) if found is None else Finding(True, tuple(found))
    covered = finding is None or finding.covered or not _asks(brief)

    role = writer.role()
    passage = writer.passage() if whole else ""
    task = writer.task(covered, instructions)
    ending = [*writer.message(), task]
    room -= estimate_prompt(_messages(prefix, [role, passage, *ending, writer.conversation([" "])]))
    never_cut = estimate_tokens("\n".join(writer.recall(0)))
    bearing = writer.found(finding.sentences, room - never_cut) if finding and finding.covered else ""
    conversation = writer.conversation(writer.recall(room - estimate_tokens(bearing + "\n\n")))

    messages = _messages(prefix, [role, conversation, passage, bearing, *ending])
    labels = {label: sentence for sentence, label in writer.labels.items()}
    directions = (writer.templates.ground_rules, role, "" if brief.offered else task)
    return Prompt(messages, labels, directions, version, covered=covered)


def _room(brief: Brief, context_tokens: int) -> int:
    is_english = all(code[:2] in ("en", "") for code in (brief.language, brief.reading.language))
    return int((context_tokens - ANSWER_TOKENS) * (1 if is_english else WINDOW_SHARE_BEYOND_ENGLISH))


def _messages(prefix: str, sections: Iterable[str]) -> tuple[Message, ...]:
    turn = "\n\n".join(section for section in sections if section)
    return Message(role="system", content=prefix), Message(role="user", content=turn)


def _search(brief: Brief) -> Finding | None:
    if brief.moved or brief.offered or brief.notes:
        return None
    index = index_of(brief.reading)
    if brief.selection:
        return Finding(True, index.ask(brief.selection, near=brief.unit.position).sentences)
    return (
        index.ask(brief.message, near=brief.unit.position)
        if subject_of(brief.message, brief.reading.language)
        else None
    )


def _asks(brief: Brief) -> bool:
    return brief.intent in ASKING_INTENTS or (brief.intent != "objection" and "?" in brief.message)


class _Writer:
    """Writes the sections of one prompt, and labels each sentence as it first appears."""

    def __init__(self, brief: Brief, templates: Templates, redacted: bool) -> None:
        self.brief = brief
        self.templates = templates
        self.redacted = redacted
        self.labels: dict[Sentence, str] = {}

    def content(self, text: str) -> str:
        return as_content(redact(text) if self.redacted else text)

    def prefix(self, units: Sequence[UnitText]) -> str:
        self.labels.clear()
        sentences = "\n\n".join(self._unit(unit) for unit in units)
        return self.templates.prefix(title=self.content(self.brief.reading.title), sentences=sentences)

    def whole_prefix(self, room: int) -> str:
        units = self.brief.reading.units
        if sum(len(unit.text) for unit in units) > room * MOST_CHARACTERS_PER_TOKEN:
            return ""
        prefix = self.prefix(units)
        return prefix if estimate_tokens(prefix) <= room else ""

    def role(self) -> str:
        role = self.brief.role
        lines = [role.system_prompt or role.description, *(f"- {guideline}" for guideline in role.guidelines)]
        name = self.content(" ".join(role.name.split()))
        return self.templates.fill("role", name=name, role=self.content("\n".join(lines).strip()))

    def recall(self, tokens: int) -> list[str]:
        return recall(self.brief, self.templates, self.content, tokens=tokens)

    def conversation(self, lines: Sequence[str]) -> str:
        return self.templates.fill("conversation", lines="\n".join(lines)) if lines else ""

    def passage(self) -> str:
        return self.templates.fill("passage", sentences=self._unit(self.brief.unit))

    def found(self, sentences: Sequence[Sentence], room: int) -> str:
        """As many of the sentences as fit, best first."""
        section = ""
        lines: list[str] = []
        for sentence in sentences:
            known = dict(self.labels)
            line = self._labelled(sentence)
            longer = self.templates.fill("found", sentences="\n".join([*lines, line]))
            if estimate_tokens(longer + "\n\n") <= room:
                section, lines = longer, [*lines, line]
            else:
                self.labels = known
        return section

    def message(self) -> list[str]:
        texts = {"selection": self.brief.selection, "message": self.brief.message, "notes": self.brief.notes}
        return [self.templates.fill(name, text=self.content(text)) for name, text in texts.items() if text]

    def task(self, covered: bool, instructions: Sequence[str]) -> str:
        brief = self.brief
        directions = [self._direction(covered), *map(self.content, instructions)]
        if any(said.role for said in brief.history) and covered:
            directions.append(self.templates.fill("no_repeats"))
        label = next((self.labels[sentence] for sentence in brief.unit.sentences), "S1")
        directions.append(self.templates.fill("closing", language=language_name(brief.language), label=label))
        return "\n".join(directions)

    def _direction(self, covered: bool) -> str:
        brief, phrases = self.brief, self.templates.turn
        if brief.notes:
            return phrases["reword"]
        if brief.offered:
            titles = (self.content(brief.reading.units[position].title) for position in brief.offered)
            return self.templates.fill("offered", titles="\n".join(titles))
        if brief.moved:
            return phrases["moved"]
        if not covered:
            return phrases["uncovered"]
        if brief.message:
            return phrases["intents"].get(brief.intent, phrases["intents"][OTHER])
        return phrases["moves"][brief.role.move]

    def _unit(self, unit: UnitText) -> str:
        blocks = groupby(unit.sentences, key=lambda sentence: sentence.block)
        paragraphs = ("\n".join(map(self._labelled, block)) for _, block in blocks)
        heading = self.templates.fill("heading", title=self.content(unit.title))
        return f"{heading}\n" + "\n\n".join(paragraphs)

    def _labelled(self, sentence: Sentence) -> str:
        label = self.labels.setdefault(sentence, f"S{len(self.labels) + 1}")
        return f"[{label}] {self.content(sentence.text)}"
