"""What one sentence does: define, claim or contrast."""

from dataclasses import dataclass

from documents.rhetoric.lexicon import Lexicon

MIN_STEP_WORDS = 5
MIN_SIDE_WORDS = 2
# The contrast and definition patterns backtrack, and nobody quotes a sentence longer than this.
MAX_CHARACTERS = 700


@dataclass(frozen=True, slots=True)
class Claim:
    form: str  # a key of `claims` in the cue files: causal, universal, normative...
    cue: str  # the words that give it that form
    detail: str  # its reason or condition, where that is short
    strength: float  # from 1 for the forms most open to challenge down towards 0


@dataclass(frozen=True, slots=True)
class Contrast:
    kind: str  # a key of `contrasts` in the cue files: mistake, replacement, distinction...
    cue: str
    one: str  # the sides, in the sentence's words, where they are short
    other: str  # the side that is turned down, conceded or excepted
    strength: float


def claim_in(text: str, lexicon: Lexicon) -> Claim | None:
    for rank, (form, pattern) in enumerate(lexicon.claims):
        if match := pattern.search(text[:MAX_CHARACTERS]):
            detail = match.groupdict().get("detail") or ""
            return Claim(form, match[0].strip(" ,"), detail, 1 - rank / len(lexicon.claims))
    return None


def contrast_in(text: str, lexicon: Lexicon) -> Contrast | None:
    for rank, (kind, pattern) in enumerate(lexicon.contrasts):
        if match := pattern.search(text[:MAX_CHARACTERS]):
            sides = match.groupdict("")
            strength = 1 - rank / len(lexicon.contrasts)
            one = sides.get("one", "")
            one = one if len(one.split()) >= MIN_SIDE_WORDS or sides.get("other") else ""
            return Contrast(kind, sides["cue"], one, sides.get("other", ""), strength)
    return None


def term_defined_in(text: str, lexicon: Lexicon) -> str:
    """The term as the sentence writes it, or nothing."""
    for pattern in lexicon.definitions:
        match = pattern.search(text[:MAX_CHARACTERS])
        if match and _is_term(match["term"].lower().split(), lexicon):
            # "Write a function called circle" sets an exercise.
            return "" if "instructions" in lexicon.signals_in(text) else match["term"]
    return ""


def _is_term(words: list[str], lexicon: Lexicon) -> bool:
    if len(words) == 1:
        return len(words[0]) > 1 and words[0] not in lexicon.common and words[0] not in lexicon.vague
    # "Regression to the mean" ends in a common word, which its determiner shows to be a noun.
    ends_in_noun = words[-1] not in lexicon.common or words[-2] in lexicon.determiners
    return words[0] not in lexicon.common and ends_in_noun


def steps_of(text: str, lexicon: Lexicon) -> list[str]:
    """The sentence cut at the joints between its clauses. Each step is an exact slice of it."""
    steps, start = [], 0
    for joint in lexicon.joints.finditer(text):
        before, after = text[start : joint.start()], text[joint.end() :]
        in_brackets = before.count("(") != before.count(")")
        if min(len(before.split()), len(after.split())) >= MIN_STEP_WORDS and not in_brackets:
            steps.append(before)
            start = joint.end()
    return [step.rstrip(",.") for step in (*steps, text[start:])]
