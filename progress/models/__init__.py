from progress.models.cards import Card, CardReview
from progress.models.mastery import Backlog, Mastery
from progress.models.sharing import SharedTranscript

__all__ = ["Backlog", "Card", "CardReview", "Mastery", "SharedTranscript"]
