class Refused(Exception):
    """What was asked cannot be done now. The message tells the user why."""
