"""Find the sentences of a paragraph."""

import re
from collections.abc import Iterator
from itertools import pairwise

from syntok.segmenter import segment
from syntok.tokenizer import Tokenizer

TOKENIZER = Tokenizer(emit_hyphen_or_underscore_sep=True, replace_not_contraction=False)


def split_sentences(text: str) -> list[str]:
    """Exact slices of the text, which between them hold all of it but the spaces."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    spans = []
    for start, end in pairwise([0, *_starts(text), len(text)]):
        part = text[start:end]
        if part.strip():
            spans.append((end - len(part.lstrip()), start + len(part.rstrip())))
    return spans


def _starts(text: str) -> Iterator[int]:
    for tokens in list(segment(TOKENIZER.tokenize(text)))[1:]:
        if re.match(r"\s", text[tokens[0].offset - 1]):
            yield tokens[0].offset
