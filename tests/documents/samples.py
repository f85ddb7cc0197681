"""Short readings on unrelated topics, as blocks and as files."""

import io
from textwrap import wrap

from django.core.files.uploadedfile import SimpleUploadedFile
from reportlab.pdfgen.canvas import Canvas

BEES = (
    "A colony of honey bees keeps its hive warm all winter. The workers gather round the queen and shiver "
    "their wings. In spring the foragers fly out to find nectar and pollen. A forager dances on the comb to "
    "tell the other bees where the flowers are. The hive stores the nectar as honey in cells of wax."
)
TIDES = (
    "The tides rise and fall because the moon pulls on the oceans. The sun pulls on the sea as well, but "
    "more weakly. When the sun and the moon line up, the tide climbs far up the beach. Sailors read tide "
    "tables before they leave a shallow harbour. At low water the boats rest on the mud of the estuary."
)
BREAD = (
    "Bread rises because yeast turns the sugar in flour into gas. Kneading the dough builds the gluten that "
    "traps the bubbles. A baker lets the dough rest in a warm kitchen until it has doubled. The heat of the "
    "oven sets the crumb and browns the crust. A loaf should cool on a rack before anyone slices it."
)
SECTIONS = {"Introduction": BEES, "The Tides": TIDES, "Summary": BREAD}
REFERENCES = (
    "Abara, N. (1999). Wax and comb. Leeds: Hive Press.\n\nBrandt, K. (2004). Moon and sea. Kiel: Mole Press."
)


def markdown(sections=SECTIONS, name="field notes.md"):
    text = "\n\n".join(f"# {heading}\n\n{body}" for heading, body in sections.items())
    return SimpleUploadedFile(name, text.encode())


def pdf(password=None):
    """A page for each section."""
    content = io.BytesIO()
    canvas = Canvas(content, encrypt=password, invariant=True)
    for heading, body in SECTIONS.items():
        canvas.setFont("Helvetica-Bold", 18)
        canvas.drawString(72, 740, heading)
        canvas.setFont("Helvetica", 11)
        for number, line in enumerate(wrap(body, 80)):
            canvas.drawString(72, 710 - 14 * number, line)
        canvas.showPage()
    canvas.save()
    return SimpleUploadedFile("field notes.pdf", content.getvalue())
