"""Keep what is quoted to the way that the student likes to be answered."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace

from dialogue.moves.move import Line, Quotation
from dialogue.understanding.requests import Constraint
from documents.parsers.document import BlockKind
from documents.text import Sentence, count_words

# Signs, LaTeX, decimals, percentages and arithmetic. A year or a count is not maths.
MATHS = re.compile(
    r"[=≠≈≤≥±×÷√∑∏∫∂∞∈∉⊂⊆∪∩∀∃^²³]|\\[a-zA-Z]{2,}|\$[^$\s][^$]*[^$\s]\$(?!\d)|\d\.\d|\d ?(?:%|per ?cent)"
    r"|\d ?[+*/<>] ?\d|\b[a-zA-Z]\([a-z](?:, ?[a-z])*\)"
)
SHORT_QUOTES = 2
PLAIN_WORDS = 25


def has_maths(sentence: Sentence) -> bool:
    return sentence.kind == BlockKind.FORMULA or bool(MATHS.search(sentence.text))


def trimmed(body: Sequence[Line], constraint: Constraint, needed: Set[Sentence]) -> tuple[Line, ...]:
    """One quotation at least is kept, and so is every `needed` sentence."""
    lines: list[Line] = []
    has_quoted = False
    for line in body:
        if not isinstance(line, Quotation):
            lines.append(line)
            continue
        wanted = () if constraint.shorter and has_quoted else _wanted(line.sentences, constraint, needed)
        if kept := tuple(each for each in line.sentences if each in wanted or each in needed):
            lines.append(replace(line, sentences=kept))
            has_quoted = True
    return tuple(lines if has_quoted else body)


def _wanted(
    sentences: Sequence[Sentence], constraint: Constraint, needed: Set[Sentence]
) -> Sequence[Sentence]:
    if constraint.no_maths:
        sentences = [sentence for sentence in sentences if not has_maths(sentence)]
    if constraint.shorter and sentences:
        sentences = sentences[next((at for at, each in enumerate(sentences) if each in needed), 0) :]
        introduces = sentences[:SHORT_QUOTES][-1].text.endswith(":")
        return sentences[: SHORT_QUOTES + introduces]
    plain = [sentence for sentence in sentences if count_words(sentence.text) <= PLAIN_WORDS]
    return plain if constraint.simpler and len(plain) >= SHORT_QUOTES else sentences
