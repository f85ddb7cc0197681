"""Pages and Word files give the words, and the values, that a reader sees."""

import pytest

from documents.parsers.reader import read_file
from tests.documents.parsers.test_docx import PROSE, run, word_file  # noqa: F401

SHEET = '<link rel="stylesheet" href="absent.css">'
WHITE = '<w:color w:val="FFFFFF"/>'
DRAWN = '<mjx-container class="MathJax"><svg><g data-mml-node="math"></g></svg>{}</mjx-container>'


def page(body, head=""):
    return f"<html><head>{head}</head><body><p>{PROSE}</p>{body}</body></html>"


def span(style, inside):
    return f'<span style="{style}">{inside}</span>'


def warned(document):
    return " ".join(map(str, document.warnings))


@pytest.mark.parametrize(
    ("head", "inside", "warns"),
    [
        ("", span("color:#fff", "<strong>six</strong>") + "ten", True),
        ("", span("color:#fff", f"six {span('color:#000', 'ten')}"), True),
        (SHEET, span("color:#fff", "six") + "ten", True),
        ("", span("font-size:1px", "six") + "ten", True),
        ("", span("color:#000;background:#000", "six") + "ten", True),
        ("", span("position:absolute;left:-9999px", "six") + "ten", False),
        ("<style>@media screen{i{display:none}}</style>", "<i>six</i>ten", False),
        ("<style>@media (max-width:40em){i{display:none}}</style>", "<i>ten</i>", False),
        ("", span("font-size:0", span("font:12px serif", "ten")), False),
        ("", span("color:#fff;background:url(sea.png)", "ten"), False),
        ("", span("color:#fff", '<a href="a">ten</a>'), False),
        (SHEET, span("background:#000", "ten"), False),
        ("<style>@import 'absent.css';</style>", span("background:#000", "ten"), False),
        ("", span("color:#fff", '<math alttext="6"><mn>6</mn></math>') + "ten", True),
        ("", '<span class="accesshide">six</span>ten', False),
    ],
)
def test_only_words_that_can_be_seen_are_read(parse, head, inside, warns):
    document = parse(page(f"<p>It is {inside} here.</p>", head))
    assert document.blocks[-1].text == "It is ten here."
    assert ("hidden or struck out (1)" in warned(document)) == bool(document.warnings) == warns


def test_a_page_in_white_whose_sheet_is_absent_is_kept_with_a_warning(parse):
    document = parse(page("", SHEET + "<style>body{color:white}</style>"))
    assert document.blocks[0].text == PROSE and "were kept" in warned(document)


def test_white_words_in_a_sites_menu_bring_no_warning(parse):
    assert not parse(page(f"<nav>{span('color:white', 'Home')}</nav>", SHEET)).warnings


