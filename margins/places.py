"""From a selection to the anchors that are stored, and back to the sentences of any version."""

from dataclasses import dataclass
from itertools import dropwhile, islice
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from documents.text import ReadingText, Sentence
from margins.models import Placed

MOST_SENTENCES = 30


@dataclass(frozen=True)
class Span:
    sentences: list[Sentence]
    start: int
    end: int

    @property
    def quote(self) -> str:
        whole = " ".join(sentence.text for sentence in self.sentences)
        return whole[self.start : len(whole) - len(self.sentences[-1].text) + self.end].strip()


def selected(
    text: ReadingText, first: str, last: str, start: int = 0, end: int | None = None
) -> dict[str, Any]:
    """The fields of a `Placed` row. The words are the reading's, never the browser's."""
    ids = list(text.sentences)
    if first not in text.sentences or last not in text.sentences:
        raise ValidationError(_("Select some words of the reading."))
    run = [text.sentences[id_] for id_ in ids[ids.index(first) : ids.index(last) + 1]]
    if len(run) > MOST_SENTENCES:
        raise ValidationError(_("Select at most %(most)d sentences.") % {"most": MOST_SENTENCES})
    if not (body := [sentence for sentence in run if text.anchor_of(sentence) is not None]):
        raise ValidationError(_("Select some words of the text, not only a heading."))
    length = len(body[-1].text)
    span = Span(
        body, start if body[0] is run[0] else 0, min(end or length, length) if body[-1] is run[-1] else length
    )
    span = span if span.start < len(body[0].text) and span.quote else Span(body, 0, length)
    anchors = {"anchor": text.anchor_of(body[0]), "last_anchor": text.anchor_of(body[-1])}
    return {**anchors, "start": span.start, "end": span.end, "quote": span.quote}


def span_of(row: Placed, text: ReadingText) -> Span | None:
    """Whole sentences where their words have changed. None if its first is not in this text."""
    if not (first := text.anchored.get(row.anchor)):
        return None
    sentences, last = [first], text.anchored.get(row.last_anchor, first)
    if last is not first:
        units = text.units[first.unit : last.unit + 1]
        body = (
            each
            for unit in units
            for at, each in zip(unit.anchors, unit.sentences, strict=True)
            if at is not None
        )
        run = list(islice(dropwhile(lambda each: each is not first, body), MOST_SENTENCES))
        sentences = run[: run.index(last) + 1] if last in run else sentences
    span = Span(sentences, row.start, row.end)
    return span if span.quote == row.quote else Span(sentences, 0, len(sentences[-1].text))
