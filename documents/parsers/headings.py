"""Find headings, and their hierarchy, in text whose markup names none."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from documents.parsers.document import Block, BlockKind
from documents.parsers.lines import ITEM_NUMBER, count_words, ends_clause, ends_sentence
from documents.parsers.sections import DIVISION_RANKS, NUMBER_WORDS, key, parts_named

MAX_WORDS = 25
MAX_TITLE_WORDS = 12
MAX_QUESTION_WORDS = 9
MAX_MINOR_WORD = 3  # letters in a word that title case leaves small
MAX_STACKED = 3  # headings in a row: a part, its chapter, its section
MIN_BODY_WORDS = 15
MIN_SPEECHES, MAX_NAME_WORDS = 4, 3
MAX_SPEECH_GAP = 6  # blocks
EXCHANGE_GAPS = (2, 3)  # blocks from one name to the next, in a quick exchange
VERSE = "verse"

DIVISION = re.compile(r"(?P<word>[^\W\d]+) (?P<number>[\w-]+(?:\.\d+)*)(?P<stop>\s?[.:—–-]*)\s*(?P<title>.*)")
UNSPACED_DIVISION = re.compile(r"第[\d一二三四五六七八九十百]+[章回課课]")
DIVISION_NUMBER = re.compile(r"\d[\d.]*|[IVXLC]+|[A-Z]")
DECIMAL = re.compile(r"(?:§ ?)?(?P<number>\d{1,2}(?:\.\d{1,2})*|[A-Z](?:\.\d{1,2})+)[.)]?\s+(?P<title>.+)")
LETTERED = re.compile(r"(?P<number>[IVXL]+|[A-H])[.)]\s+(?P<title>.+)|(?P<bare>[IVXL]+)\.?")
INNER_STOP = re.compile(r"\b[a-z]{4,}\. ")  # the end of a sentence, not of an abbreviation
NOT_A_TITLE = re.compile(
    r"""(?i:by |the end$|finis$|page \d)|[^\w¿¡]|.*(://|@|=|\.{3}|\. \. |\d{4}$(?<=, \d{4}))"""
)

# Lower ranks contain higher ones. Divisions such as parts and chapters rank from 0.
UNDERLINED, ROMAN, LETTER, NUMBERED, CAPITALS, BOLD, TITLE = 10, 30, 31, 32, 50, 51, 52
ABOVE_NUMBERED = 20


@dataclass(frozen=True, slots=True)
class _Candidate:
    place: int
    text: str
    rank: int
    is_numbered: bool = False
    is_bare: bool = False  # a number with no title, which may be on the next line


def infer_headings(blocks: Sequence[Block], marks: Mapping[int, str]) -> list[Block]:
    """Turn blocks into headings. `marks` has, by position, "bold", VERSE or a style of underline."""
    underlines = list(dict.fromkeys(mark for mark in marks.values() if mark not in ("bold", VERSE)))
    if all(mark.startswith("wiki") for mark in underlines):
        underlines.sort()
    candidates = []
    for place, block in enumerate(blocks):
        mark = marks.get(place, "")
        if block.skipped or block.kind not in (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM):
            continue
        if mark in underlines:
            candidates.append(_Candidate(place, block.text, UNDERLINED + underlines.index(mark)))
        elif (candidate := _candidate(place, block, is_bold=mark == "bold")) and not (
            mark == VERSE and candidate.rank == TITLE and place
        ):
            candidates.append(candidate)
    chosen = [found for run in _runs(_without_speakers(candidates)) for found in _choose(run, blocks)]
    numbered = [found for found in chosen if NUMBERED <= found.rank < CAPITALS]
    lone = numbered[0].place if len(numbered) == 1 and numbered[0].rank == NUMBERED else 0
    if lone and lone not in marks and ITEM_NUMBER.match(blocks[lone].text):
        chosen.remove(numbered[0])  # Sections come in more than one.
    return _apply(_ranked(chosen), blocks)


def is_verse(lines: Sequence[str]) -> bool:
    """Of lines set one under another: short, each begun afresh, and capitalized as a sentence is."""
    if any(count_words(line) > MAX_TITLE_WORDS or line[0].islower() for line in lines):
        return False
    is_unstopped = sum(not ends_sentence(line) for line in lines) > 1
    return (
        is_unstopped
        and sum(line[0].isupper() and not _is_title_case(line) for line in lines) > len(lines) / 2
    )


def _candidate(place: int, block: Block, *, is_bold: bool) -> _Candidate | None:
    text = block.text
    if count_words(text) > MAX_WORDS:
        return None
    if numbered := _numbered(place, text):
        return numbered
    if block.kind is not BlockKind.PARAGRAPH:
        return None
    if parts_named(text) and not text[0].islower():
        return _Candidate(place, text, CAPITALS if text.isupper() else BOLD if is_bold else TITLE)
    if NOT_A_TITLE.match(text) or sum(map(str.isalpha, text)) < max(2, len(text) / 3):
        return None
    if text.isupper() and not text.endswith((",", ";", "!", '"', "”")):
        return _Candidate(place, text, CAPITALS)
    if is_bold and _reads_as_title(text.rstrip(":")):
        return _Candidate(place, text, BOLD)
    is_brief = count_words(text) <= (MAX_QUESTION_WORDS if text.endswith("?") else MAX_TITLE_WORDS)
    return _Candidate(place, text, TITLE) if is_brief and _reads_as_title(text) else None


