"""The language model names the units that no heading opens. Until then they go by their key terms."""

from documents.titling.jobs import queue_unfinished, want_titles, want_titles_if_few

__all__ = ["queue_unfinished", "want_titles", "want_titles_if_few"]
