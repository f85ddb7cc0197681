"""What a line of text looks like, whatever format it came from."""

import re

CLOSERS = "\"'”’»)]_*」』"
SENTENCE_ENDS = (".", "!", "?", "…", "。", "！", "？", "؟", "।", "\u037e")
CLAUSE_ENDS = (",", ";", ":", "--", "—", "，", "、", "：", "；")
BULLET = re.compile(r"[-*+–]\s+(?=\S)|[•◦▪■●○‣·\uf0b7]\s*(?=\S)")
ITEM_NUMBER = re.compile(r"(\d{1,3}[.)]|\(\d{1,3}\)|\(?(?:[a-z]|[ivx]{2,4})\)|[a-z]\.)\s+(?=\S)")
CAPTION = re.compile(
    r"(?i:fig\.|figure|figura|table|tabla|tabelle|tableau|abbildung|abb\.|listing|exhibit|рис\.|таблица)"
    r" \d+(?:[.-]\d+)*+[a-z]?(?:[.:]| ?[—–-]) "
)
UNSPACED_SCRIPT = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
CHARACTERS_PER_UNSPACED_WORD = 2
PROSE_WORDS = 25


def ends_sentence(text: str) -> bool:
    return text.rstrip().rstrip(CLOSERS).endswith(SENTENCE_ENDS)


def ends_clause(text: str) -> bool:
    return text.rstrip().rstrip(CLOSERS).endswith(CLAUSE_ENDS)


def count_words(text: str) -> int:
    """Chinese and Japanese put no space between words."""
    return len(text.split()) + len(UNSPACED_SCRIPT.findall(text)) // CHARACTERS_PER_UNSPACED_WORD
