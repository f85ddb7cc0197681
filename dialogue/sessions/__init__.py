"""A session's log, and what is read from it."""
