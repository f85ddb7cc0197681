import re
import unicodedata


def natural_order(name: object) -> list[str | int]:
    """A sort key by which "student 2" comes before "student 10", and "Émile" beside "Emma"."""
    letters = unicodedata.normalize("NFKD", str(name).casefold())
    parts = re.split(r"(\d{1,9})", "".join(each for each in letters if not unicodedata.combining(each)))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]
