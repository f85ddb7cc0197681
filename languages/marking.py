def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue, in code that imports no Django. The page translates it."""
    return message