def test_markdown_and_ebooks_warn_of_white_words(parse, zipped, epub_members):
    text = f"{PROSE} {span('color:white', '<b>six</b>')}"
    for content in (f"# Tides\n\n{text}\n\n## Ebb\n", zipped(epub_members(f"<p>{text}</p>"))):
        document = parse(content)
        assert PROSE in [block.text for block in document.blocks] and "(1)" in warned(document)


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ("e<sup>kt</sup> or e<sup>st</sup>", "e^(kt) or e^(st)"),
        ("1<sup>st</sup>, <i>n</i><sup>th</sup>, XX<sup>ème</sup>", "1st, nth, XXème"),
        *(
            ("10" + span(style, "6"), "10⁶")
            for style in ("vertical-align:33%", "vertical-align:text-top", "position:relative;top:-.5em")
        ),
        ('10<i style="vertical-align:super">6</i>', "10⁶"),
        (f"10<sup>{span('vertical-align:super', '6')}</sup>", "10⁶"),
        (span("vertical-align:top", "ten"), "ten"),
        ("10" + span("position:relative;top:1px", "6"), "106"),
        (f"20 {span('font-family:Symbol', 'm')}m", "20 μm"),
        (span("font-family:Symbol", "Q \uf0b9 ¶j"), "Θ ≠ ∂ϕ"),
        (span("font-family:Wingdings", "þ à v"), "☑ → •"),
        ("2<math><mfrac><mn>1</mn><mn>4</mn></mfrac></math>", "2 1/4"),
        ("<math><mrow><mfrac><mn>1</mn><mn>4</mn></mfrac></mrow></math>x", "(1/4)x"),
        ("<math><msup><mi>x</mi><mn>2</mn></msup><mn>3</mn></math>", "x^(2)3"),
        ("<math><msqrt><mn>2</mn></msqrt><mi>x</mi></math>", "√(2)x"),
        ("<math><mn>2</mn><mo>&#x2062;</mo><mn>3</mn></math>", "2 × 3"),
        ("<math><mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>", "¹⁴₆C"),
        ("<math><mlongdiv><mn>3</mn><mn>4</mn><mn>12</mn></mlongdiv></math>", "[equation not read]"),
        (DRAWN.format(""), "[equation not read]"),
        (DRAWN.format("<math><mi>x</mi></math>"), "x"),
        ("<svg><title>a curve</title><text>Supply</text></svg>", "a curve"),
        ('ten <svg viewBox="0 0 512 512"><path/></svg>', "ten"),
        ("<span><button>a sluice</button></span>", "a sluice"),
    ],
)
def test_a_page_keeps_its_values(blocks_of, inside, expected):
    assert blocks_of(page(f"<p>It is {inside} here.</p>"))[-1][1] == f"It is {expected} here."


def test_a_drawn_figure_brings_a_warning_and_a_control_is_not_read(parse):
    document = parse(page("<figure><svg><path/></svg></figure><p>Why? <button>Show</button></p>"))
    assert document.blocks[-1].text == "Why?" and "cannot be shown" in warned(document)


def test_a_tick_in_a_cell_is_read(blocks_of):
    rows = '<tr><td>Clay<td><img alt="Yes" width="16"><tr><td>Fire <img alt="icon" width="16"><td>No'
    assert blocks_of(page(f"<table>{rows}</table>"))[-1][1] == "Clay | Yes\nFire | No"


def maths(name, *parts, settings=""):
    inside = "".join(f"<m:r><m:t>{each}</m:t></m:r>" if "<" not in each else each for each in parts)
    return f"<m:{name}>{settings}{inside}</m:{name}>"


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        (run("six", '<w:highlight w:val="black"/>') + run("ten"), "ten"),
        (run("ten", WHITE + '<w:highlight w:val="black"/>'), "ten"),
        (run("ten", '<w:shd w:val="clear" w:fill="000000"/>'), "ten"),
        (maths("oMath", "x=", "<m:r><w:rPr><w:strike/></w:rPr><m:t>12</m:t></m:r>", "4"), "x=4"),
        (run("2") + maths("oMath", maths("f", maths("num", "1"), maths("den", "4"))), "2 1/4"),
        (maths("oMath", maths("sPre", maths("sub", "6"), maths("sup", "14"), maths("e", "C"))), "¹⁴₆C"),
        (maths("oMath", "P", maths("d", maths("e", "A"), maths("e", "B"))), "P(A|B)"),
        (
            maths(
                "oMath",
                maths("d", maths("e", "A"), maths("e", "B"), settings='<m:dPr><m:sepChr m:val=";"/></m:dPr>'),
            ),
            "(A;B)",
        ),
        (
            '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/>'
            '<w:listEntry w:val="six"/><w:listEntry w:val="ten"/></w:ddList></w:ffData></w:fldChar></w:r>'
            '<w:r><w:instrText>FORMDROPDOWN</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>',
            "ten",
        ),
    ],
)
def test_a_word_file_keeps_its_values(blocks_of, word_file, inside, expected):  # noqa: F811
    content = word_file(f"<w:p>{run('It is ')}{inside}{run(' here.')}</w:p>")
    assert blocks_of(content)[0][1] == f"It is {expected} here."


