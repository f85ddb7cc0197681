"""Hand a language model its instructions, and other people's text as data."""

import json
import re
from pathlib import Path
from string import Template
from typing import Any

from inference.chat import Message
from languages.codes import language_name

# What opens the control tokens of chat templates: <|im_end|>, </s>, <end_of_turn>, [INST].
OPENS_TOKEN = re.compile(r"<(?=[|｜/<A-Za-z])|\[(?=/?[A-Z_]{4,}\])")


def messages_for(instructions: Path, material: dict[str, Any], language: str) -> list[Message]:
    system = Template(instructions.read_text(encoding="utf-8")).substitute(language=language_name(language))
    content = OPENS_TOKEN.sub(lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(material, ensure_ascii=False))
    return [Message(role="system", content=system.strip()), Message(role="user", content=content)]
