import pytest

from documents.retrieval import index_of
from tests.documents.retrieval.texts import reading_in_parts

# The headings, the kind of section and the text of each unit. Unit n is on page n + 1.
BEEKEEPING = [
    (
        ("Chapter 1 The Colony", "1.1 Why Keep Bees"),
        "introduction",
        "People have kept bees for honey and wax since ancient times. What is a drone? "
        "In summer a strong colony holds about fifty thousand workers. "
        "The keeper inspects the frames every week.",
    ),
    (
        ("Chapter 1 The Colony", "1.2 Castes"),
        "body",
        "Drones are thrown out in autumn. A drone is a male bee that hatches from an unfertilised egg. "
        "The queen lays up to two thousand eggs a day. "
        "Workers seal cracks with a sticky resin, which is called propolis.",
    ),
    (
        ("Chapter 2 The Hive", "2.1 Frames"),
        "body",
        "Langstroth studied how bees leave narrow gaps open. Langstroth patented the movable frame in 1852. "
        "Frames hang side by side inside a wooden box. The keeper inspects the frames every month.",
    ),
    (
        ("Chapter 2 The Hive", "2.2 Threats"),
        "body",
        "Varroa mites feed on the young and spread viruses. Mites breed inside sealed cells. "
        "Keepers treat mites with oxalic acid in Austria. Hives die in winter because damp chills them.",
    ),
    (
        ("Chapter 3 Looking Back",),
        "conclusion",
        "Good keeping is mostly patient watching. A colony that is left enough honey usually survives.",
    ),
]


@pytest.fixture(scope="session")
def reading_from():
    return reading_in_parts


@pytest.fixture(scope="session")
def bees():
    return index_of(reading_in_parts(BEEKEEPING))
