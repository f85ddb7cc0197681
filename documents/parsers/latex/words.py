"""The words that LaTeX source would print, with its headings, tables and the like marked."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pylatexenc import latex2text
from pylatexenc.latexwalker import LatexGroupNode, LatexMacroNode

from documents.parsers import formulae, gaps
from documents.parsers.document import BlockKind
from documents.parsers.latex import tables
from documents.parsers.latex.tables import source_of
from documents.parsers.latex.vocabulary import ENVIRONMENTS, FIXED, KEPT, parsing_context, unit

# A block of a known kind is set between these, which cleaning has removed from the text.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
MARKED = re.compile(rf"{OPEN}([a-z_]+)(\d?) ([^{CLOSE}]*){CLOSE}")
HEADINGS = ("part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")
DISPLAYS = ("equation", "align", "gather", "multline", "eqnarray", "displaymath")
TABLES = {name for name in ENVIRONMENTS if "tabula" in name} | {"longtable"}
BOXES = ("colorbox", "fcolorbox", "tcolorbox", "mdframed", "shaded", "beamercolorbox")
WHITE = (
    r"\{(?:[wW]hite|1(?:\.0*)?(?:, *1(?:\.0*)?){2}|255(?:, *255){2}|[fF]{6})\}|(?<=gray[]}])\{1(?:\.0*)?\}"
)
WHITE_DEFINED = re.compile(rf"\\definecolor(\{{\w+\}})\{{\w+\}}(?:{WHITE})")
PAINTED = re.compile(r"\\(?:row|cell)color(?!\{white\})")
PAGE_PAINTED = re.compile(r"\\pagecolor(?!\{white\})|\\usebackgroundtemplate|background canvas")
TRIMMED_RULE = re.compile(r"\\cmidrule(?:\[[^\]]*\])?(?:\([^()]*\))?")

# A macro's arguments, and what it prints given the words of those that are not optional.
WRITTEN: dict[str, tuple[str, Callable[..., str]]] = {
    **{name: (arguments, lambda *words: words[-1]) for name, arguments in KEPT.items()},
    "textsuperscript": ("{", str),
    "textsubscript": ("{", formulae.lowered),
    "replaced": ("[{{", lambda new, _old: new),
    "epigraph": ("{{", "\n\n{} — {}\n\n".format),
    "lettrine": ("[{{", "{}{}".format),
    "ang": ("[{", "{}°".format),
    "numrange": ("[{{", "{}–{}".format),
    "caption": ("*[{", lambda words: _marked(BlockKind.CAPTION, words)),
    "captionof": ("*{[{", lambda _kind, words: _marked(BlockKind.CAPTION, words)),
    **dict.fromkeys(("footnote", "footnotetext", "marginpar"), ("[{", " ({})".format)),
    **dict.fromkeys(("input", "include", "subfile", "lstinputlisting"), ("[{", lambda _file: gaps.OBJECT)),
}
QUANTITIES = {"si": "[{", "unit": "[{", "SI": "[{{", "qty": "[{{", "SIrange": "[{{{", "qtyrange": "[{{{"}


class Reader(latex2text.LatexNodes2Text):
    """Notes the title and the author in `stated`. White text counts only on a painted ground."""

    def __init__(self, source: str) -> None:
        super().__init__(math_mode="verbatim")
        self.stated: dict[str, str] = {}
        self.white = re.compile("|".join([WHITE, *map(re.escape, WHITE_DEFINED.findall(source))]))
        self.is_white, self.is_painted = False, bool(PAGE_PAINTED.search(source))

    def read(self, source: str) -> str:
        arguments = {name: spec for name, (spec, _) in WRITTEN.items()} | QUANTITIES
        context = parsing_context(arguments | dict.fromkeys((*HEADINGS, "title", "author"), "*[{"))
        return str(self.latex_to_text(TRIMMED_RULE.sub(r"\\cline", source), latex_context=context))

    def nodelist_to_text(self, nodelist: list[Any]) -> str:
        pieces: list[str] = []
        gap = ""
        for node in self._seen(nodelist):
            # What follows an unknown macro may be its arguments, which must not run together.
            gap = gap if isinstance(node, LatexGroupNode) else ""
            words = self.node_to_text(node)
            if _name(node) == "textsuperscript":
                words = formulae.raised(words, before="".join(pieces[-2:]))
            pieces.append(gap + words)
            gap = " " if pieces[-1].startswith(gaps.OBJECT) else gap
        return "".join(pieces)

    def macro_node_to_text(self, node: Any) -> str:
        name = node.macroname
        if name in FIXED:
            return FIXED[name]
        if name == "verb":
            return str(getattr(node.nodeargd, "verbatim_text", ""))
        if name in (*HEADINGS, "title", "author", "textcolor", *BOXES, *WRITTEN, *QUANTITIES):
            return self._written(name, node) if node.nodeargd else gaps.OBJECT
        if self.latex_context.get_macro_spec(name) is None:
            return gaps.OBJECT + node.macro_post_space
        return str(super().macro_node_to_text(node))

    def environment_node_to_text(self, node: Any) -> str:
        name = node.environmentname
        if name.removesuffix("*") in DISPLAYS:
            return _marked(BlockKind.FORMULA, self._tex(node))
        if name in TABLES:
            return self._table(node)
        if name == "verbatim":
            return _marked(BlockKind.CODE, getattr(node.nodeargd, "verbatim_text", ""))
        if name in ("tikzpicture", "thebibliography"):
            return gaps.PICTURE if name == "tikzpicture" else ""
        with self._ground(is_painted=name in BOXES):
            return str(super().environment_node_to_text(node))

    def math_node_to_text(self, node: Any) -> str:
        if not hasattr(node, "delimiters"):
            return str(super().math_node_to_text(node))
        tex = self._tex(node)
        whole = tex.join(node.delimiters) if tex.strip() else ""
        return f"\n{whole}\n" if node.displaytype == "display" else whole

    def _written(self, name: str, node: Any) -> str:
        given = zip(node.nodeargd.argspec, node.nodeargd.argnlist, strict=True)
        needed = [[each] for spec, each in given if spec == "{"]
        if not needed:
            return gaps.OBJECT
        if name in WRITTEN:
            return WRITTEN[name][1](*map(self.nodelist_to_text, needed))
        if name in QUANTITIES:
            return (
                f"{'–'.join(map(self.nodelist_to_text, needed[:-1]))} {unit(source_of(needed[-1]))}".strip()
            )
        with self._ground(is_painted=name in BOXES and not self._names_white(node)):
            self.is_white = self._names_white(node) if name == "textcolor" else self.is_white
            words = self.nodelist_to_text(needed[-1])
        if name in ("title", "author"):
            self.stated[name] = words
            return ""
        return _marked(BlockKind.HEADING, words, HEADINGS.index(name) + 1) if name in HEADINGS else words

    def _table(self, table: Any) -> str:
        captions: list[str] = []
        is_striped = "\\columncolor" in table.latex_verbatim()

        def texts_of(row: list[tables.Cell]) -> list[str]:
            with self._ground(is_painted=is_striped or any(PAINTED.search(source_of(cell)) for cell in row)):
                texts = [self.nodelist_to_text(cell) for cell in row]
            if any(f"{OPEN}{BlockKind.CAPTION} " in text for text in texts):
                captions.extend(texts)
                return [""] * len(row)
            return [" ".join(text.split()) for text in texts]

        grid = tables.grid_of(tables.rows_of(table), texts_of)
        return "".join(captions) + _marked(
            BlockKind.TABLE, "\n".join(" | ".join(row) for row in grid if any(row))
        )

    def _tex(self, formula: Any) -> str:
        return "".join(
            node.latex_verbatim()
            for node in self._seen(formula.nodelist)
            if not _name(node).endswith("phantom")
            and not (_name(node) == "textcolor" and self._names_white(node) and not self.is_painted)
        )

    def _seen(self, nodes: list[Any]) -> Iterator[Any]:
        """A colour lasts to the end of its group. What sets a colour of its own is looked into."""
        with self._ground():
            for node in filter(None, nodes):
                self.is_white = self._names_white(node) if _name(node) == "color" else self.is_white
                if self.is_painted or not self.is_white or re.search(r"\\\w*color", node.latex_verbatim()):
                    yield node

    def _names_white(self, node: Any) -> bool:
        arguments = node.nodeargd.argnlist if node.nodeargd else []
        colour = arguments if _name(node) == "color" else arguments[-3:-1]
        return bool(self.white.search(source_of(list(filter(None, colour)))))

    @contextmanager
    def _ground(self, *, is_painted: bool = False) -> Iterator[None]:
        before = self.is_white, self.is_painted
        self.is_painted |= is_painted
        yield
        self.is_white, self.is_painted = before


def _name(node: Any) -> str:
    return node.macroname if isinstance(node, LatexMacroNode) else ""


def _marked(kind: BlockKind, text: str, level: int = 0) -> str:
    return f"{OPEN}{kind}{level or ''} {MARKED.sub(lambda inner: inner[3], text)}{CLOSE}"
