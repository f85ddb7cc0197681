"""Find a reading's key terms, definitions, claims, contrasts, examples and central sentences."""

from documents.rhetoric.forms import Claim, Contrast, steps_of
from documents.rhetoric.passage import Excerpt
from documents.rhetoric.reading import Rhetoric, gist, most_central, rhetoric_of

__all__ = ["Claim", "Contrast", "Excerpt", "Rhetoric", "gist", "most_central", "rhetoric_of", "steps_of"]
