"""A short reading with real vectors."""

from documents.text import ReadingText, Sentence, UnitText
from inference.encoder import DEFAULT_ENCODER, load_encoder

UNITS = {
    "The dance": [
        "A honeybee that finds flowers returns to the hive and performs a waggle dance.",
        "The angle of the dance shows the direction of the food relative to the sun.",
        "A longer waggle run means that the food is farther away.",
        "Karl von Frisch won a Nobel Prize in 1973 for decoding it.",
    ],
    "Winter": [
        "In winter the colony gathers in a tight cluster around the queen.",
        "Workers shiver their flight muscles to keep the cluster warm.",
        "Propolis is a sticky resin that bees use to seal gaps in the hive.",
    ],
    "Swarming": [
        "A crowded colony splits when the old queen leaves with half of the workers.",
        "Scouts inspect hollow trees and vote for a new home.",
    ],
}


def make_reading(units):
    return ReadingText(
        "The Life of Bees",
        "en",
        DEFAULT_ENCODER,
        tuple(make_unit(position, title, texts) for position, (title, texts) in enumerate(units.items())),
    )


def make_unit(position, title, texts):
    sentences = tuple(
        Sentence(f"u{position}-{number}", text, position + 1, position, 0)
        for number, text in enumerate(texts, 1)
    )
    return UnitText(
        f"u{position}", position, title, " ".join(texts), "body", sentences, load_encoder().encode(texts)
    )
