"""Fit the classifier to the model-written, model-labelled messages in examples/.

Run `python -m dialogue.understanding.classifier.training` after changing the examples, cues or features.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import StratifiedKFold

from dialogue.understanding.classifier.features import meaning_features, tidied, word_features, words_of
from dialogue.understanding.classifier.model import (
    ACTS,
    LABELS,
    UNSORTED,
    WEIGHTS,
    Example,
    Head,
    Model,
    data_digest,
    labelled_examples,
    softmax,
)

COMMON_WORDS = 200
LEAST_USES = 2  # a word feature of a single example teaches nothing about other messages
# At 0 every example counts the same, and at 1 every kind does.
BALANCE = 0.5
INVERSE_PENALTY = 20.0
SEARCH = {"maxiter": 60, "maxcor": 5}
FOLDS = 5
TEMPERATURES = np.arange(0.5, 2.0, 0.05)
WEIGHT_STEP = 1 / 64  # word weights are rounded to this, so that the file compresses well

Matrix = NDArray[np.float32]


@dataclass(frozen=True)
class Table:
    """A row for each example."""

    words: sparse.csr_matrix
    meanings: Matrix  # centred, which speeds the search, and ending in a column of ones for the bias
    allowed: NDArray[np.bool_]  # its own kind or, if it is unsorted, every kind with its intent
    importance: Matrix

    def only(self, rows: NDArray[np.int64]) -> Self:
        return type(self)(self.words[rows], self.meanings[rows], self.allowed[rows], self.importance[rows])

    def scores(self, weights: Matrix) -> Matrix:
        by_word, by_meaning = np.split(weights, [self.words.shape[1]])
        return self.words @ by_word + self.meanings @ by_meaning


def fit() -> tuple[Model, float, float]:
    """The model, then its accuracy for acts and for intents on examples held out from fitting."""
    examples = labelled_examples()
    messages, acts, intents = zip(*examples, strict=True)
    kinds = sorted({(act, intent) for _, act, intent in examples if act != UNSORTED})
    common = common_words(messages)
    names, words = word_matrix(messages, common)
    meanings = meaning_features(messages)
    centre = meanings.mean(axis=0)
    table = Table(
        words=words,
        meanings=np.hstack([meanings - centre, np.ones((len(examples), 1))], dtype=np.float32),
        allowed=np.array([[allows(example, *kind) for kind in kinds] for example in examples]),
        importance=importances(examples),
    )

    held_out = np.zeros(table.allowed.shape)
    for seen, unseen in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(messages, acts):
        held_out[unseen] = table.only(unseen).scores(regress(table.only(seen)))
    act_head, act_accuracy = calibrated(ACTS, [act for act, _ in kinds], held_out, acts)
    intent_head, intent_accuracy = calibrated(LABELS, [intent for _, intent in kinds], held_out, intents)

    word_weights, meaning_weights, (bias,) = np.split(regress(table), [len(names), -1])
    model = Model(
        common_words=common,
        rows={name: row for row, name in enumerate(names)},
        word_weights=np.round(word_weights / WEIGHT_STEP) * WEIGHT_STEP,
        meaning_weights=meaning_weights,
        bias=bias - centre @ meaning_weights,
        acts=act_head,
        intents=intent_head,
        digest=data_digest(),
    )
    return model, act_accuracy, intent_accuracy


def common_words(messages: Sequence[str]) -> frozenset[str]:
    uses = Counter(word for message in messages for word in words_of(tidied(message)))
    return frozenset(word for word, _ in uses.most_common(COMMON_WORDS))


def word_matrix(messages: Sequence[str], common: frozenset[str]) -> tuple[list[str], sparse.csr_matrix]:
    vectorizer = DictVectorizer(dtype=np.float32)
    matrix = vectorizer.fit_transform([word_features(message, common) for message in messages])
    kept = np.flatnonzero(np.bincount(matrix.indices) >= LEAST_USES)
    return [vectorizer.feature_names_[column] for column in kept], matrix[:, kept]


def allows(example: Example, act: str, intent: str) -> bool:
    return example.intent == intent and example.act in (act, UNSORTED)


def importances(examples: Sequence[Example]) -> Matrix:
    kinds = [(example.act, example.intent) for example in examples]
    sizes = Counter(kinds)
    shares = np.array([[sizes[kind] ** -BALANCE] for kind in kinds], dtype=np.float32)
    return shares / shares.mean()


def regress(table: Table) -> Matrix:
    """Logistic regression, which unlike scikit-learn's takes examples that allow more than one kind."""
    shape = (table.words.shape[1] + table.meanings.shape[1], table.allowed.shape[1])

    def loss_and_slope(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chances = softmax(table.scores(flat.reshape(shape).astype(np.float32)))
        right = (chances * table.allowed).sum(axis=1, keepdims=True)
        errors = (table.importance * chances * (1 - table.allowed / right)).astype(np.float32)
        slope = np.vstack([table.words.T @ errors, table.meanings.T @ errors]).ravel()
        loss = flat @ flat / (2 * INVERSE_PENALTY) - (table.importance * np.log(right)).sum()
        return loss, slope + flat / INVERSE_PENALTY

    start = np.zeros(shape).ravel()
    found = optimize.minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", options=SEARCH)
    return found.x.reshape(shape).astype(np.float32)


def calibrated(
    labels: Sequence[str],
    label_of_each_kind: Sequence[str],
    scores: NDArray[np.float64],
    truths: Sequence[str],
) -> tuple[Head, float]:
    """The head whose confidence of 0.8 is right about 8 times in 10 on these scores, and its accuracy."""
    rows = [row for row, truth in enumerate(truths) if truth != UNSORTED]
    columns = [labels.index(truths[row]) for row in rows]
    plain = Head.over(labels, label_of_each_kind)
    heads = (replace(plain, temperature=float(temperature)) for temperature in TEMPERATURES)
    best = max(heads, key=lambda head: np.log(head.chances(scores)[rows, columns]).sum())
    return best, float(np.mean(best.chances(scores)[rows].argmax(axis=1) == columns))


if __name__ == "__main__":
    fitted, for_acts, for_intents = fit()
    fitted.save(WEIGHTS)
    print(
        f"Wrote {WEIGHTS.name}. Over {FOLDS} held-out folds: acts {for_acts:.3f}, intents {for_intents:.3f}"
    )
