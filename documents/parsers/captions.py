"""A recording's captions, in WebVTT or SubRip, as the paragraphs of a transcript."""

import html
import io
import re
from collections.abc import Iterator
from pathlib import Path

import webvtt

from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document
from documents.parsers.lines import count_words, ends_sentence
from documents.parsers.wrapping import Joiner

PAUSE_MS = 2000
USUAL_WORDS, MOST_WORDS = 100, 200  # of a paragraph. Automatic captions end no sentence
# Only the tags that captions have, since SubRip does not escape a "<".
MARKUP = re.compile(
    r"\{\\[^{}]*\}|<\d+:[\d:.]+>|</?(?:[biusc]|em|strong|ruby|rt)(?:\.[^\s<>]*)?>|</?(?:v|lang|font|span)\b[^<>]*>",
    re.IGNORECASE,
)
VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]+)>")
NEW_SPEAKER = re.compile(r"(?:>>|-(?![.,]?\d)) *")


def parse_captions(path: Path) -> Document:
    text = decode(path.read_bytes()).strip()
    paragraphs: list[list[str]] = []
    voice, ended, last, words = "", 0, "", 0
    for cue in webvtt.from_buffer(
        io.StringIO(text), format="vtt" if text.startswith("WEBVTT") else "srt"
    ).captions:
        for speaker, line in _lines(cue.raw_text):
            turn, is_new_voice = NEW_SPEAKER.match(line), bool(speaker) and speaker != voice
            if line == last and not is_new_voice:  # Rolling captions show each line twice.
                continue
            is_rest = cue.start_time.in_milliseconds() - ended >= PAUSE_MS or words >= USUAL_WORDS
            if (
                not paragraphs
                or turn
                or is_new_voice
                or (is_rest and ends_sentence(last))
                or words >= MOST_WORDS
            ):
                paragraphs.append([f"{speaker}:"] if is_new_voice else [])
                words = 0
            paragraphs[-1].append(line[turn.end() :] if turn else line)
            voice, ended, last = speaker or voice, cue.end_time.in_milliseconds(), line
            words += count_words(line)
    said = (Joiner("").join(list(filter(None, lines))) for lines in paragraphs if any(lines))
    return Document("captions", "", tuple(Block(BlockKind.PARAGRAPH, each) for each in said))


def _lines(cue: str) -> Iterator[tuple[str, str]]:
    """Each with its speaker, where the cue names one."""
    parts = ["", *VOICE.split(cue)]
    for speaker, words in zip(parts[::2], parts[1::2], strict=True):
        for line in html.unescape(MARKUP.sub("", words)).splitlines():
            if line.strip():
                yield html.unescape(speaker).strip(), line.strip()
