"""Files whose markup hides, changes or embeds some of their words."""

import pytest

from documents.parsers.document import UnreadableFile
from tests.documents.parsers.test_docx import NAMESPACES, PROSE, run, word_file  # noqa: F401

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture
def text_of(parse):
    return lambda content: " ".join(block.text for block in parse(content).blocks if not block.skipped)


def page(body, css=""):
    return f"<html><head><style>{css}</style></head><body><p>{PROSE}</p>{body}</body></html>"


@pytest.mark.parametrize(
    ("css", "inside", "expected"),
    [
        (".a{vertical-align:super}", '10<span class="a">6</span>', "10⁶"),
        ("p>.a{vertical-align:sub}", 'CO<span class="a">2</span>', "CO₂"),
        (".a{text-decoration:line-through}", '<span class="a">six</span> ten', "ten"),
        (".a{display:none} #b{display:inline}", '<i class="a">six</i> <i class="a" id="b">ten</i>', "ten"),
        ("@media print{.a{display:none}}", '<i class="a">ten</i>', "ten"),
        ("", '<font color="white">six</font><i style="font-size:0">six</i><strike>six</strike> ten', "ten"),
        ("", '<b style="background:navy"><i style="color:#fff">ten</i></b>', "ten"),
        ("", '<img class="equation_image" alt="LaTeX: x^2">', "$x^2$"),
        ("", '<img class="texrender" src="/filter/tex/pix.php/1.gif" alt="a+b">', "$a+b$"),
        ("", '<img src="formula.gif">', "[picture not read]"),
        ("", '<input value="ten"> <input type="checkbox" checked> <input type="checkbox">', "ten ☑ ☐"),
        ("", "<math><mn>2</mn><mfrac><mn>1</mn><mn>4</mn></mfrac></math>", "2 1/4"),
        ("", "<math><mfrac><mn>1</mn><mn>2</mn></mfrac><mi>m</mi></math>", "(1/2)m"),
        (
            "",
            '<math><mo>(</mo><mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac><mo>)</mo></math>',
            "(n choose k)",
        ),
    ],
)
def test_a_page_is_read_as_it_looks(text_of, css, inside, expected):
    assert text_of(page(f"<p>It is {inside} here.</p>", css)) == f"{PROSE} It is {expected} here."


def test_an_ebooks_own_sheet_hides_words(text_of, zipped, epub_members):
    members = epub_members(
        f'<link rel="stylesheet" href="../a.css"/><p>{PROSE} <i class="x">Not this.</i></p>'
    )
    assert text_of(zipped(members | {"book/a.css": ".x { display: none }"})) == PROSE


def test_merged_cells_keep_their_columns(blocks_of):
    rows = '<tr><th>Port<th colspan="2">Tide<tr><td rowspan="2">Hull<td>high<td>7<tr><td>low<td>1'
    assert (
        blocks_of(page(f"<table>{rows}</table>"))[-1][1]
        == "Port | Tide | Tide\nHull | high | 7\nHull | low | 1"
    )


def test_a_menu_above_an_article_goes_and_its_own_links_stay(text_of):
    def links(word):
        return "<ul>" + "".join(f'<li><a href="/{n}">{word} {n}</a></li>' for n in range(6)) + "</ul>"

    text = text_of(
        f"<html><main><h1>Tides</h1>{links('Language')}<p>{PROSE} {PROSE}</p>{links('Source')}</main>"
    )
    assert "Language" not in text and "Source 5" in text


def test_a_deep_list_loses_nothing_or_is_refused(text_of):
    def nested(depth):
        return "# Tides\n\n" + "".join(f"{'  ' * n}- item {n}\n" for n in range(depth)) + f"\n{PROSE}\n"

    assert text_of(nested(30)).endswith(f"item 29 {PROSE}")
    with pytest.raises(UnreadableFile, match="nested too deeply"):
        text_of(nested(60))


def equation(*parts):
    inside = "".join(f"<m:r><m:t>{each}</m:t></m:r>" if each.isalnum() else each for each in parts)
    return f"<m:oMath>{inside}</m:oMath>"


def fraction(kind="bar"):
    halves = "<m:num><m:r><m:t>3</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den>"
    return f'<m:f><m:fPr><m:type m:val="{kind}"/></m:fPr>{halves}</m:f>'


