"""Find the sentences of a paragraph: syntok's, with the cases mended that readings are full of."""

import re
from collections.abc import Iterator
from itertools import pairwise

from syntok.segmenter import segment
from syntok.tokenizer import Tokenizer

TOKENIZER = Tokenizer(emit_hyphen_or_underscore_sep=True, replace_not_contraction=False)
# syntok's time grows with the square of a run of brackets or dots, so it is given a window at a time.
WINDOW = 3000
CONTEXT = 12  # characters before a cut that can forbid it

MAY_END = re.compile(r"[.!?;…].", re.DOTALL)
# A note mark after the full stop hides the end of the sentence: "works.[1] Then", "works.12 Then".
NOTE_MARK = re.compile(
    r"(?<=[^\W\d_]{3})[.!?][”’\"]?(?:\[[\d,–\- ]{1,20}\]|\d{1,3}(?:[,–]\d{1,3})*|[⁰¹²³⁴-⁹]+)\s+(?=\w)"
)
# The full stops of Chinese, Japanese, Arabic, Urdu and the Indic scripts.
OTHER_STOPS = re.compile(r"[。！？؟۔।॥]+[”’」』）]*\s*")
# A semicolon is a question mark only in Greek. German ordinals end in a full stop.
NO_END = re.compile(r"(?:[^\u0370-\u03ff];|\b(?:[AaIi]m|[Dd]e[mnrs]|[VvZz][ou]m) \d{1,2}\.)\s+$")


def split_sentences(text: str) -> list[str]:
    """Exact slices of the text, which between them hold all of it but the spaces."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    starts = {
        *(start for start in _syntok_starts(text) if _is_plausible(text, start)),
        *(mark.end() for mark in NOTE_MARK.finditer(text) if text[mark.end()].isupper()),
        *(stop.end() for stop in OTHER_STOPS.finditer(text)),
    }
    spans = []
    for start, end in pairwise([0, *sorted(starts), len(text)]):
        part = text[start:end]
        if part.strip():
            spans.append((end - len(part.lstrip()), start + len(part.rstrip())))
    return spans


def _syntok_starts(text: str) -> Iterator[int]:
    offset = 0
    while MAY_END.search(text, offset):
        sentences = list(segment(TOKENIZER.tokenize(text[offset : offset + WINDOW])))
        starts = [offset + tokens[0].offset for tokens in sentences[1:]]
        if offset + WINDOW >= len(text):
            yield from starts
            return
        # The window's last cut may rest on half a word, so the next window looks at it again.
        yield from starts[:-1]
        offset = starts[-2] if len(starts) > 1 else offset + WINDOW // 2


def _is_plausible(text: str, start: int) -> bool:
    return text[start - 1].isspace() and not NO_END.search(text, max(start - CONTEXT, 0), start)
