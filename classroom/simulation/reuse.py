"""A script's students say the same few things, and the small models need judge each only once."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from inference.entailment import CrossEncoderEntailment
from inference.reranker import Reranker


@cache
def reuse_judgements() -> None:
    """For the rest of this process, which must be a short-lived one: nothing is ever forgotten."""
    for model, method in ((Reranker, "scores"), (CrossEncoderEntailment, "judge")):
        setattr(model, method, _remembering(getattr(model, method)))


def _remembering(method: Callable[..., Any]) -> Callable[..., Any]:
    remembered = cache(method)

    @wraps(method)
    def remembering(*arguments: Any) -> Any:
        return remembered(*(tuple(each) if isinstance(each, list) else each for each in arguments)).copy()

    return remembering
