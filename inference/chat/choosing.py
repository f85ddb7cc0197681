"""Read a choice among a few labels from the probabilities of an answer's tokens."""

import math
import re
from collections.abc import Sequence
from typing import Any


def odds_of(labels: Sequence[str], answer: str, logprobs: Sequence[Any]) -> dict[str, float] | None:
    """None if the model neither wrote a label nor was about to."""
    by_form = {label.casefold(): label for label in labels}
    tokens = [entry for entry in logprobs if isinstance(entry, dict)]
    # A model may set its label in bold, and then the odds are those of a later token.
    deciding = next((entry for entry in tokens if _form(entry) in by_form), tokens[0] if tokens else {})
    weights = dict.fromkeys(labels, 0.0)
    alternatives = deciding.get("top_logprobs")
    for entry in alternatives if isinstance(alternatives, list) else []:
        if _form(entry) in by_form and isinstance(entry.get("logprob"), int | float):
            weights[by_form[_form(entry)]] += math.exp(min(entry["logprob"], 0))
    if not any(weights.values()):
        written = next((word for word in re.findall(r"\w+", answer.casefold()) if word in by_form), None)
        if written is None:
            return None
        weights[by_form[written]] = 1.0
    total = sum(weights.values())
    return {label: weight / total for label, weight in weights.items()}


def _form(entry: Any) -> str:
    token = entry.get("token") if isinstance(entry, dict) else None
    return token.strip().casefold() if isinstance(token, str) else ""
