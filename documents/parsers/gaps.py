"""What stands in the text for something that the file holds and that cannot be read."""

from collections.abc import Sequence

from documents.parsers.document import Block, Notice
from languages.marking import gettext_noop

EQUATION, OBJECT, PICTURE = GAPS = ("[equation not read]", "[object not read]", "[picture not read]")
WORDS_SHOWN = 8

HAS_GAPS = gettext_noop(
    "Some equations, pictures of text or embedded objects (%(count)s) could not be read. Each is marked "
    "in the text, the first in “%(where)s”. Correct those units, or upload the file as a PDF."
)


def gap_warnings(blocks: Sequence[Block]) -> list[Notice]:
    holed = [block for block in blocks if not block.skipped and any(gap in block.text for gap in GAPS)]
    if not holed:
        return []
    count = sum(block.text.count(gap) for block in holed for gap in GAPS)
    return [Notice(HAS_GAPS, {"count": count, "where": " ".join(holed[0].text.split()[:WORDS_SHOWN])})]
