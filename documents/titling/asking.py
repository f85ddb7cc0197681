"""What the model is shown of a unit, and which of its answers will do."""

import re
from contextlib import aclosing
from pathlib import Path

import yaml
from django.conf.locale import LANG_INFO
from langdetect import LangDetectException, detect

from documents.parsers.cleaning import clean_line
from documents.parsers.sections import key
from documents.text import ReadingText, UnitText, count_words
from inference.chat import Message, Model
from inference.encoder import Vectors, load_encoder, normalised
from inference.redaction import redact

PROMPT = yaml.safe_load(Path(__file__).with_name("prompt.yaml").read_text(encoding="utf-8"))
SHOWN_WORDS = 80  # the built-in model reads about 30 tokens a second
SHOWN_CHARACTERS = 900
BUILT_IN_TOKENS = 40
PROVIDER_TOKENS = 200  # a reasoning model thinks first
MIN_WORDS, MAX_WORDS = 2, 8
MIN_COSINE = 0.3
STEM = 6  # letters
BORROWED_SHARE = 0.66
WRAPPING = re.compile(r"""^(?:(?:heading|title)\b[^:]{0,30}:|[\s#*"“„«])+|[\s*"”“».。:]+$""", re.I)
MARKUP = re.compile(r"[<>‹{}\[\]`*|@\\]|://|www\.")


def messages_for(unit: UnitText, language: str, *, redacted: bool) -> list[Message]:
    passage = _central_text(unit)
    passage = (redact(passage) if redacted else passage)[:SHOWN_CHARACTERS].replace("<", "‹")
    name = LANG_INFO.get(language, {}).get("name", PROMPT["unnamed_language"])
    return [
        Message(role="system", content=PROMPT["system"]),
        Message(role="user", content=PROMPT["user"].format(passage=passage, language=name)),
    ]


async def ask(model: Model, messages: list[Message]) -> str:
    """The answer's first line; nothing if the tokens ran out within it."""
    answer, limit = "", BUILT_IN_TOKENS if model.is_built_in else PROVIDER_TOKENS
    async with aclosing(model.write(messages, max_tokens=limit)) as pieces:
        async for piece in pieces:
            answer += piece
    line, is_ended, _ = answer.lstrip().partition("\n")
    return line if is_ended or not model.hit_limit else ""


def topic_in(answer: str, unit: UnitText, reading: ReadingText) -> str:
    """The answer without its quotation marks and the like, or nothing if it is no title for this unit."""
    topic = WRAPPING.sub("", clean_line(answer))
    is_fit = (
        MIN_WORDS <= count_words(topic) <= MAX_WORDS
        and not MARKUP.search(topic)
        and key(topic) not in map(key, (reading.title, *unit.heading_path))
        and _is_in_language(topic, unit, reading.language)
        and load_encoder(reading.encoder).encode([topic])[0] @ _centre(unit) >= MIN_COSINE
    )
    return topic if is_fit else ""


def _centre(unit: UnitText) -> Vectors:
    return normalised(unit.vectors.mean(axis=0))


def _central_text(unit: UnitText) -> str:
    """The sentences nearest to the unit's centre, in reading order."""
    cosines = unit.vectors @ _centre(unit)
    rows = [row for row, sentence in enumerate(unit.sentences) if sentence.is_prose]
    chosen: list[int] = []
    words = 0
    for row in sorted(rows or range(len(unit.sentences)), key=lambda row: -cosines[row]):
        length = count_words(unit.sentences[row].text)
        if not chosen or words + length <= SHOWN_WORDS:
            chosen.append(row)
            words += length
    return " ".join(unit.sentences[row].text for row in sorted(chosen))


def _is_in_language(topic: str, unit: UnitText, language: str) -> bool:
    """A few words often mislead the detector, so a title in the unit's own words passes too.

    Not an English one: texts in other languages quote English terms, and a small model seizes on them.
    """
    try:
        detected = detect(topic.lower()).partition("-")[0]
    except LangDetectException:
        detected = ""
    if detected == language:
        return True
    if (language and detected == "en") or (topic.isascii() and not _is_mostly_latin(unit.text)):
        return False
    own, stems = ({word[:STEM] for word in key(text).split()} for text in (unit.text, topic))
    return len(stems & own) >= BORROWED_SHARE * len(stems)


def _is_mostly_latin(text: str) -> bool:
    letters = list(filter(str.isalpha, key(text)))
    return 2 * sum(map(str.isascii, letters)) >= len(letters)
