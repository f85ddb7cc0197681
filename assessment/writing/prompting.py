"""A prompt about a few sentences of a reading."""

from collections.abc import Sequence
from contextlib import aclosing
from functools import cache
from pathlib import Path

import yaml

from documents.text import Sentence, storable
from inference.chat import Message, Model
from inference.chat.content import as_content
from languages.phrases import fill

PROVIDER_TOKENS = 1000  # a model that reasons does so first


@cache
def prompts() -> dict[str, str]:
    return yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8"))


def messages_for(
    sentences: Sequence[Sentence], job: str, *, heading: str = "", **values: str
) -> list[Message]:
    given = {
        "heading": heading and f"{heading}\n",
        "sentences": " ".join(each.text for each in sentences),
        **values,
    }
    turn = fill(
        f"{prompts()['passage']}\n\n{prompts()[job]}",
        {name: as_content(text) for name, text in given.items()},
    )
    return [Message(role="system", content=prompts()["opening"]), Message(role="user", content=turn)]


async def written(model: Model, messages: Sequence[Message], tokens: int) -> str:
    async with aclosing(
        model.write(messages, max_tokens=tokens if model.is_built_in else PROVIDER_TOKENS)
    ) as pieces:
        return storable("".join([piece async for piece in pieces]))
