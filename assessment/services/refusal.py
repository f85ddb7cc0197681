class Refused(Exception):
    """What was asked cannot be done now. The message tells the user why."""


class Withdrawn(Refused):
    """The question may no longer be shown in practice."""
