"""Fit the intent classifier to the model-labelled messages in examples/.

Run `python -m dialogue.listening.training` after changing the examples, the cues or the features.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from dialogue.listening.features import meaning_features, word_features
from dialogue.listening.model import LABELS, WEIGHTS, IntentModel, data_digest, labelled_examples, softmax

INVERSE_PENALTY = 20.0
MAX_ITERATIONS = 500
FOLDS = 5
TEMPERATURES = np.arange(0.5, 2.0, 0.05)


def fit() -> tuple[IntentModel, float]:
    """The model, and its accuracy on examples held out from fitting."""
    messages, intents = zip(*labelled_examples(), strict=True)
    labels = np.array([LABELS.index(intent) for intent in intents])
    vectorizer = DictVectorizer()
    words = vectorizer.fit_transform([word_features(message) for message in messages])
    features = sparse.hstack([words, meaning_features(messages)]).tocsr()

    regression = LogisticRegression(C=INVERSE_PENALTY, max_iter=MAX_ITERATIONS)
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    held_out = cross_val_predict(regression, features, labels, cv=folds, method="decision_function")
    temperature = calibrating_temperature(held_out, labels)

    regression.fit(features, labels)
    word_weights, meaning_weights = np.split(regression.coef_.T / temperature, [words.shape[1]])
    model = IntentModel(
        rows={name: row for row, name in enumerate(vectorizer.feature_names_)},
        word_weights=word_weights,
        meaning_weights=meaning_weights,
        bias=regression.intercept_ / temperature,
        digest=data_digest(),
    )
    return model, float(np.mean(held_out.argmax(axis=1) == labels))


def calibrating_temperature(scores: NDArray[np.float64], labels: NDArray[np.int64]) -> float:
    """The divisor of the scores under which a confidence of 0.8 is right about 8 times in 10."""
    return float(min(TEMPERATURES, key=lambda temperature: log_loss(labels, softmax(scores / temperature))))


if __name__ == "__main__":
    fitted, accuracy = fit()
    fitted.save(WEIGHTS)
    print(f"Wrote {WEIGHTS.name}. Accuracy over {FOLDS} held-out folds: {accuracy:.3f}")
