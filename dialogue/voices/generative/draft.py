"""A model's answer as it arrives: what may be streamed now, and the checked speech so far."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from dialogue.voices.brief import Brief
from dialogue.voices.generative.claims import claim_in
from dialogue.voices.generative.cues import cue
from dialogue.voices.generative.editing import Editor
from dialogue.voices.generative.evidence import Evidence
from dialogue.voices.generative.prompt import Prompt
from dialogue.voices.generative.sentences import FINISHED, sentences_of, take_sentences, words_of
from dialogue.voices.prompts import load_templates
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.text import Sentence

OPENING_WORDS = 6  # a sentence is held back until it shows whether it is a name, a leak or a repeat
UNSETTLED_WORDS = 2  # the last words may yet turn out to be a label, or gain the stop that follows one
SHORTEST_REPEAT_WORDS = 3
SAME_SENTENCE_OVERLAP = 0.75
SHORTEST_ECHO_WORDS = 6
MOST_REPEATS = 3
# A small model may copy out the passage, glossing each sentence, until its tokens run out.
MOST_GLOSSED = 2
DECLINING_SENTENCES = 3  # past these, a refusal has become a retelling of the passage
ANALOGY_OPENING_WORDS = 3
PARAGRAPH_BREAK = "\n\n"
SHOWN_WORD = re.compile(r"\s*(?:[\u3000-\u9fff]|[^\s\u3000-\u9fff]+)")
UNFINISHED_MARK = re.compile(
    r"[\[【][^\[\]【】]{0,40}$|<[/|]?\w{0,14}\|?$|\((?:[Ss]|see |pp?\b)[\w ,.;–-]{0,12}$|\($"
)
OPEN_QUOTATION = re.compile(r"""(?<!\S)["“„«'‘](?:[^"”»'’]|['’](?=\w))*$|^\s*>.*""")


@dataclass(frozen=True)
class _Line:
    """One sentence that may be shown."""

    text: str
    gap: str  # what stands between it and the one before
    kind: PartKind
    cited: tuple[Sentence, ...]
    quoted: tuple[Sentence, ...]


@dataclass(frozen=True)
class _Page:
    """What the finished sentences came to."""

    lines: tuple[_Line, ...] = ()
    gap: str = ""
    in_analogy: bool = False
    repeats: int = 0
    closed: bool = False


class Draft:
    def __init__(self, prompt: Prompt, brief: Brief) -> None:
        self._directions = " ".join(words_of(" ".join(prompt.directions)))
        self._evidence = Evidence(prompt, brief)
        self._editor = Editor(brief, self._evidence)
        # Only in English can a refusal be told from an answer.
        self._must_decline = not prompt.covered and brief.language.startswith("en")
        self._refusal = Part(PartKind.PROSE, load_templates(prompt.version).fill("not_covered"))
        self._has_declined = False
        self._last_turn = brief.history[-1].text if brief.history and not brief.message else ""
        self._own_name = words_of(brief.role.name)
        self._page = _Page()
        self._pending = ""
        self._shown = 0  # words of the pending sentence that have been streamed

    @property
    def is_over(self) -> bool:
        """The model is looping or speaking for someone else: the rest is ignored, so stop reading it."""
        return self._page.closed

    def feed(self, delta: str) -> str:
        """The text to add to the page. The last words come only with `speech`."""
        if self.is_over:
            return ""
        finished, self._pending = take_sentences(self._pending + delta)
        text = ""
        for sentence in finished:
            page = self._with(sentence)
            text += self._unshown(page) or ("…" if self._shown and not self._added(page) else "")
            self._page, self._shown = page, 0
        settled = OPEN_QUOTATION.sub("", UNFINISHED_MARK.sub("", self._pending))
        if len(words_of(settled)) >= OPENING_WORDS and not self._may_repeat(settled):
            text += self._unshown(self._with(settled), keep=UNSETTLED_WORDS)
        if self._must_decline:
            # The refusal is certain. What else may be kept is known only at the end.
            text, self._has_declined = "" if self._has_declined else self._refusal.text, True
        return text

    def speech(self, *, hit_limit: bool = False) -> Speech:
        """Everything so far, checked. `hit_limit`: the tokens ran out, so end at the last full stop."""
        last = UNFINISHED_MARK.sub("", self._pending)
        is_stump = hit_limit and self._page.lines and not FINISHED.search(last)
        lines = list((self._page if is_stump else self._with(last)).lines)
        while (hit_limit or self.is_over) and lines[1:] and lines[-1].text.endswith(":"):
            lines.pop()
        # A small model may open by saying the last turn again. Only a reply has reason to.
        lines = [line for line in lines if not self._was_just_said(line.text)] or lines
        return self._declining(lines) if self._must_decline else Speech(self._parts(lines))

    def _was_just_said(self, text: str) -> bool:
        return len(words_of(text)) >= SHORTEST_ECHO_WORDS and text in self._last_turn

    def _declining(self, lines: list[_Line]) -> Speech:
        """The question is beyond the reading, so after our refusal only what the reading supports is kept."""
        kept = [line for line in lines if not cue("decline").search(line.text) and self._sources(line)]
        return Speech((self._refusal, *self._parts([replace(line, gap=PARAGRAPH_BREAK) for line in kept])))

    def _parts(self, lines: list[_Line]) -> tuple[Part, ...]:
        return tuple(self._part(paragraph) for paragraph in _paragraphs(lines))

    def _added(self, page: _Page) -> _Line | None:
        return page.lines[-1] if len(page.lines) > len(self._page.lines) else None

    def _unshown(self, page: _Page, *, keep: int = 0) -> str:
        line = self._added(page)
        words = SHOWN_WORD.findall(line.gap + line.text)[self._shown : -keep or None] if line else []
        self._shown += len(words)
        return "".join(words)

    def _with(self, sentence: str) -> _Page:
        """The page as it would be with one more sentence."""
        page = self._page
        if page.closed:
            return page
        gap_after = _gap(sentence)
        mark = cue("analogy_mark").match(sentence)
        body = sentence[mark.end() :] if mark else sentence
        in_analogy = page.in_analogy or bool(mark) or self._begins_analogy(body)
        edited = self._editor.edit(body, own_story=in_analogy)
        if edited.speaker and edited.speaker not in self._editor.own_names and page.lines:
            return replace(page, closed=True)

        skipped = replace(page, gap=max(page.gap, gap_after, key=lambda gap: gap.count("\n")))
        if not words_of(re.sub(r"^\d+[.)]$", "", edited.text)):
            # A mark or a label on a line of its own belongs to its neighbour.
            return replace(skipped, lines=_citing(page.lines, edited.cited), in_analogy=in_analogy)
        if self._is_repeat(edited.text):
            return replace(skipped, repeats=page.repeats + 1, closed=page.repeats + 1 >= MOST_REPEATS)
        if self._must_decline and len(page.lines) >= DECLINING_SENTENCES:
            return replace(page, closed=True)
        if self._is_copied(edited.text) and self._glossed(page) >= MOST_GLOSSED:
            return replace(page, closed=True)
        if edited.speaker in ("student", "user") or self._is_leak(body, edited.text):
            return skipped

        kind = PartKind.ANALOGY if in_analogy else PartKind.MARKDOWN
        gap = "" if not page.lines else page.gap if kind == page.lines[-1].kind else PARAGRAPH_BREAK
        line = _Line(edited.text, gap, kind, tuple(edited.cited), tuple(edited.quoted))
        goes_on = gap_after != PARAGRAPH_BREAK or edited.text.endswith(":")
        return replace(page, lines=(*page.lines, line), gap=gap_after, in_analogy=in_analogy and goes_on)

    def _begins_analogy(self, text: str) -> bool:
        found = cue("analogy").search(text)
        if not found:
            return False
        # The author may have an "imagine" too, so it is the words after it that tell whose this is.
        opening = [found[0], *words_of(text[found.end() :])[:ANALOGY_OPENING_WORDS]]
        return not self._evidence.quoted(" ".join(opening))

    def _is_leak(self, written: str, text: str) -> bool:
        found = cue("leak").search(written)
        if found and not self._evidence.quoted(found[0]):
            return True
        words = words_of(text)
        if words in (["you", "are", *self._own_name], ["you", "are", "the", *self._own_name]):
            return True
        return len(words) >= SHORTEST_ECHO_WORDS and " ".join(words) in self._directions

    def _is_copied(self, text: str) -> bool:
        is_bare = text[:1].isalpha() and len(words_of(text)) >= SHORTEST_ECHO_WORDS
        return is_bare and bool(self._evidence.quoted(text))

    def _glossed(self, page: _Page) -> int:
        copied = [self._is_copied(line.text) for line in page.lines]
        return sum(first and not second for first, second in pairwise(copied))

    def _is_repeat(self, text: str) -> bool:
        words = _plain_words(text)
        if len(words) < SHORTEST_REPEAT_WORDS:
            return any(line.text == text for line in self._page.lines[-1:])
        return any(_restates(set(words), set(_plain_words(line.text))) for line in self._page.lines)

    def _may_repeat(self, opening: str) -> bool:
        whole_words = " ".join(_plain_words(opening)[:-1])
        earlier = (" ".join(_plain_words(line.text)) for line in self._page.lines)
        return whole_words in self._directions or any(text.startswith(whole_words) for text in earlier)

    def _part(self, lines: list[_Line]) -> Part:
        text = lines[0].text + "".join(line.gap + line.text for line in lines[1:])
        sources = dict.fromkeys(source for line in lines for source in self._sources(line))
        return Part(lines[0].kind, text, tuple(map(Citation.of, sources)))

    def _sources(self, line: _Line) -> list[Sentence]:
        if line.quoted:
            return list(line.quoted)
        statement = " ".join(sentences_of(line.text))
        claim = claim_in(statement) if line.kind == PartKind.MARKDOWN else ""
        return self._evidence.support(claim or statement, line.cited, search=bool(claim))


def _gap(sentence: str) -> str:
    space = sentence[len(sentence.rstrip()) :]
    return PARAGRAPH_BREAK if space.count("\n") > 1 else space.lstrip(" ") or space[:1]


def _citing(lines: tuple[_Line, ...], cited: list[Sentence]) -> tuple[_Line, ...]:
    return (*lines[:-1], replace(lines[-1], cited=(*lines[-1].cited, *cited))) if lines else lines


def _plain_words(text: str) -> list[str]:
    return words_of(" ".join(sentences_of(text)) or text)


def _restates(words: set[str], earlier: set[str]) -> bool:
    """One new word can reverse a sentence, so a repeat has none."""
    return words <= earlier and len(words) >= SAME_SENTENCE_OVERLAP * len(earlier)


def _paragraphs(lines: list[_Line]) -> list[list[_Line]]:
    paragraphs: list[list[_Line]] = []
    for line in lines:
        if not paragraphs or line.gap == PARAGRAPH_BREAK:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs
