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
PHRASE_BONUS, DEFINED_BONUS, TITLE_BONUS = 1.7, 2.0, 1.6


class Vocabulary:
    def __init__(self, units: Sequence[UnitText], lexicon: Lexicon, defined: Iterable[str]) -> None:
        self.lexicon = lexicon
        self._spellings: dict[Key, Counter[str]] = defaultdict(Counter)
        self._lower_case: set[str] = set()
        self._capitalised: set[str] = set()  # inside a sentence
        self._folded: dict[str, str] = {}
        self._defined = {self.key(term): term for term in defined}
        prose = [[sentence.text for sentence in unit.sentences if sentence.is_prose] for unit in units]
        tokens = [[TOKEN.findall(text) for text in texts] for texts in prose]
        for sentence in (sentence for unit in tokens for sentence in unit):
            self._learn(sentence)
        self._candidates = self._spellings.keys() | self._defined.keys()
        self._first_words = {key[0] for key in self._candidates}
        uses = [Counter(key for sentence in unit for key in self._keys_in(sentence)) for unit in tokens]
        total = Counter(key for used in uses for key in used.elements())
        self._candidates = {key for key in total if self._is_term(key, total[key])}
        self._uses = [Counter({key: used[key] for key in used.keys() & self._candidates}) for used in uses]
        self._spread = Counter(key for used in self._uses for key in used)

    def key(self, term: str) -> Key:
        """The same for a term's singular and plural, in any case."""
        return tuple(self._fold(token) for token in TOKEN.findall(term))

    def key_terms(self, unit: UnitText) -> list[str]:
        """The unit's terms, most telling first, no two with a word in common."""
        in_title = set(self._keys_in(TOKEN.findall(unit.title)))
        used = self._uses[unit.position]
        weights = {
            key: self._weight(key, count) * (TITLE_BONUS if key in in_title else 1)
            for key, count in used.items()
            if count >= MIN_USES or key in self._defined or key in in_title
        }
        chosen: list[Key] = []
        for key in sorted(weights, key=lambda key: (-weights[key], key)):
            if not any(set(key) & set(earlier) for earlier in chosen):
                chosen.append(key)
        return [self._spelling(key) for key in chosen]

    def terms_in(self, text: str, position: int) -> list[str]:
        """The terms that a text uses, those most telling for the unit first."""
        used = self._uses[position]
        keys = dict.fromkeys(self._keys_in(TOKEN.findall(text), longest_only=True))
        return [self._spelling(key) for key in sorted(keys, key=lambda key: -self._weight(key, used[key]))]

    def uses(self, term: str) -> list[int]:
        """How often each unit uses a term."""
        key = self.key(term)
        return [used[key] for used in self._uses]

    def uncapitalised(self, words: str) -> str:
        """The words without a capital that they only have from opening a sentence."""
        first = TOKEN.findall(words)[0] if words.strip() else ""
        is_name = first in self._capitalised and first.lower() not in self._lower_case
        if is_name or first[1:] != first[1:].lower() or not self.lexicon.common:
            return words
        if any(word.istitle() for word in words.split()[1:2]) and first in self._capitalised:
            return words
        return words[0].lower() + words[1:] if words else ""

    def _fold(self, token: str) -> str:
        if token not in self._folded:
            self._folded[token] = self.lexicon.plural.sub("", token.lower())
        return self._folded[token]

    def _learn(self, tokens: list[str]) -> None:
        self._lower_case.update(token for token in tokens if token.islower())
        self._capitalised.update(token for token in tokens[1:] if token.istitle())
        run: list[str] = []
        after_determiner = False
        for token in (*tokens, "."):
            if self._is_content(token):
                run.append(token)
                continue
            if after_determiner and 0 < len(run) < MAX_TERM_WORDS:
                self._spellings[tuple(map(self._fold, run))][" ".join(run)] += 1
            run, after_determiner = [], token.lower() in self.lexicon.determiners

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

    def _is_term(self, key: Key, uses: int) -> bool:
        if key in self._defined:
            return True
        spellings = self._spellings[key]
        vague = any(spelling.lower() in self.lexicon.vague for spelling in spellings)
        return uses >= MIN_USES and spellings.total() >= MIN_NOUN_SHARE * uses and not vague

    def _weight(self, key: Key, uses: int) -> float:
        rarity = math.log(1 + len(self._uses) / self._spread.get(key, 1))
        bonus = (PHRASE_BONUS if len(key) > 1 else 1) * (DEFINED_BONUS if key in self._defined else 1)
        return math.sqrt(uses) * math.sqrt(rarity) * bonus

    def _spelling(self, key: Key) -> str:
        if key in self._defined:
            return self.uncapitalised(self._defined[key])
        return self._spellings[key].most_common(1)[0][0]