@pytest.mark.parametrize(
    ("inside", "expected", "warning"),
    [
        (run("six", "<w:dstrike/>") + run("ten"), "ten", "struck out (1)"),
        (
            run("six", '<w:rStyle w:val="Cut"/>')
            + run("ten", '<w:rStyle w:val="Cut"/><w:strike w:val="0"/>'),
            "ten",
            "struck",
        ),
        (run("six", '<w:color w:val="FFFFFF"/>') + run("ten"), "ten", "hidden"),
        (run("ten", '<w:color w:val="FFFFFF"/><w:shd w:fill="000080"/>'), "ten", ""),
        (run("m", '<w:rFonts w:ascii="Symbol"/>') + run("g"), "μg", ""),
        (run("10") + run("3", '<w:position w:val="8"/>'), "10³", ""),
        (equation("4", fraction()), "4 3/2", ""),
        (equation(fraction(), "x"), "(3/2)x", ""),
        (equation(f"<m:d><m:e>{fraction('noBar')}</m:e></m:d>"), "(3 choose 2)", ""),
        (
            '<w:r><w:object><OLEObject ProgID="Equation.3"/></w:object></w:r>',
            "[equation not read]",
            "could not be read",
        ),
    ],
)
def test_a_word_file_is_read_as_it_looks(parse, word_file, inside, expected, warning):  # noqa: F811
    styles = '<w:style w:type="character" w:styleId="Cut"><w:rPr><w:strike/></w:rPr></w:style>'
    document = parse(word_file(f"<w:p>{run('It is ')}{inside}{run(' here.')}</w:p>", styles=styles))
    assert document.blocks[0].text == f"It is {expected} here."
    assert [warning in str(each) for each in document.warnings] == [True] * bool(warning)


def test_a_drop_cap_a_diagram_and_an_embedded_page_are_read(blocks_of, zipped):
    body = (
        f'<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("T")}</w:p><w:p>{run(PROSE[1:])}</w:p>'
        '<w:altChunk r:id="a"/><w:p><w:r><w:drawing><relIds r:dm="b"/></w:drawing></w:r></w:p>'
    )
    names = f'{NAMESPACES} xmlns:r="{LINKS}"'
    links = '<Relationship Id="a" Type="x" Target="/word/a.htm"/>'
    links += '<Relationship Id="b" Type="x" Target="diagrams/d.xml"/>'
    members = {
        "word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>",
        "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
        "word/a.htm": "<p>Salt stays behind.</p>",
        "word/diagrams/d.xml": "<m><pt><p>Flood &lt;it&gt;</p></pt><pt/><pt><p>Rake it</p></pt></m>",
    }
    assert blocks_of(zipped(members)) == [
        ("paragraph", PROSE),
        ("paragraph", "Salt stays behind."),
        ("list_item", "Flood <it>"),
        ("list_item", "Rake it"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "WEBVTT\n\nNOTE cut\n\n00:01.000 --> 00:02.000\nThe moon <i>pulls</i>\n\n"
        "00:02.000 --> 00:03.000\nThe moon pulls\non sea &amp; land.\n\n00:09.000 --> 00:10.000\nIt turns.\n",
        "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}The moon pulls\r\n\r\n"
        "2\r\n00:00:02,000 --> 00:00:03,000\r\non sea & land.\r\n- It turns.\r\n",
    ],
)
def test_captions_become_paragraphs(blocks_of, content):
    assert blocks_of(content) == [("paragraph", "The moon pulls on sea & land."), ("paragraph", "It turns.")]


def test_latex_gives_its_words_and_keeps_its_mathematics(parse):
    document = parse(
        r"""% notes
\documentclass{article}\newcommand{\sea}{North Sea}\title{Tides}
\begin{document}\maketitle
\section*{Ebb}\label{ebb}
The \sea{} falls by 5\% at \emph{d\'ecrue}, \sout{never} so $h^2$ shrinks.% check this
\iffalse Old words. \fi
\begin{equation}h = a \sin t\end{equation}
\subsection{Ports}
\begin{itemize}\item Hull\end{itemize}

\begin{tabular}{ll}\hline Port & Tide \\ Hull & \textbf{7}\end{tabular}
\input{more}
\end{document} Not this."""
    )
    assert (document.title, "could not be read" in str(document.warnings[0])) == ("Tides", True)
    assert [(block.kind, block.level, block.text) for block in document.blocks] == [
        ("heading", 1, "Ebb"),
        ("paragraph", 0, "The North Sea falls by 5% at décrue, so $h^2$ shrinks."),
        ("formula", 0, r"h = a \sin t"),
        ("heading", 2, "Ports"),
        ("list_item", 0, "Hull"),
        ("table", 0, "Port | Tide\nHull | 7"),
        ("paragraph", 0, "[object not read]"),
    ]


def test_neither_a_rare_speaker_nor_a_lone_item_is_a_heading(outline_of):
    speeches = [f"{name}.\n\n{PROSE}" for name in ["PILOT", "MATE"] * 2 + ["COOK"] + ["PILOT", "MATE"] * 2]
    assert outline_of("\n\n".join(["ACT I", *speeches])) == [(1, "ACT I")]
    assert outline_of(f"{PROSE}\n\n1. Bring a rope\n\n{PROSE}") == []
