"""When a unit is split, merged or corrected, its questions go where their sentences went."""

import re
from difflib import SequenceMatcher

from assessment.models import Question
from assessment.models.questions import quoted
from documents.lineage import Lineage
from documents.queries import text_of

FIGURES = re.compile(r"[\d<>=+×%]+|[-−](?=\d)")
SLIPPED_LETTERS = 2  # in one word: one wrong, or two exchanged
SHORTEST_MISSPELT = 4  # a shorter word with one letter changed is another word: "not", "now"


def follow_text(reading_id: int, version_id: int) -> None:
    """One whose sentence has gone, or may now say something else, stays behind for its instructor to see."""
    questions = list(Question.objects.filter(reading=reading_id))
    if not questions:
        return
    lineage = Lineage(version_id, {key for question in questions for key in question.units})
    text = text_of(version_id)
    for question in questions:
        found = [text.sentences.get(lineage.sentence(id_) or "") for id_ in question.evidence_ids]
        pairs = [(old["text"], new) for old, new in zip(question.evidence, found, strict=True) if new]
        if len(pairs) < len(found) or not all(says_the_same(old, new.text) for old, new in pairs):
            continue
        unit, evidence = lineage.unit(question.unit, question.evidence_ids), [quoted(new) for _, new in pairs]
        if (unit, evidence) != (question.unit, question.evidence):
            for old, new in pairs:
                question.prompt = question.prompt.replace(old, new.text)
                question.model_answer = question.model_answer.replace(old, new.text)
            question.unit, question.evidence = unit, evidence
            question.save(update_fields=["unit", "evidence", "prompt", "model_answer"])


def says_the_same(old: str, new: str) -> bool:
    """Whether they differ only as a typo does: in spacing, punctuation, or a slip in a word."""
    if FIGURES.findall(old) != FIGURES.findall(new):
        return False
    before, after = (re.findall(r"\w+", text.casefold()) for text in (old, new))
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return all(_is_slip("".join(before[a:b]), "".join(after[c:d])) for _, a, b, c, d in changes)


def _is_slip(old: str, new: str) -> bool:
    if (
        sorted(old) == sorted(new)
        and sum(one != other for one, other in zip(old, new, strict=True)) <= SLIPPED_LETTERS
    ):
        return True
    shared = sum(block.size for block in SequenceMatcher(None, old, new).get_matching_blocks())
    # A letter put in front can turn a word round: "atypical".
    is_prefixed = new[1:] == old or old[1:] == new
    return (
        max(len(old), len(new)) - shared <= 1
        and max(len(old), len(new)) >= SHORTEST_MISSPELT
        and not is_prefixed
    )
