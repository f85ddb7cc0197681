"""Whether an answer denies what its reference says, judged by the words alone."""

import re

from assessment.grading.words import Grammar
from documents.retrieval.words import folded, words_of

CLAUSE_END = re.compile(r"[,;:.!?()—]")
# Leaving out a "not" is a denial only in an answer that otherwise follows the reference this closely.
CLOSE_WORDING = 0.75
DENIED_SHARE = 0.5


def negates(reference: str, answer: str, grammar: Grammar) -> bool:
    stated, denied = _polarities(reference, grammar)
    answer_stated, answer_denied = _polarities(answer, grammar)
    if (denial := grammar.denials.search(answer)) and not grammar.denials.search(reference):
        rejected, doubly = _polarities(re.split(r"[.;]", answer[denial.end() :])[0], grammar)
        if len(rejected & stated) >= DENIED_SHARE * len(stated) and bool(doubly) == bool(denied):
            return True
    if (answer_denied - answer_stated) & (stated - denied) and len(answer_denied) > len(denied):
        return True
    wanted = stated | denied
    is_close = len(wanted & (answer_stated | answer_denied)) >= CLOSE_WORDING * len(wanted)
    adds_denial = bool((answer_denied - denied) & stated) and len(answer_denied) > len(denied)
    drops_denial = bool(denied & answer_stated) and not answer_denied
    return is_close and (drops_denial or (adds_denial and answer_stated <= wanted))


def _polarities(text: str, grammar: Grammar) -> tuple[set[str], set[str]]:
    """The stems that the text states, and those that come straight after a negation."""
    stated: set[str] = set()
    denied: set[str] = set()
    for clause in CLAUSE_END.split(grammar.false_negations.sub(" ", text)):
        is_negated = False
        for word in words_of(clause):
            if folded(word) in grammar.negations:
                is_negated = True
            elif grammar.is_content(word):
                (denied if is_negated else stated).add(grammar.stem(word))
                is_negated = False
    return stated, denied
