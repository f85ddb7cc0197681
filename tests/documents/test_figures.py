import base64
import io

import docx
import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from PIL import Image

from documents.queries import text_of
from documents.services import add_reading
from tests.documents.parsers.conftest import epub_members, zipped  # noqa: F401
from tests.documents.samples import BEES, BREAD, TIDES
from tests.progress.learning import committed
from tests.syllabus.book import assign

CAPTION = "Figure 1. A hive in winter."
REFERRING = f"{TIDES} Bees keep warm too, as Fig. 1 shows."


def picture():
    content = io.BytesIO()
    Image.new("RGB", (120, 80), "red").save(content, "PNG")
    return content.getvalue()


def chapters(source):
    figure = f'<figure><img src="{source}"/><figcaption>{CAPTION}</figcaption></figure>'
    return f"<h1>Bees</h1><p>{BEES}</p>{figure}<h1>Tides</h1><p>{REFERRING}</p><h1>Bread</h1><p>{BREAD}</p>"


@pytest.fixture(params=["html", "markdown", "epub", "docx"])
def file(request, zipped, epub_members):  # noqa: F811
    inline = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
    if request.param == "html":
        return f"<html>{chapters(inline)}</html>".encode()
    if request.param == "markdown":
        parts = ("# Bees", BEES, f'![]({inline} "{CAPTION}")', "## Tides", REFERRING, "## Bread", BREAD)
        return "\n\n".join(parts).encode()
    if request.param == "epub":
        return zipped(epub_members(chapters("../a.png")) | {"book/a.png": picture()})
    document, content = docx.Document(), io.BytesIO()
    for heading, text in (("Bees", BEES), ("Tides", REFERRING), ("Bread", BREAD)):
        document.add_heading(heading)
        document.add_paragraph(text)
        if heading == "Bees":
            document.add_picture(io.BytesIO(picture()))
            document.add_paragraph(CAPTION, "Caption")
    document.save(content)
    return content.getvalue()


def test_a_figure_stands_over_its_caption_and_where_it_is_named_once_that_is_open(
    client, course, owner, student, file, parsed
):
    with committed():
        add_reading(course=course, user=owner, file=ContentFile(file, "notes"))
    reading = course.readings.get()
    (figure,) = text_of(reading.version.pk).figures
    client.force_login(student)
    assign(reading, "Bread")
    assert client.get(figure.address).status_code == 404
    assign(reading)
    page = client.get(reverse("read", args=[reading.pk])).text
    assert page.count(f'<img src="{figure.address}"') == 2 and page.index(figure.address) < page.index(
        "A hive in winter.<"
    )
    drawn = Image.open(io.BytesIO(client.get(figure.address).content))
    assert (drawn.format, drawn.size) == ("WEBP", (120, 80)) and drawn.getpixel((9, 9))[0] > 240
