import io
import zipfile

import pytest

from documents.parsers.finishing import parse_and_finish
from documents.parsers.reader import check_file

CONTAINER = '<container><rootfiles><rootfile full-path="book/package.opf"/></rootfiles></container>'


@pytest.fixture
def save(tmp_path):
    """Write text or bytes to a file whose name says nothing of its format."""

    def save(content):
        path = tmp_path / "upload"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def parse(save):
    """All that read_file does, but in this process: the sandbox would hide a crash and slow every test."""

    def parse(content):
        path = save(content)
        return parse_and_finish(path, check_file(path), "")

    return parse


@pytest.fixture
def blocks_of(parse):
    return lambda content: [(str(block.kind), block.text) for block in parse(content).blocks]


@pytest.fixture
def outline_of(parse):
    return lambda content: [(block.level, block.text) for block in parse(content).blocks if block.level]


@pytest.fixture
def zipped():
    def zipped(members):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    return zipped


@pytest.fixture
def epub_members():
    """The members of an EPUB whose spine has the given bodies in order, and whose manifest is reversed."""

    def epub_members(*bodies, manifest=""):
        numbers = range(len(bodies))
        items = "".join(
            f'<item id="c{n}" href="text/part%20{n}.xhtml" media-type="application/xhtml+xml"/>'
            for n in reversed(numbers)
        )
        spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
        package = (
            '<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">'
            f"<metadata><dc:title>Tides</dc:title></metadata><manifest>{items}{manifest}</manifest>"
            f"<spine>{spine}</spine></package>"
        )
        page = '<?xml version="1.0"?><html><head><title/></head><body>{}</body></html>'
        chapters = {f"book/text/part {n}.xhtml": page.format(body) for n, body in enumerate(bodies)}
        return {"META-INF/container.xml": CONTAINER, "book/package.opf": package, **chapters}

    return epub_members
