"""LaTeX source. pylatexenc gives its words, and mathematics stays TeX."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.latex2text import EnvironmentTextSpec, MacroTextSpec
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

from documents.parsers import gaps
from documents.parsers.cleaning import clean_characters
from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document

# A block of a known kind is set between these, which cleaning has removed from the text.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
MARKED = re.compile(rf"{OPEN}([a-z_]+)(\d?) ([^{CLOSE}]*){CLOSE}")
HEADINGS = ("part", "chapter", "section", "subsection", "subsubsection", "paragraph")
DISPLAYS = ("equation", "align", "gather", "multline", "eqnarray", "displaymath")
KEPT = ("texttt", "textsf", "mbox", "uline", "enquote")
DROPPED = (
    "sout",
    "st",
    "xout",
    "todo",
    "phantom",
    "label",
    "index",
    "includegraphics",
    "bibliography",
    "thanks",
)
UNSEEN = re.compile(r"\\iffalse\b.*?(?:\\fi\b|\Z)|\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)", re.DOTALL)
COMMENT = re.compile(r"(?<!\\)%.*")
SHORTHAND = re.compile(
    r"\\(?:newcommand|renewcommand|def)\*?\{?\\([a-zA-Z]+)\}?\{((?:[^{}#]|\{[^{}#]*\}){0,200})\}"
)
LISTING = re.compile(r"\\begin\{(lstlisting|minted|Verbatim)\}(?:\[.*?\])?(?:\{\w+\})?((?s:.*?))\\end\{\1\}")
RULE = re.compile(r"\\(?:hline|toprule|midrule|bottomrule|cline\{.*?\})")


def parse_latex(path: Path) -> Document:
    source = LISTING.sub(r"\\begin{verbatim}\2\\end{verbatim}", clean_characters(decode(path.read_bytes())))
    shorthands = dict(SHORTHAND.findall(COMMENT.sub("", source)))
    source = re.sub(
        r"\\([a-zA-Z]+)", lambda name: shorthands.get(name[1], name[0]), SHORTHAND.sub("", source)
    )
    preamble, _, body = source.rpartition("\\begin{document}")
    stated: dict[str, str] = {}
    _text(preamble, stated)
    parts = MARKED.split(_text(UNSEEN.sub("", body.partition("\\end{document}")[0]), stated))
    blocks = _paragraphs(parts[0])
    for kind, level, text, after in zip(*(parts[start::4] for start in range(1, 5)), strict=True):
        blocks += [Block(BlockKind(kind), text, int(level or 0)), *_paragraphs(after)]
    levels = sorted({0, *(block.level for block in blocks)})
    ranked = tuple(Block(block.kind, block.text, levels.index(block.level)) for block in blocks)
    return Document("latex", stated.get("title", ""), ranked, byline=stated.get("author", ""))


def _paragraphs(text: str) -> list[Block]:
    parts = (part.strip() for part in re.split(r"\n\s*\n", text))
    return [
        Block(BlockKind.LIST_ITEM, part[2:]) if part.startswith("• ") else Block(BlockKind.PARAGRAPH, part)
        for part in parts
        if part
    ]


def _marked(kind: BlockKind, text: str, level: int = 0) -> str:
    return f"{OPEN}{kind}{level or ''} {MARKED.sub(lambda inner: inner[3], text)}{CLOSE}"


def _text(source: str, stated: dict[str, str]) -> str:
    """Notes the title and the author in `stated`."""

    def on_argument(use: Callable[[Any, str], str]) -> Callable[..., str]:
        def replacement(node: Any, l2tobj: Any) -> str:
            arguments = [each for each in (node.nodeargd.argnlist if node.nodeargd else ()) if each]
            return use(node, l2tobj.nodelist_to_text(arguments[-1:]))

        return replacement

    def state(node: Any, words: str) -> str:
        stated[node.macroname] = words
        return ""

    def table(node: Any) -> str:
        rows = RULE.sub("", "".join(each.latex_verbatim() for each in node.nodelist)).split("\\\\")
        cells = (
            [" ".join(reader.latex_to_text(cell).split()) for cell in re.split(r"(?<!\\)&", row)]
            for row in rows
        )
        return _marked(BlockKind.TABLE, "\n".join(" | ".join(row) for row in cells if any(row)))

    def formula(node: Any) -> str:
        return _marked(
            BlockKind.FORMULA, COMMENT.sub("", "".join(each.latex_verbatim() for each in node.nodelist))
        )

    uses: dict[str, Callable[[Any, str], str]] = {
        **dict.fromkeys(
            HEADINGS,
            lambda node, words: _marked(BlockKind.HEADING, words, HEADINGS.index(node.macroname) + 1),
        ),
        **dict.fromkeys(("title", "author"), state),
        **dict.fromkeys((*KEPT, "href", "textcolor"), lambda _node, words: words),
        **dict.fromkeys(("input", "include"), lambda _node, _words: gaps.OBJECT),
        "caption": lambda _node, words: _marked(BlockKind.CAPTION, words),
        "footnote": lambda _node, words: f" ({words})",
    }
    fixed = dict.fromkeys((*DROPPED, "maketitle", "cite", "citep"), "") | dict.fromkeys(
        ("ref", "eqref", "citet"), "[…]"
    )
    fixed |= {"item": "\n\n• ", "and": ", ", "par": "\n\n", "LaTeX": "LaTeX", "TeX": "TeX"}
    writing, parsing = latex2text.get_default_latex_context_db(), latexwalker.get_default_latex_context_db()
    writing.add_context_category(
        "readings",
        prepend=True,
        macros=[
            *(MacroTextSpec(name, on_argument(use)) for name, use in uses.items()),
            *(MacroTextSpec(name, words) for name, words in fixed.items()),
        ],
        environments=[
            *(EnvironmentTextSpec(name + star, formula) for name in DISPLAYS for star in ("", "*")),
            EnvironmentTextSpec("tabular", table),
            EnvironmentTextSpec("tikzpicture", gaps.PICTURE),
            EnvironmentTextSpec("thebibliography", ""),
            EnvironmentTextSpec(
                "verbatim", lambda node: _marked(BlockKind.CODE, node.nodeargd.verbatim_text)
            ),
        ],
    )
    arguments = dict.fromkeys((*HEADINGS, "caption", *KEPT, *DROPPED), "*[{") | {"href": "{{", "item": ""}
    parsing.add_context_category(
        "readings",
        prepend=True,
        macros=[MacroSpec(name, spec) for name, spec in arguments.items()],
        environments=[EnvironmentSpec("tabular", "[{")],
    )
    reader = latex2text.LatexNodes2Text(writing, math_mode="verbatim")
    return reader.latex_to_text(source, latex_context=parsing)
