"""Moodle's GIFT: a paragraph for each question, with its answers in braces."""

import re
from collections.abc import Iterable

from assessment.exchange.items import MALFORMED, NOT_ONE_KEY, OTHER_KIND, Contents, Item, Unusable, from_html
from assessment.writing.drafts import BLANK, Kind

SPECIAL = "\\:#={}~n"
# While a question is taken apart, an escaped sign stands as a noncharacter, which no text holds.
HIDDEN = {f"\\{sign}": chr(0xFDD0 + number) for number, sign in enumerate(SPECIAL)}
SHOWN = str.maketrans({hidden: "\n" if escape == "\\n" else escape[1] for escape, hidden in HIDDEN.items()})
ESCAPE = re.compile(r"\\[\\:#={}~n]")
QUESTION = re.compile(r"(?:::.*?::)?\s*([^{}]*)\{([^{}]*)\}([^{}]*)", re.DOTALL)
FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
ANSWER = re.compile(r"([=~])\s*(?:%(-?[0-9]+(?:\.[0-9]+)?)%)?([^=~#]*)[^=~]*")
TAG = re.compile(r"</?(?:p|br|b|i|em|strong|span|div|img|sub|sup|u|ul|ol|li)\b[^<>]*>")
TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}


def read(text: str) -> Contents:
    contents = Contents()
    for paragraph in re.split(r"\n\s*\n", text):
        lines = [line for line in paragraph.splitlines() if not line.strip().startswith(("//", "$CATEGORY:"))]
        if source := "\n".join(lines).strip():
            try:
                contents.items.append(_item(ESCAPE.sub(lambda escape: HIDDEN[escape[0]], source)).checked())
            except Unusable as fault:
                contents.left_out.append((source, str(fault)))
    return contents


def _item(source: str) -> Item:
    if not (match := QUESTION.fullmatch(source)):
        raise Unusable(MALFORMED if "{" in source or "}" in source else OTHER_KIND)
    before, inside, after = match.groups()
    form = named[1] if (named := FORMAT.match(before)) else "moodle"
    prompt = _text(before + (BLANK + after if after.strip() else ""), form)
    answers, _, feedback = inside.strip().partition("####")
    explanation = _text(feedback, form)
    if not answers.strip():
        return Item(Kind.ESSAY, prompt, explanation=explanation)
    if (truth := answers.partition("#")[0].strip().upper()) in TRUTHS:
        return Item(Kind.TRUE_FALSE, prompt, right=TRUTHS[truth], explanation=explanation)
    if answers.startswith("#") or ("->" in answers and "~" not in answers):
        raise Unusable(OTHER_KIND)
    weighed = [
        (_text(words, form), float(weight) if weight else 100 * (sign == "="))
        for sign, weight, words in ANSWER.findall(answers if answers[0] in "=~" else f"={answers}")
    ]
    right = tuple(words for words, weight in weighed if weight >= 100 and words)
    if "~" not in answers and right:
        return Item(Kind.SHORT_ANSWER, prompt, accepted=right, explanation=explanation)
    if len(right) != 1:
        raise Unusable(NOT_ONE_KEY)
    return Item(Kind.MULTIPLE_CHOICE, prompt, tuple(words for words, _ in weighed), right[0], (), explanation)


def _text(source: str, form: str) -> str:
    if named := FORMAT.match(source):
        form, source = named[1], source[named.end() :]
    text = re.sub(r"\s*\n\s*", " ", source).translate(SHOWN).strip()
    return from_html(text) if form == "html" or (form == "moodle" and TAG.search(text)) else text


def write(items: Iterable[Item]) -> str:
    return "".join(f"[plain]{_escaped(item.prompt)} {{{_answers(item)}}}\n\n" for item in items)


def _answers(item: Item) -> str:
    # The format's name keeps an option that begins with a percentage from being taken for a weight.
    lines = [f"{'=' if each == item.right else '~'}[plain]{_escaped(each)}" for each in item.options]
    lines += [f"=%100%[plain]{_escaped(each).replace('->', '→')}" for each in item.accepted]
    if item.kind == Kind.TRUE_FALSE:
        lines.append("TRUE" if item.right else "FALSE")
    if item.explanation:
        lines.append(f"####{_escaped(item.explanation)}")
    return "".join(f"\n\t{line}" for line in lines) + "\n"


def _escaped(text: str) -> str:
    return "\\n".join(re.sub(r"[\\:#={}~]", r"\\\g<0>", text).splitlines())
