"""For code that does not import Django. It is in the lowest layer so that every app can reach it."""


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. The page that shows it translates it."""
    return message