@pytest.mark.parametrize(
    ("style", "shading", "expected"),
    [("Grid", "", "Tide"), ("Grid", '<w:shd w:fill="000080"/>', "Tide table"), ("Dark", "", "Tide table")],
)
def test_a_word_table_is_read_as_it_looks(blocks_of, word_file, style, shading, expected):  # noqa: F811
    def cell(runs):
        return f"<w:tc><w:tcPr>{shading}</w:tcPr><w:p>{runs}</w:p></w:tc>"

    styles = '<w:style w:type="table" w:styleId="Dark"><w:tcPr><w:shd w:fill="000080"/></w:tcPr></w:style>'
    table = (
        f'<w:tbl><w:tblPr><w:tblStyle w:val="{style}"/></w:tblPr>'
        f"<w:tr>{cell(run('Port'))}{cell(run('Tide') + run(' table', WHITE))}</w:tr>"
        f'<w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr>{cell(run("7"))}</w:tr></w:tbl>'
    )
    rows = blocks_of(word_file(table, styles=styles))[0][1].splitlines()
    assert [row.strip() for row in rows] == [f"Port | {expected}", "| 7"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<div class="cap">S</div><p>\n luices open.</p>', ["Sluices open."]),
        ('<div class="cap"><p>“T</p></div>\n<p><span>HE</span> gate.”</p>', ["“THE gate.”"]),
        ('<div><div class="cap">A</div>fter dark.</div>', ["After dark."]),
        ('<div class="cap">A</div><p> gate opens.</p>', ["A gate opens."]),
        ('<div class="cap">Q</div><p>Why is it shut?</p>', ["Q", "Why is it shut?"]),
        ('<div style="float:left">B</div><p>the gate.</p>', ["B", "the gate."]),
    ],
)
def test_a_floated_drop_cap_joins_its_word(blocks_of, body, expected):
    blocks = blocks_of(page(body, "<style>.cap{float:left;font-size:3em}</style>"))
    assert [text for _, text in blocks[1:]] == expected


def markdown(body):
    return f"# Tides\n\n{PROSE}\n\n## Ebb\n\n{body}\n"


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("| $P(A|B)$ | chance |", "$P(A|B)$ | chance"),
        ("`a|b` | $|x|$", "a|b | $|x|$"),
        ("| one | two | *three* |", "one | two | three"),
        ("|5$|6$|", "5$ | 6$"),
        ("| $5 | $6 | |", "$5 | $6"),
    ],
)
@pytest.mark.parametrize("margin", ["", "> "])
def test_a_markdown_row_loses_no_cell(blocks_of, margin, row, expected):
    table = "\n".join(margin + line for line in ("| a | b |", "|---|---|", row))
    assert blocks_of(markdown(table))[-1] == ("table", f"a | b\n{expected}")


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ("C~6~H~12~O~6~, *x*^2^, 10^-3^ or Ca^2+^", "C₆H₁₂O₆, x², 10⁻³ or Ca²⁺"),
        ('[six]{style="display:none"}[six]{.a style="color:white"}[six]{.hidden}ten', "ten"),
        ("[ten]{.smallcaps} ~~six~~", "ten"),
        *(
            (typed, typed)
            for typed in (
                "x^2+y^2",
                "a^nb^n",
                "2^3^4",
                "1~2,4~5",
                "~5 or ~6",
                "$a~b~c$",
                "[0-9]{3}",
                r"\sqrt[3]{x}",
            )
        ),
    ],
)
def test_pandocs_scripts_and_spans_are_read_as_they_look(blocks_of, inside, expected):
    assert blocks_of(markdown(f"It is {inside} here."))[-1][1] == f"It is {expected} here."


def test_markdown_comments_and_tracked_changes_are_read_as_settled(tmp_path):
    path = tmp_path / "notes.md"
    path.write_text(
        "## Fares\n\nThe ferry costs {~~twelve~>four~~} pence %%ask on the exam%% {--a day--}{++a trip++}"
        "{>>check<<}, or 5% less in `%%d%%` winter.\n"
    )
    assert read_file(path).blocks[-1].text == "The ferry costs four pence a trip, or 5% less in %%d%% winter."
