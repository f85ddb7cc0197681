"""Words broken at line ends or holed by unmapped glyphs, mended from the document's own vocabulary."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import pairwise

from documents.parsers.pdf.glyphs import SOFT_HYPHEN, STAND_IN, UNMAPPED
from documents.parsers.pdf.wordlists import listed

LINE_BREAK = "\r"  # within a table's cell
STEM = 4  # letters after a break that must match a word seen elsewhere
MIN_VOTES = 0.25  # share of a glyph's words that must make sense with one ligature
HYPHENATING = 0.25  # share of provable breaks that split a word, in a document that splits words at all
SIGN_SHARE = 0.005  # of all words
PUNCTUATION = "\"'‘’“”«»()[]{}.,;:!?—–"

CONJUNCTIONS = frozenset(listed("conjunctions"))
JOINED_STARTS, JOINED_ENDS = frozenset(listed("joined_starts")), frozenset(listed("joined_ends"))
HYPHENATED_STARTS, HYPHENATED_ENDS = (
    frozenset(listed("hyphenated_starts")),
    frozenset(listed("hyphenated_ends")),
)
LIGATURE_STEMS = [tuple(re.split(r"[\[\]]", stem)) for stem in listed("ligature_stems")]
LIGATURES = list(dict.fromkeys(ligature for _, ligature, _ in LIGATURE_STEMS))

BROKEN_END = re.compile(r"-\n\S+")
LAST_PART = re.compile(r"([^\W\d_]+)-$")
FIRST_PART = re.compile(r"[^\W\d_]+")
HOLED_WORD = re.compile(rf"([^\W\d_]*)({STAND_IN})([^\W\d_]*)")
SIGN_IN_WORD = re.compile(
    r"(?<![^\s(“‘\"-])([A-Za-z]*+)([!#$%&*+<=>?@\[\\\]^_{|}~\d¡-¿ÞßÐðþ])([a-z]++)(?![\]}>_])"
)
COMMONEST_LIGATURE = "fi"
OPEN_ADDRESS = re.compile(r"(?:https?:|www\.)\S*[/_=?&#~:]$|(?:https?:\S*|www)\.$")
ADDRESS_REST = re.compile(r"[a-z\d/]\S*[/._=]\w|(?:html?|org|com|pdf|py)\b")
UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


class Speller:
    def __init__(self, lines: list[str]) -> None:
        """`lines` are all the printed lines, in reading order."""
        breaks = [(line, after) for line, after in pairwise(lines) if line.endswith("-")]
        text = "\n".join(lines)
        tokens = Counter(BROKEN_END.sub("\0", text).lower().split())
        self._words: Counter[str] = Counter()
        for token, count in tokens.items():
            self._words[token.strip(PUNCTUATION)] += count
        self._sorted = sorted(self._words)
        compounds = [word.split("-") for word in self._words if "-" in word]
        self._pairs = Counter(pair for parts in compounds for pair in pairwise(parts))
        self._parts = {part for parts in compounds for part in parts}
        proofs = [self._proof(*parts) for line, after in breaks if (parts := _broken_word(line, after))]
        split, compound = proofs.count(False), proofs.count(True)
        self._splits_words = split >= HYPHENATING * (split + compound)
        closing = sum(self._words[word] for word in listed("closed_compound_signs"))
        self._closes_compounds = closing > SIGN_SHARE * self._words.total()
        self._ligatures = self._infer_ligatures(tokens)
        self._signs = self._infer_signs(text)

    def mend(self, text: str) -> str:
        if self._signs:
            text = SIGN_IN_WORD.sub(lambda word: word[1] + self._signs.get(word[2], word[2]) + word[3], text)
        return text.translate(self._ligatures) if self._ligatures and not text.isascii() else text

    def join(self, text: str, line: str) -> str:
        """The text so far with the next line added."""
        end = text[-1:]
        if end == SOFT_HYPHEN:
            return text[:-1] + line
        if end == "-" and (parts := _broken_word(text, line)):
            if parts[1] in CONJUNCTIONS and self._proof(*parts) is None and line[len(parts[1]) :][:1] == " ":
                return f"{text} {line}"
            return text + line if self._keeps_hyphen(*parts) else text[:-1] + line
        if end in "-–—/" and text[-2:-1] not in " ":
            return text + line
        if (
            end in "/_=?&#~:."
            and OPEN_ADDRESS.search(text[text.rfind(" ") + 1 :])
            and ADDRESS_REST.match(line)
        ):
            return text + line
        if end > "\u0e00" and UNSPACED_SCRIPT.match(end) and UNSPACED_SCRIPT.match(line):
            return text + line
        return f"{text} {line}"

    def _proof(self, start: str, end: str) -> bool | None:
        """Whether the document spells this word with a hyphen elsewhere, or None where it never spells it."""
        start, end = start.lower(), end.lower()
        whole, hyphenated = self._words[start + end], self._pairs[start, end]
        if whole or hyphenated:
            return hyphenated > whole
        return False if len(start + end) > 2 * STEM - 2 and self._begins_a_word(start + end[:STEM]) else None

    def _keeps_hyphen(self, start: str, end: str) -> bool:
        if (proof := self._proof(start, end)) is not None:
            return proof
        if end[0].isupper() != start[-1].isupper() or len(start) == 1:
            return True
        start, end = start.lower(), end.lower()
        if end in JOINED_ENDS or start in JOINED_STARTS:
            return not self._splits_words and end not in JOINED_ENDS
        if start in HYPHENATED_STARTS or end in HYPHENATED_ENDS or not self._splits_words:
            return True
        return self._is_word(start) and self._is_word(end) and not self._closes_compounds

    def _is_word(self, word: str) -> bool:
        return len(word) > 2 and (word in self._words or word in self._parts)

    def _begins_a_word(self, stem: str) -> bool:
        index = bisect_left(self._sorted, stem)
        return index < len(self._sorted) and self._sorted[index].startswith(stem)

    def _infer_ligatures(self, tokens: Counter[str]) -> dict[int, str]:
        """Every word that holds a glyph votes on it, so "di?erent" also mends "Hu?man"."""
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        seen: Counter[str] = Counter()
        for token in tokens:
            if token.isascii() or not UNMAPPED.search(token):
                continue
            for before, glyph, after in HOLED_WORD.findall(token):
                seen[glyph] += 1
                if len(before + after) > 1:
                    votes[glyph].update(self._fitting_ligatures(before, after))
        best = {glyph: counted.most_common(1)[0] for glyph, counted in votes.items() if counted}
        return {
            ord(glyph): letters
            for glyph, (letters, count) in best.items()
            if count >= MIN_VOTES * seen[glyph]
        }

    def _infer_signs(self, text: str) -> dict[str, str]:
        """A font may give a ligature the code of a sign. The document then never spells its letters out."""
        missing = [ligature for ligature in LIGATURES if ligature not in text]
        words: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for before, sign, after in SIGN_IN_WORD.findall(text) if COMMONEST_LIGATURE in missing else ():
            words[sign].add((before.lower(), after))
        signs = {}
        for sign, own in words.items():
            votes = Counter(
                each for word in own for each in self._fitting_ligatures(*word) if each in missing
            )
            for letters, count in votes.most_common(1):
                if count >= MIN_VOTES * len(own) and (count > 1 or len(own) > 1):
                    signs[sign] = letters
        return signs

    def _fitting_ligatures(self, before: str, after: str) -> set[str]:
        known = {ligature for ligature in LIGATURES if before + ligature + after in self._words}
        return known | {
            ligature
            for head, ligature, tail in LIGATURE_STEMS
            if before.endswith(head) and after.startswith(tail)
        }


def _broken_word(text: str, line: str) -> tuple[str, str] | None:
    start, end = LAST_PART.search(text[-40:]), FIRST_PART.match(line)
    return (start[1], end[0]) if start and end else None
