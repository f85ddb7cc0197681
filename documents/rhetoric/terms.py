"""Find a reading's key terms with no tagger.

A term is a run of uncommon words that recurs, and that often stands whole after a determiner or a
preposition, as a noun phrase does. It is key to a unit that uses it more than the others do.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from documents.rhetoric.lexicon import Lexicon
from documents.text import UnitText

Key = tuple[str, ...]

TOKEN = re.compile(r"\w+(?:[-'’]\w+)*|[^\w\s]")
MAX_TERM_WORDS = 4
MIN_WORD_LETTERS = 3
MIN_USES = 2
MIN_NOUN_SHARE = 0.25
# A lone word that the reading neither defines nor puts in a heading has to be used this widely.
MIN_WORD_USES, MIN_WORD_SPREAD = 5, 2
FULL_WORD_LETTERS = 8  # longer words are more often terms of art
PHRASE_BONUS, DEFINED_BONUS, HEADING_BONUS, TITLE_BONUS = 1.6, 1.8, 1.3, 1.6


class Vocabulary:
    def __init__(self, units: Sequence[UnitText], lexicon: Lexicon, defined: Iterable[str]) -> None:
        self.lexicon = lexicon
        self._spellings: dict[Key, Counter[str]] = defaultdict(Counter)
        self._folded: dict[str, str] = {}
        self._inner_words: Counter[str] = Counter()  # as written, where they do not open a sentence
        self._defined = {self.key(term): term for term in defined}
        tokens = [[TOKEN.findall(s.text) for s in unit.sentences if s.is_prose] for unit in units]
        for sentence in (sentence for unit in tokens for sentence in unit):
            self._learn(sentence)
        self._candidates = self._spellings.keys() | self._defined.keys()
        self._first_words = {key[0] for key in self._candidates}
        uses = [Counter(key for sentence in unit for key in set(self._keys_in(sentence))) for unit in tokens]
        self._total = Counter(key for used in uses for key in used.elements())
        self._spread = Counter(key for used in uses for key in used)
        headings = {heading for unit in units for heading in unit.heading_path}
        self._in_headings = {key for heading in headings for key in self._keys_in(TOKEN.findall(heading))}
        self._candidates = {key for key in self._total if self._is_term(key)}
        self._uses = [Counter({key: used[key] for key in used.keys() & self._candidates}) for used in uses]

    def key(self, term: str) -> Key:
        """The same for a term's singular and plural, in any case."""
        return tuple(self._fold(token) for token in TOKEN.findall(term))

    def key_terms(self, unit: UnitText) -> list[str]:
        """The unit's terms, most telling first, no two with a word in common."""
        in_title = {
            key for heading in unit.heading_path[-1:] for key in self._keys_in(TOKEN.findall(heading))
        }
        weights = {
            key: self._weight(key, count) * (TITLE_BONUS if key in in_title else 1)
            for key, count in self._uses[unit.position].items()
            if count >= MIN_USES or key in in_title or (key in self._defined and len(key) > 1)
        }
        chosen: list[Key] = []
        for key in sorted(weights, key=lambda key: (-weights[key], key)):
            if not any(set(key) & set(earlier) - self.lexicon.common for earlier in chosen):
                chosen.append(key)
        return [self._spelling(key) for key in chosen]

    def terms_in(self, text: str, position: int) -> list[str]:
        """The terms that a text uses, those most telling for the unit first."""
        used = self._uses[position]
        keys = dict.fromkeys(self._keys_in(TOKEN.findall(text), longest_only=True))
        return [self._spelling(key) for key in sorted(keys, key=lambda key: -self._weight(key, used[key]))]

    def uses(self, term: str) -> list[int]:
        """How many sentences of each unit use a term."""
        key = self.key(term)
        return [used[key] for used in self._uses]

    def mentions(self, text: str) -> bool:
        """Whether the reading uses any word of the text."""
        return any(
            self._inner_words[form] for word in TOKEN.findall(text) for form in (word.lower(), word.title())
        )

    def uncapitalised(self, words: str) -> str:
        """The words without a capital that they only have from opening a sentence."""
        first, *rest = TOKEN.findall(words) or [""]
        is_name = self._inner_words[first] > self._inner_words[first.lower()] or any(map(str.istitle, rest))
        if is_name or not first.istitle() or self.lexicon.capitalises_nouns:
            return words
        return words[0].lower() + words[1:]

    def _fold(self, token: str) -> str:
        if token not in self._folded:
            self._folded[token] = self.lexicon.plural.sub("", token.lower())
        return self._folded[token]

    def _learn(self, tokens: list[str]) -> None:
        """Note each run of uncommon words that follows a determiner, and each such pair round a linker."""
        self._inner_words.update(tokens[1:])
        start = 0
        previous: list[str] = []
        for end, token in enumerate((*tokens, ".")):
            if self._is_content(token):
                continue
            run, before = tokens[start:end], tokens[start - 1].lower() if start else ""
            if len(run) > 1 and before in self.lexicon.singular and self.lexicon.plural.search(run[-1]):
                run = run[:-1]
            is_noun = bool(run) and before in self.lexicon.determiners
            if is_noun:
                self._note(run)
                if previous and before in self.lexicon.linkers:
                    self._note([*previous, before, *run])
            start, previous = end + 1, run if is_noun and run[-1] == tokens[end - 1] else []

    def _note(self, words: list[str]) -> None:
        is_noun = words[-1][0].isupper() or not self.lexicon.capitalises_nouns
        if len(words) <= MAX_TERM_WORDS and is_noun:
            self._spellings[tuple(map(self._fold, words))][" ".join(words)] += 1

    def _is_content(self, token: str) -> bool:
        is_word = len(token) >= MIN_WORD_LETTERS and token.replace("-", "").isalpha()
        return is_word and token.lower() not in self.lexicon.common

    def _keys_in(self, tokens: list[str], *, longest_only: bool = False) -> Iterator[Key]:
        folded = tuple(map(self._fold, tokens))
        reached = 0
        for start, word in enumerate(folded):
            if word not in self._first_words:
                continue
            for end in range(min(start + MAX_TERM_WORDS, len(folded)), start, -1):
                if folded[start:end] in self._candidates and not (longest_only and end <= reached):
                    reached = max(reached, end)
                    yield folded[start:end]

    def _is_term(self, key: Key) -> bool:
        if key in self._defined:
            return True
        spellings, uses = self._spellings[key], self._total[key]
        words = self._spelling(key).split()
        is_name = words[0][0].isupper() and not self.lexicon.capitalises_nouns
        if uses < MIN_USES or (spellings.total() < MIN_NOUN_SHARE * uses and not is_name):
            return False
        if len(key) > 1:
            is_vague = words[0].lower() in self.lexicon.vague and words[1] in self.lexicon.linkers
            return not is_vague and (spellings.total() >= MIN_USES or key in self._in_headings)
        is_widespread = uses >= MIN_WORD_USES and self._spread[key] >= MIN_WORD_SPREAD
        is_vague = any(word in self.lexicon.vague for word in (key[0], words[0].lower()))
        return not is_vague and (
            is_widespread or key in self._in_headings or (is_name and spellings.total() > MIN_USES)
        )

    def _weight(self, key: Key, uses: int) -> float:
        rarity = math.log(1 + len(self._uses) / self._spread[key])
        shape = PHRASE_BONUS if len(key) > 1 else min(1.0, len(key[0]) / FULL_WORD_LETTERS) ** 0.5
        defined = DEFINED_BONUS if key in self._defined else 1
        return math.sqrt(uses * rarity) * shape * defined * (HEADING_BONUS if key in self._in_headings else 1)

    def _spelling(self, key: Key) -> str:
        if key in self._defined:
            return self.uncapitalised(self._defined[key])
        return self._spellings[key].most_common(1)[0][0]
