"""Pick out what a turn asserts, for the entailment check."""

from dialogue.voices.generative.cues import cue
from dialogue.voices.generative.sentences import is_question, sentences_of, words_of
from dialogue.voices.speech import PartKind, Speech

SHORTEST_CLAIM_WORDS = 4


def claims_of(speech: Speech) -> list[str]:
    """The model's checkable assertions: no questions, analogies, framing or words of the reading itself."""
    written = (part.text for part in speech.parts if part.kind == PartKind.MARKDOWN)
    claims = (claim_in(sentence) for text in written for sentence in sentences_of(text))
    return list(dict.fromkeys(claim for claim in claims if claim))


def claim_in(sentence: str) -> str:
    """What the sentence asserts, without its lead-in; empty if it asserts nothing."""
    if is_question(sentence) or sentence.endswith(":") or cue("framing").search(sentence):
        return ""
    while lead_in := cue("lead_in").match(sentence):
        sentence = sentence[lead_in.end() :].lstrip()
    if len(words_of(sentence)) < SHORTEST_CLAIM_WORDS or cue("framing").search(sentence):
        return ""
    return sentence[0].upper() + sentence[1:]
