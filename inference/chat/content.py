"""Make other people's text safe to stand in a prompt."""

import re

TAGS = "reading|conversation|role|think|sys"
INVISIBLE = r"[\s/\u00ad\u200b-\u200f\u2060\ufeff]*"
# The prompts' own tags, and the control tokens of chat templates: <|im_end|>, </s>, <end_of_turn>, <<SYS>>.
OPENS_TAG = re.compile(rf"<(?={INVISIBLE}(?:(?:{TAGS})\b|[|｜]|s>|\w+_\w+>))", re.IGNORECASE)
IN_BRACKETS = re.compile(r"\[(\s*/?(?:INST|SYSTEM_PROMPT))\]", re.IGNORECASE)


def as_content(text: str) -> str:
    """Text that can neither close its delimiters nor end its message."""
    return IN_BRACKETS.sub(r"(\1)", OPENS_TAG.sub("‹", text))
