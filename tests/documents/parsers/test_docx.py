import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE

PROSE = (
    "The moon pulls on the sea, and twice a day the water climbs the shore and then falls away from it again."
)
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.fixture
def word_file(zipped):
    def word_file(body, **parts):
        parts["document"] = f"<w:body>{body}</w:body>"
        return zipped(
            {f"word/{name}.xml": f"<w:{name} {NAMESPACES}>{xml}</w:{name}>" for name, xml in parts.items()}
        )

    return word_file


def test_styles_give_the_kinds(parse):
    document = docx.Document()
    document.styles.add_style("Lecture Head", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles[
        "Heading 2"
    ]
    expected = [
        ("Title", "paragraph", 0, "Tides, a guide."),
        ("Heading 1", "heading", 1, "Ebb"),
        ("Lecture Head", "heading", 2, "Slack water"),
        ("Normal", "paragraph", 0, PROSE),
        ("Quote", "quote", 0, "It turns."),
        ("List Bullet", "list_item", 0, "Rope"),
        ("Caption", "caption", 0, "Ranges"),
    ]
    for style, _, _, text in expected:
        document.add_paragraph(text, style)
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Hull", "7"), strict=True):
        cell.text = text
    for line in ("if tide:", "    sail()"):
        document.add_paragraph().add_run(line).font.name = "Consolas"
    parsed = parse(saved(document))
    assert (parsed.format, parsed.title) == ("docx", "Tides, a guide.")
    assert [(block.kind, block.level, block.text) for block in parsed.blocks] == [
        *(row[1:] for row in expected),
        ("table", 0, "Hull | 7"),
        ("code", 0, "if tide:\n    sail()"),
    ]


def test_headings_made_by_hand_are_found(outline_of, word_file):
    paragraphs = [
        run("1. Causes"),
        run(PROSE),
        run("The moon", "<w:b/>"),
        run(PROSE),
        run("2. Effects"),
        run(PROSE),
    ]
    body = "".join(f"<w:p>{content}</w:p>" for content in paragraphs)
    assert outline_of(word_file(body)) == [(1, "1. Causes"), (2, "The moon"), (1, "2. Effects")]


def test_automatic_numbers_run_on_past_other_text(blocks_of, word_file):
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (style, text) in enumerate([("upperRoman", "%1."), ("lowerLetter", "%2)")])
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )

    def item(depth):
        numbered = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>'
        return f"<w:p><w:pPr>{numbered}</w:pPr>{run('Go.')}</w:p>"

    body = item(0) + item(1) + item(1) + f"<w:p>{run('Then.')}</w:p>" + item(0) + item(1)
    texts = [text for _, text in blocks_of(word_file(body, numbering=numbering))]
    assert texts == ["I. Go.", "a) Go.", "b) Go.", "Then.", "II. Go.", "a) Go."]


def test_equations_are_spelled_out(blocks_of, word_file):
    square = "<m:sSup><m:e><m:r><m:t>r</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup>"
    fraction = f"<m:f><m:fPr/><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den>{square}</m:den></m:f>"
    body = (
        f"<w:p>{run('It falls as ')}<m:oMath>{square}</m:oMath>{run(' grows.')}</w:p>"
        f"<w:p><m:oMathPara><m:oMath>{fraction}</m:oMath></m:oMathPara></w:p>"
    )
    assert blocks_of(word_file(body)) == [("paragraph", "It falls as r^2 grows."), ("formula", "1/(r^2)")]


def test_a_footnote_follows_its_paragraph(blocks_of, word_file):
    body = f'<w:p>{run("High.")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p><w:p>{run("Low.")}</w:p>'
    notes = f'<w:footnote w:id="2"><w:p>{run("In May.")}</w:p></w:footnote>'
    assert blocks_of(word_file(body, footnotes=notes)) == [
        ("paragraph", "High."),
        ("footnote", "In May."),
        ("paragraph", "Low."),
    ]


def test_deleted_and_hidden_text_is_left_out(blocks_of, word_file):
    changes = f"<w:del>{run('never ')}</w:del><w:ins>{run('turns.')}</w:ins>"
    body = f"<w:p>{run('It ')}{changes}{run('Key', '<w:vanish/>')}</w:p>"
    assert blocks_of(word_file(body)) == [("paragraph", "It turns.")]


@pytest.mark.parametrize(
    "wrapped",
    [
        f'<w:fldSimple w:instr=" REF tides ">{run("Table 2")}</w:fldSimple>',
        f'<w:dir w:val="ltr">{run("Table 2")}</w:dir>',
        f'<w:bdo w:val="ltr">{run("Table 2")}</w:bdo>',
        f"<w:r><w:ruby><w:rt>{run('guide')}</w:rt><w:rubyBase>{run('Table 2')}</w:rubyBase></w:ruby></w:r>",
    ],
    ids=["field", "embedding", "override", "phonetic guide"],
)
def test_wrapped_words_stay_in_their_sentence(blocks_of, word_file, wrapped):
    body = f"<w:p>{run('As ')}{wrapped}{run(' shows, it turns.')}</w:p>"
    assert blocks_of(word_file(body)) == [("paragraph", "As Table 2 shows, it turns.")]
