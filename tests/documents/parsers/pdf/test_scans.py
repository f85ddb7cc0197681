import pytest

from documents.parsers.document import UnreadableFile
from documents.parsers.pdf import locate_sentences, parse, parse_pdf


def four_pages(press):
    texts = []
    for _ in range(4):
        texts.append(press.prose())
        press.turn()
    return texts


def test_without_ocr_the_scanned_pages_are_named_and_the_rest_are_read(press, no_tesseract):
    texts = four_pages(press)
    document = parse_pdf(press.scan(pages=[1, 3, 4]))
    assert [block.text for block in document.blocks] == [texts[1]]
    (warning,) = document.warnings
    assert warning.values == {"pages": "1, 3–4"}
    assert "install Tesseract" in str(warning)


def test_without_ocr_a_whole_scan_is_refused_with_the_remedy(press, no_tesseract):
    press.prose()
    with pytest.raises(UnreadableFile, match="install Tesseract"):
        parse_pdf(press.scan())


def test_a_page_on_which_tesseract_fails_is_named(press, no_tesseract, tmp_path):
    broken = tmp_path / "tesseract"
    broken.write_text("#!/bin/sh\nexit 1\n")
    broken.chmod(0o755)
    four_pages(press)
    document = parse_pdf(press.scan(pages=[2]))
    assert len(document.blocks) == 3
    assert [(warning.page, "OCR failed" in str(warning)) for warning in document.warnings] == [(2, True)]


@pytest.mark.ocr
def test_pages_left_when_time_runs_out_are_named(press, monkeypatch):
    monkeypatch.setattr(parse, "OCR_SECONDS", 0)
    four_pages(press)
    (warning,) = parse_pdf(press.scan(pages=[4])).warnings
    assert "ran out of time" in str(warning)


@pytest.mark.ocr
@pytest.mark.parametrize("angle", [0.8, 90, 180])
def test_a_skewed_or_turned_scan_is_read_into_paragraphs(make_press, angle):
    press = make_press(size=(595, 420))
    texts = [press.prose(8), press.prose(8)]
    document = parse_pdf(press.scan(angle=angle))
    assert [block.text for block in document.blocks] == texts
    assert "read by OCR" in str(document.warnings[0])


@pytest.mark.ocr
def test_a_sentence_is_located_on_a_scan(make_press):
    press = make_press(size=(595, 420))
    press.prose()
    press.write("Nothing else holds the dunes in place.", y=300)
    ((left, top, _, height),) = locate_sentences(press.scan(), 1, ["Nothing else holds the dunes in place."])[
        0
    ]
    assert left == pytest.approx(72 / 595, abs=0.01)
    assert top < 297 / 420 < top + height
