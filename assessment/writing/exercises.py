"""A reading's own exercises and objectives, as questions. They have no key, since the reading marks none."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from assessment.writing.drafts import MEDIUM, Dimension, Kind, QuestionDraft
from assessment.writing.wording import Wording
from documents.parsers.document import BlockKind
from documents.retrieval import index_of
from documents.rhetoric.stretches import Stretch, objectives_in, stretches_of
from documents.text import ReadingText, Sentence, count_words

Block = Sequence[Sentence]

FEWEST_WORDS, MOST_WORDS = 4, 120
NEIGHBOURS, PASSAGES, NEAR = 40, 3, 0.35  # of the nearest sentences, how many are kept, and the least cosine
WORTH = 0.6
LABEL = re.compile(r"^(?:\w+ )?\d+(?:\.\d+)*[.)]\s+")


def exercises_in(reading: ReadingText) -> list[QuestionDraft]:
    index, wording = index_of(reading), Wording(reading.language)
    stretches = [each for unit in reading.units for each in stretches_of(reading, unit)]
    exercises = [each for each in stretches if index.heads_exercises(each.path)]
    objectives = [item for each in stretches for item in objectives_in(reading, each)]
    set_ = [found for each in exercises for found in _exercises(each, wording)]
    set_ += [(item[0], _text(item).rstrip(".;,") + ".", ()) for item in objectives if _asks(item, wording)]
    asking = {passage.sentence.id for each in exercises for passage in each.passages}
    asking |= {sentence.id for item in objectives for sentence in item}
    drafts = {}
    for first, prompt, solution in set_:
        nearest = [
            sentence
            for sentence, cosine in index.nearest(prompt, NEIGHBOURS)
            if cosine >= NEAR and sentence.is_prose and sentence.id not in asking
            if not index.is_aside(sentence.unit) and not sentence.text.endswith("?")
            if _chapter(reading, sentence) == _chapter(reading, first)
        ][:PASSAGES]
        if evidence := (*solution, *nearest):
            drafts[prompt] = QuestionDraft(
                kind=Kind.SHORT_ANSWER,
                # With the text that it is about, so that it is not asked before that has been read.
                unit=(nearest or evidence)[0].unit,
                prompt=prompt,
                options=(),
                answer="",
                model_answer="",
                dimension=Dimension.INFERENCE,
                difficulty=MEDIUM,
                evidence=evidence,
                rubric=(),
                worth=WORTH,
            )
    return list(drafts.values())


def _exercises(stretch: Stretch, wording: Wording) -> Iterator[tuple[Sentence, str, Block]]:
    """Each one's first sentence, its words, and any one paragraph that stands between it and the next."""
    blocks = stretch.blocks
    for place, block in enumerate(blocks):
        if not _asks(block, wording):
            continue
        rest = list(takewhile(lambda later: not _asks(later, wording), blocks[place + 1 :]))
        items = list(takewhile(lambda later: later[0].kind == BlockKind.LIST_ITEM, rest))
        after = rest[len(items) :]
        if all(each[0].is_prose for each in rest) and not _text(block).endswith(":"):
            is_solution = len(after) == 1 and count_words(_text(after[0])) >= FEWEST_WORDS
            lines = [_text(block), *(" ".join(each.text for each in item) for item in items)]
            yield block[0], "\n".join(lines), after[0] if is_solution else ()


def _asks(block: Block, wording: Wording) -> bool:
    """Whether it sets a task that can be done in words, with nothing else in view."""
    text = _text(block)
    sets_task = any(
        each.text.endswith("?") or wording.tasks.match(LABEL.sub("", each.text)) for each in block
    )
    is_whole = FEWEST_WORDS <= count_words(text) <= MOST_WORDS and not wording.needs_more.search(text)
    return block[0].is_prose and sets_task and is_whole


def _text(block: Block) -> str:
    return LABEL.sub("", " ".join(sentence.text for sentence in block))


def _chapter(reading: ReadingText, sentence: Sentence) -> tuple[str, ...]:
    """Nothing, in a reading that is one chapter."""
    path = reading.units[sentence.unit].heading_path
    return path[:1] if len(reading.units) > NEIGHBOURS else ()
