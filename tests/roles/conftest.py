import pytest

from documents.services import add_text
from roles.queries import default_panel_for
from roles.services import copy_panel

TEXT = """INTRODUCTION

A tide is the regular rise and fall of the sea. It is caused by the pull of the Moon and, more weakly, of the
Sun. Sailors have kept tables of the tides for many centuries. This note explains where the tides come from
and why they differ from one harbour to the next, and it asks how far ahead they can be foretold.

METHOD

We read the gauge at the harbour wall every hour for a year. A gauge is a float in a well that is open to the
sea. However, the gauge does not measure the tide alone, because wind also piles water against the coast.
For example, a storm in March raised the level by a metre, so we left such days out of the record.

CONCLUSION

In summary, the Moon sets the rhythm of the tide and the shape of the coast sets its height. Tables can
therefore be printed years in advance for any harbour that has kept a record. They will always be wrong on
stormy days, and a careful skipper leaves a margin of water under the keel for that very reason.
"""


@pytest.fixture
def builtin(course):
    return default_panel_for(course)


@pytest.fixture
def panel(builtin, course, owner):
    return copy_panel(panel=builtin, course=course, author=owner, name="Our panel")


@pytest.fixture
def add_tides(owner, commit):
    def add(course, user=owner, **options):
        with commit():
            upload = add_text(course=course, user=user, title="Tides", text=TEXT, opens=True, **options)
        upload.refresh_from_db()
        return upload.reading

    return add


@pytest.fixture
def tides(add_tides, course):
    return add_tides(course)
