"""Cut a parsed document into units. docs/reference/readings.md gives the method."""

from documents.segmentation.drafts import Sizes
from documents.segmentation.pipeline import segment

__all__ = ["Sizes", "segment"]
