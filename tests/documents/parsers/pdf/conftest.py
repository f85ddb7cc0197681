import itertools

import pypdfium2 as pdfium
import pytest
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from documents.parsers.pdf import parse_pdf

A4 = (595, 842)
SUBJECTS = ["The river", "A glacier", "The tide", "Each storm", "A spring", "The estuary", "Its delta"]
VERBS = ["carries", "reshapes", "buries", "loosens", "sorts"]
OBJECTS = ["gravel", "fine silt", "the old shore", "coarse sand", "drifted timber", "the lower valley"]


class Press:
    """Prints a PDF line by line, with y counted from the top of the page."""

    def __init__(self, path, size=A4, **options):
        self.path, self.size = path, size
        self.canvas = Canvas(str(path), pagesize=size, invariant=True, **options)
        self.y = 100
        words = zip(*map(itertools.cycle, (SUBJECTS, VERBS, OBJECTS)), strict=False)
        self.sentences = (f"{who} {does} {what} over many slow seasons." for who, does, what in words)

    def write(self, *lines, x=72, y=None, font="Times-Roman", size=11, gap=8):
        self.y = self.y if y is None else y
        self.canvas.setFont(font, size)
        for line in lines:
            self.canvas.drawString(x, self.size[1] - self.y, line)
            self.y += size * 1.25
        self.y += gap

    def mixed(self, *pieces, x=72):
        """One line of (text, font, size, rise) pieces."""
        text = self.canvas.beginText(x, self.size[1] - self.y)
        for words, font, size, rise in pieces:
            text.setFont(font, size)
            text.setRise(rise)
            text.textOut(words)
        text.setRise(0)
        self.canvas.drawText(text)
        self.y += 13.75

    def wrap(self, text, width=450):
        lines = [""]
        for word in text.split():
            if self.canvas.stringWidth(f"{lines[-1]} {word}", "Times-Roman", 11) > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        return lines

    def compose(self, sentences=6):
        return " ".join(itertools.islice(self.sentences, sentences))

    def prose(self, sentences=6, **place):
        text = self.compose(sentences)
        self.write(*self.wrap(text), **place)
        return text

    def heading(self, text, font="Helvetica-Bold", size=15):
        self.y += 10
        self.write(text, font=font, size=size, gap=4)

    def rule(self, left, top, right, bottom):
        self.canvas.line(left, self.size[1] - top, right, self.size[1] - bottom)

    def turn(self):
        self.canvas.showPage()
        self.y = 100

    def save(self):
        self.canvas.save()
        return self.path

    def parse(self):
        return parse_pdf(self.save())

    def texts(self, kind=None):
        return [block.text for block in self.parse().blocks if kind in (None, block.kind)]

    def scan(self, pages=None, angle=0.0):
        """Replace these pages, or all, by pictures of themselves."""
        original = pdfium.PdfDocument(self.save().read_bytes())
        result = pdfium.PdfDocument.new()
        for index, page in enumerate(original):
            if pages and index + 1 not in pages:
                result.import_pages(original, [index])
                continue
            picture = (
                page.render(scale=2.5, grayscale=True).to_pil().rotate(angle, expand=True, fillcolor=255)
            )
            size = (picture.width / 2.5, picture.height / 2.5)
            canvas = Canvas(None, pagesize=size)
            canvas.drawImage(ImageReader(picture), 0, 0, *size)
            result.import_pages(pdfium.PdfDocument(canvas.getpdfdata()))
        result.save(self.path)
        return self.path


@pytest.fixture
def make_press(tmp_path):
    return lambda **options: Press(tmp_path / "reading.pdf", **options)


@pytest.fixture
def press(make_press):
    return make_press()


@pytest.fixture
def no_tesseract(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
