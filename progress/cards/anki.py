"""Cards as an Anki package, with a deck for each reading."""

import io
import itertools
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime

import genanki
from django.template.defaultfilters import linebreaksbr

from dialogue.pages.markup import to_html
from documents.models import Reading
from progress.models import Card

FIRST_ID = 1 << 30
NOTE_TYPE = genanki.Model(
    FIRST_ID + zlib.crc32(b"RQSM"),
    "RQSM",
    fields=[{"name": "Front"}, {"name": "Back"}, {"name": "Reading"}],
    templates=[
        {
            "name": "Card",
            "qfmt": "<p><small>{{Reading}}</small></p>{{Front}}",
            "afmt": '{{FrontSide}}<hr id="answer">{{Back}}',
        }
    ],
    css=".card { max-width: 40em; margin: 1em auto; font: 20px/1.5 sans-serif; }",
)
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")  # one of them separates a note's fields
COLONS = re.compile(":{2,}")  # two of them separate a deck from its parent


def package(cards: Iterable[Card], now: datetime) -> bytes:
    decks: dict[str, genanki.Deck] = {}
    for card in cards:
        name = _deck_name(card.reading)
        deck = decks.setdefault(name, genanki.Deck(FIRST_ID + zlib.crc32(name.encode()), name))
        deck.add_note(_note(card))
    # genanki's own `write_to_file` leaves a copy of the collection in the temporary folder.
    with closing(sqlite3.connect(":memory:")) as collection:
        ids = itertools.count(int(now.timestamp() * 1000))
        genanki.Package(list(decks.values())).write_to_db(collection.cursor(), now.timestamp(), ids)
        collection.commit()
        content = collection.serialize()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", content)
        archive.writestr("media", "{}")
    return file.getvalue()


def _note(card: Card) -> genanki.Note:
    fields = [linebreaksbr(card.front), to_html(card.back), linebreaksbr(card.reading.title)]
    return genanki.Note(
        NOTE_TYPE,
        # Anki takes square brackets for sounds and LaTeX.
        [CONTROL.sub(" ", field).replace("[", "&#91;") for field in fields],
        # The same in every export, so that importing again updates a note.
        guid=genanki.guid_for(card.pk, card.created_at.isoformat()),
    )


def _deck_name(reading: Reading) -> str:
    titles = (reading.course.title, reading.title)
    return "::".join(COLONS.sub(":", CONTROL.sub(" ", title)).strip(": ") for title in titles)
