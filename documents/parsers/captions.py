"""A recording's captions, in WebVTT or SubRip, as the paragraphs of a transcript."""

import html
import io
import re
from pathlib import Path

import webvtt

from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document
from documents.parsers.lines import count_words, ends_sentence

PAUSE_MS = 2000
USUAL_WORDS, MOST_WORDS = 100, 200  # of a paragraph. Automatic captions end no sentence
POSITIONING = re.compile(r"\{\\[^{}]*\}")
NEW_SPEAKER = re.compile(r"(?:>>|-) *")


def parse_captions(path: Path) -> Document:
    text = decode(path.read_bytes()).strip()
    paragraphs: list[list[str]] = []
    voice, ended, last, words = "", 0, "", 0
    for cue in webvtt.from_buffer(
        io.StringIO(text), format="vtt" if text.startswith("WEBVTT") else "srt"
    ).captions:
        for line in filter(None, map(str.strip, POSITIONING.sub("", html.unescape(cue.text)).splitlines())):
            if line == last:  # Rolling captions show each line twice.
                continue
            turn, is_new_voice = NEW_SPEAKER.match(line), bool(cue.voice) and cue.voice != voice
            is_rest = cue.start_time.in_milliseconds() - ended >= PAUSE_MS or words >= USUAL_WORDS
            if (
                not paragraphs
                or turn
                or is_new_voice
                or (is_rest and ends_sentence(last))
                or words >= MOST_WORDS
            ):
                paragraphs.append([f"{cue.voice}:"] if is_new_voice else [])
                words = 0
            paragraphs[-1].append(line[turn.end() :] if turn else line)
            voice, ended, last = cue.voice or voice, cue.end_time.in_milliseconds(), line
            words += count_words(line)
    return Document(
        "captions", "", tuple(Block(BlockKind.PARAGRAPH, " ".join(lines)) for lines in paragraphs)
    )
