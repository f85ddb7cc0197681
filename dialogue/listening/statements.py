"""Pick out what a student asserts, so that it can be checked against the reading."""

import re

from documents.sentences import split_sentences

SHORTEST_WORDS = 4
LEAD_IN = re.compile(
    r"""^(?:(?:ok(?:ay)?|so|but|no|nope|yes|yeah|well|oh|ah|wait|right|then|and|actually|basically|surely
        |obviously|in\ other\ words|i\ (?:disagree|agree|see)|that'?s\ (?:wrong|not\ (?:true|right))|because
        |i\ (?:think|thought|believe|guess|reckon|know|feel|would\ say)(?:\ that)?
        |(?:that|this|it|which)\ means(?:\ that)?|the\ (?:text|reading|author)\ says(?:\ that)?
    )\b[\s,:;.!–—-]*)+""",
    re.IGNORECASE | re.VERBOSE,
)
# Questions typed with no question mark, requests, and talk about oneself or the panel.
NO_CLAIM = re.compile(
    r"""^(?:what|why|how|who|where|which|when|is|are|was|were|do|does|did|can|could|would|should|will
        |please|explain|tell|give|show|let'?s|say|go|thanks?|thank|sorry|i|i'm|im|my|you|your|you're
        |that|that's|this|not\ sure|makes\ sense|got\ it)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def statements_of(message: str) -> list[str]:
    sentences = (LEAD_IN.sub("", sentence) for sentence in split_sentences(message.replace("’", "'")))
    return [
        sentence[0].upper() + sentence[1:]
        for sentence in sentences
        if len(sentence.split()) >= SHORTEST_WORDS and "?" not in sentence and not NO_CLAIM.match(sentence)
    ]