def _numbered(place: int, text: str) -> _Candidate | None:
    if UNSPACED_DIVISION.match(text) and not ends_sentence(text):
        return _Candidate(place, text, DIVISION_RANKS["chapter"], is_numbered=True)
    if (found := DIVISION.fullmatch(text)) and not text[0].islower() and key(found["word"]) in DIVISION_RANKS:
        is_number = (
            DIVISION_NUMBER.fullmatch(found["number"]) or key(found["number"].split("-")[0]) in NUMBER_WORDS
        )
        title = found["title"]
        if is_number and (not title or _reads_as_title(title) or title.isupper() or _is_title_case(title)):
            return _Candidate(place, text, DIVISION_RANKS[key(found["word"])], True, is_bare=not title)
    if (found := DECIMAL.fullmatch(text)) and _is_numbered_title(found["title"]):
        return _Candidate(place, text, NUMBERED + found["number"].count("."), is_numbered=True)
    if (found := LETTERED.fullmatch(text)) and (found["bare"] or _is_numbered_title(found["title"])):
        is_roman = found["bare"] or found["number"][0] in "IVXL"
        return _Candidate(place, text, ROMAN if is_roman else LETTER, True, is_bare=bool(found["bare"]))
    return None


def _reads_as_title(text: str) -> bool:
    is_sentence = ends_sentence(text) and not text.endswith("?")
    return bool(text) and not (
        text[0].islower() or is_sentence or ends_clause(text) or INNER_STOP.search(text)
    )


def _is_numbered_title(title: str) -> bool:
    is_brief = count_words(title) <= MAX_TITLE_WORDS or title.isupper()
    is_stopped_title = title.endswith(".") and _reads_as_title(title[:-1]) and _is_title_case(title)
    return is_brief and title[0].isalpha() and (_reads_as_title(title) or title.isupper() or is_stopped_title)


def _is_title_case(text: str) -> bool:
    return text[0].isupper() and all(
        not word[0].islower() for word in text.split() if len(word) > MAX_MINOR_WORD
    )


def _without_speakers(candidates: list[_Candidate]) -> list[_Candidate]:
    """In plays and transcripts the same few names come back every few blocks."""
    places = defaultdict(list)
    for candidate in candidates:
        if not candidate.is_numbered:
            places[candidate.text].append(candidate.place)
    speakers = {
        text
        for text, found in places.items()
        if len(found) >= MIN_SPEECHES and median(b - a for a, b in pairwise(found)) <= MAX_SPEECH_GAP
    }
    if len(speakers) > 1:  # Whoever speaks less often is named in the same way.
        span = range(
            min(places[name][0] for name in speakers),
            max(places[name][-1] for name in speakers) + MAX_SPEECH_GAP,
        )
        forms = {_form(name) for name in speakers}
        speakers |= {
            name
            for name, found in places.items()
            if _form(name) in forms and found[0] in span and name[-1] in ".:"
        }
    speakers |= _in_exchanges(candidates)
    speeches = {place + 1 for name in speakers for place in places[name]}
    return [
        candidate
        for candidate in candidates
        if candidate.text not in speakers and not (candidate.rank == TITLE and candidate.place in speeches)
    ]


def _in_exchanges(candidates: list[_Candidate]) -> set[str]:
    """Names in capitals that take turns, each over one speech, need come back only once."""
    exchanges: list[list[_Candidate]] = []
    for found in candidates:
        if (
            found.rank == CAPITALS
            and count_words(found.text) <= MAX_NAME_WORDS
            and not parts_named(found.text)
        ):
            if not exchanges or found.place - exchanges[-1][-1].place not in EXCHANGE_GAPS:
                exchanges.append([])
            exchanges[-1].append(found)
    speakers = set()
    for exchange in exchanges:
        counts = Counter(found.text for found in exchange)
        again = [at for at, found in enumerate(exchange) if counts[found.text] > 1]
        if len(counts) > 1 and len(again) > len(exchange) / 2:
            speakers |= {found.text for found in exchange[again[0] : again[-1] + 1]}
    return speakers


def _form(name: str) -> tuple[bool, str, bool]:
    return name.isupper(), name[-1], len(name.split()) <= MAX_NAME_WORDS


def _runs(candidates: list[_Candidate]) -> list[list[_Candidate]]:
    """Candidates that follow one another with no text between."""
    runs = groupby(enumerate(candidates), key=lambda pair: pair[1].place - pair[0])
    return [[candidate for _, candidate in run] for _, run in runs]


