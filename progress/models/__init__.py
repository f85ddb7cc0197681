from progress.models.cards import Card, CardReview
from progress.models.experiments import Experiment, Placement
from progress.models.mastery import Backlog, Mastery
from progress.models.rollups import Ask, Miss, RoleUse, Tally
from progress.models.sharing import SharedTranscript

__all__ = [
    "Ask",
    "Backlog",
    "Card",
    "CardReview",
    "Experiment",
    "Mastery",
    "Miss",
    "Placement",
    "RoleUse",
    "SharedTranscript",
    "Tally",
]
