import pytest

from documents.parsers import gaps

PREAMBLE = r"""\documentclass{article}
\newcommand{\note}[1]{}
\newcommand{\term}[2][the]{#1 \strong{#2}}  % \newcommand{\term}{Old}
\def\strong#1{{\bfseries#1}}
\let\oldemph\emph \renewcommand{\emph}[1]{\oldemph{#1}}
\renewcommand{\section}{\@startsection{section}{1}}
\definecolor{paper}{RGB}{255,255,255}
"""


@pytest.fixture
def read(parse):
    return lambda body: parse(f"{PREAMBLE}\\begin{{document}}\n{body}\n\\end{{document}}")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"10\textsuperscript{6} of H\textsubscript{2}O", "10⁶ of H₂O"),
        (r"The 19\textsuperscript{th} mill", "The 19th mill"),
        (r"\SI{20}{\micro\metre} at \qty{9.8}{\metre\per\second\squared}", "20 µm at 9.8 m/s²"),
        (r"\SIrange{1}{2}{\newton\metre} in \si{\cubic\centi\metre}", "1–2 N m in cm³"),
        (r"\pounds 5 \textless{} \euro 9", "£5 < €9"),
        (r"Run \verb|x=1 % \note{y}| or \lstinline!z!.", r"Run x=1 % \note{y} or z."),
        (
            r"\noindent{\small Sea\/} \parbox[t]{3cm}{wall}\setlength{\parskip}{1em}\newline gate",
            "Sea wall gate",
        ),
        (r"\term{sluice} and \term[a]{\term{\emph{gate}}}", "the sluice and a the gate"),
        ("Sea% cut\n  wall, 5\\% % cut\nhigh", "Seawall, 5% high"),
        (r"\replaced[id=A]{four}{twelve} \added{pence}\deleted{pounds}", "four pence"),
        (r"A \textcolor{white}{X} {\color{white}X \emph{X}} \hphantom{X} \note{X {X}} b", "A b"),
        (r"A \textcolor{paper}{X} \textcolor[gray]{1}{X} \colorbox{white}{\color{white}X} b", "A b"),
        (r"A {\color{white}X \textcolor{red}{b} X\color{black} c} \textcolor{red}{white}", "A b c white"),
        (r"A \colorbox{black}{\textcolor{white}{label}}", "A label"),
        (r"So $a\phantom{X}=\textcolor{white}{X}\vect{b}$", r"So $a=\vect{b}$"),
    ],
)
def test_the_words_are_those_that_would_be_seen(read, source, expected):
    document = read(source)
    assert ([block.text for block in document.blocks], document.warnings) == ([expected], ())


def test_an_unknown_macro_leaves_a_gap_and_a_warning(read):
    document = read(r"\section{Ebb} A \strange{1}{2} and \odd end.")
    assert [block.text for block in document.blocks] == ["Ebb", f"A {gaps.OBJECT} 1 2 and {gaps.OBJECT} end."]
    assert "(2) could not be read" in str(document.warnings[0])


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("tabular", "{lll}"), ("tabularx", r"{\textwidth}{lXl}"), ("longtable", "[c]{lll}")],
)
def test_a_merged_cell_is_repeated_over_its_span(read, name, arguments):
    rows = r"""\toprule \multicolumn{3}{c}{Catch} \\
        \rowcolor{black} \multicolumn{2}{c}{Year} & \color{white}Tons \\[2pt] \cmidrule(lr){1-2}
        \multirow{2}{*}{1920} & June & \\ & July & \multirow{-2}{*}{30} \\
        1921 & \color{white}X & \makecell{a\\b}"""
    (table,) = read(rf"\begin{{{name}}}{arguments}{rows}\end{{{name}}}").blocks
    assert table.text == "Catch\nYear | Year | Tons\n1920 | June | 30\n1920 | July | 30\n1921 | | a b"


def test_a_long_table_has_its_head_once(read):
    document = read(
        r"""\begin{longtable}{ll}\caption{Ports}\\ Port & Tide \\ \endfirsthead Port & Tide \\ \endhead
        \multicolumn{2}{r}{Continued} \\ \endfoot \endlastfoot Hull & 7 \end{longtable}"""
    )
    assert [(block.kind, block.text) for block in document.blocks] == [
        ("caption", "Ports"),
        ("table", "Port | Tide\nHull | 7"),
    ]