def _choose(run: list[_Candidate], blocks: Sequence[Block]) -> list[_Candidate]:
    """A few short lines over a text are headings. Many are a list, a poem or a contents page."""
    sure = [found for found in run if UNDERLINED <= found.rank < ABOVE_NUMBERED or parts_named(found.text)]
    run = _with_titles_joined(run)
    if not _opens_text(run, blocks):
        return sure
    last = run[-1]
    stack = [last]
    for candidate in reversed(run[:-1]):
        is_sibling = candidate.rank == stack[0].rank
        if is_sibling and len(stack) == 1 and last.rank >= ROMAN and last.rank != CAPITALS:
            is_list = last.is_numbered or len(run) > MAX_STACKED or _is_introduced(run[0], blocks)
            if is_list and run[0].place:
                return sure
        if len(stack) == MAX_STACKED or (len(run) > MAX_STACKED and candidate.rank >= stack[0].rank):
            break
        stack.insert(0, candidate)
    opening = run[:1] if run[0].place == 0 else []
    by_place = {candidate.place: candidate for candidate in (*opening, *sure, *stack)}
    return [by_place[place] for place in sorted(by_place)]


def _with_titles_joined(run: list[_Candidate]) -> list[_Candidate]:
    """A bare "CHAPTER I" and the title on the next line are one heading, which takes the title's place."""
    joined: list[_Candidate] = []
    for candidate in run:
        if joined and joined[-1].is_bare and candidate.rank >= CAPITALS:
            number = joined.pop()
            candidate = replace(
                number, place=candidate.place, text=f"{number.text} {candidate.text}", is_bare=False
            )
        joined.append(candidate)
    return joined


def _is_introduced(candidate: _Candidate, blocks: Sequence[Block]) -> bool:
    return candidate.place > 0 and ends_clause(blocks[candidate.place - 1].text)


def _opens_text(run: list[_Candidate], blocks: Sequence[Block]) -> bool:
    last = run[-1]
    following = blocks[last.place + 1 : last.place + 1 + MAX_STACKED]
    if not following or following[0].skipped:
        return False
    if last.rank < ROMAN:
        return True
    if following[0].kind is BlockKind.PARAGRAPH and following[0].text[0].islower():
        return False  # a displayed line in the middle of a sentence
    if last.rank == NUMBERED and _is_list_item(last, blocks):
        return False
    # The first line may be the title of a poem or a play, whose blocks are all short.
    words = sum(count_words(block.text) for block in (following if last.place else blocks[1:]))
    if last.rank != TITLE:
        return last.rank != NUMBERED or words >= MIN_BODY_WORDS
    needed = count_words(following[0].text) if last.text.endswith("?") else words
    return needed >= MIN_BODY_WORDS and not _is_introduced(last, blocks)


def _is_list_item(candidate: _Candidate, blocks: Sequence[Block]) -> bool:
    """The block beside it carries the next number, or the one before."""
    numbers = []
    for block in blocks[max(0, candidate.place - 1) : candidate.place + 2]:
        if found := re.match(r"(\d{1,3})[.)]? ", block.text):
            numbers.append(int(found[1]))
    return any(second == first + 1 for first, second in pairwise(numbers))


def _ranked(headings: list[_Candidate]) -> list[_Candidate]:
    """Settle how unnumbered headings stand to numbered ones."""
    numbered = [heading for heading in headings if heading.is_numbered]
    if not numbered:
        return headings
    top = min(heading.rank for heading in numbered)
    peaks = [heading for heading in numbered if heading.rank == top]
    inner = {h.rank for h in headings if peaks[0].place < h.place < peaks[-1].place and not h.is_numbered}
    restarts = top >= ROMAN and Counter(peak.text.split()[0] for peak in peaks).most_common(1)[0][1] > 1
    ranked = []
    for heading in headings:
        if not heading.is_numbered and heading.rank >= CAPITALS:
            is_outside = heading.place < peaks[0].place or heading.place > peaks[-1].place
            if restarts and heading.rank == min(inner, default=0):
                heading = replace(heading, rank=ABOVE_NUMBERED)
            elif (
                heading.rank not in inner
                or (is_outside and parts_named(heading.text))
                or heading.place < peaks[0].place
            ):
                heading = replace(heading, rank=top)
        ranked.append(heading)
    return ranked


def _apply(headings: list[_Candidate], blocks: Sequence[Block]) -> list[Block]:
    result: list[Block | None] = list(blocks)
    # A lone heading from the markup is the document's title, and all others go under it.
    base = max((block.level for block in blocks), default=0)
    open_ranks: list[int] = []
    for heading in headings:
        open_ranks = [*(rank for rank in open_ranks if rank < heading.rank), heading.rank]
        result[heading.place] = replace(
            blocks[heading.place], kind=BlockKind.HEADING, text=heading.text, level=base + len(open_ranks)
        )
        if heading.text != blocks[heading.place].text:
            result[heading.place - 1] = None  # the number that was joined to this title
    return [block for block in result if block]
