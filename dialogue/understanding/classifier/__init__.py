from dialogue.understanding.classifier.intent import Heard, classify, warm_up
from dialogue.understanding.classifier.model import ACTS

__all__ = ["ACTS", "Heard", "classify", "warm_up"]
