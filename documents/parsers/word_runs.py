"""Word's formatting where it changes what the words are."""

import re

from lxml import etree

from documents.parsers.colours import BLACK, WHITE, Colour, colour_of, is_lost
from documents.parsers.word_xml import attribute, value

UNSEEN = ("vanish", "strike", "dstrike")
OFF = ("0", "false", "off")
SYMBOL_FONT = re.compile(r"Symbol|Wingdings( \d)?|Webdings")
HIGHLIGHTS = ("black", "white", "yellow", "red", "blue", "cyan", "magenta")  # those that CSS names alike
SMALLEST = 2  # half points
SHIFTED = 4  # half points


def settle_runs(part: etree._Element, word: str, styles: etree._Element) -> int:
    """Returns how many words it removed as hidden or struck out."""
    by_id = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
    background, removed = part.find("{*}background"), 0
    page = (
        WHITE
        if background is None
        else None
        if len(background)
        else colour_of(attribute(background, "color"))
    )
    for run in list(part.iter("{*}r")):
        if run.tag != word + "r" and not run.tag.endswith("math}r"):
            continue
        paragraph = next(run.iterancestors(word + "p"), None)
        named = (value(run, "rPr", "rStyle"), value(paragraph, "pPr", "pStyle"))
        layers = [run, *(style for name in named for style in _lineage(name, by_id))]
        setting = {
            etree.QName(each).localname: each
            for layer in reversed(layers)
            for each in layer.iterfind("{*}rPr/{*}*")
        }
        size = attribute(setting.get("sz"), "val")
        is_coloured = "color" in setting or "highlight" in setting
        is_faint = is_coloured and _is_faint(setting, _ground(run, layers, by_id, page))
        is_unseen = any(name in setting and attribute(setting[name], "val") not in OFF for name in UNSEEN)
        if is_unseen or is_faint or (size.isdecimal() and int(size) <= SMALLEST):
            removed += len("".join(text.text or "" for text in run.iter("{*}t")).split())
            run.clear()
        elif run.tag != word + "r":
            continue
        elif SYMBOL_FONT.fullmatch(font := attribute(setting.get("rFonts"), "ascii")):
            _as_symbols(run, word, font)
        elif run.find("{*}rPr") is not None and (alignment := _alignment(setting, run)):
            etree.SubElement(run.find("{*}rPr"), word + "vertAlign", {word + "val": alignment})
    return removed


def _lineage(name: str, by_id: dict[str, etree._Element]) -> list[etree._Element]:
    found: list[etree._Element] = []
    while name and name in by_id and by_id[name] not in found:
        found.append(by_id[name])
        name = value(found[-1], "basedOn")
    return found


def _is_faint(setting: dict[str, etree._Element], ground: Colour | None) -> bool:
    """Word turns its automatic colour white on dark shading, but not under a highlight."""
    ink, highlight = (
        colour_of(attribute(setting.get("color"), "val")),
        attribute(setting.get("highlight"), "val"),
    )
    if highlight in ("", "none"):
        return is_lost(ink, ground)
    automatic = BLACK if ground == WHITE else None
    return highlight in HIGHLIGHTS and is_lost(ink or automatic, colour_of(highlight))


def _ground(
    run: etree._Element, layers: list[etree._Element], by_id: dict[str, etree._Element], page: Colour | None
) -> Colour | None:
    """The nearest shading. That of a text box's shape, or of a table's style, is not known."""
    shadings = [layer.find("{*}rPr/{*}shd") for layer in layers]
    for holder in run.iterancestors("{*}p", "{*}tc", "{*}tbl", "{*}txbxContent"):
        name = etree.QName(holder).localname
        shadings.append(holder.find(f"{{*}}{name}Pr/{{*}}shd"))
        if name == "p":
            shadings += [layer.find("{*}pPr/{*}shd") for layer in layers]
        if (shading := next(filter(_is_filled, shadings), None)) is not None:
            is_plain = attribute(shading, "val") in ("", "clear")
            return colour_of(attribute(shading, "fill")) if is_plain else None
        if name == "txbxContent" or (name == "tbl" and _is_shaded_by_style(holder, by_id)):
            return None
    return page


def _is_filled(shading: etree._Element | None) -> bool:
    pattern, fill = attribute(shading, "val"), attribute(shading, "fill")
    return pattern != "nil" and (pattern not in ("", "clear") or fill not in ("", "auto"))


def _is_shaded_by_style(table: etree._Element, by_id: dict[str, etree._Element]) -> bool:
    return any(
        _is_filled(shading) and colour_of(attribute(shading, "fill")) != WHITE
        for style in _lineage(value(table, "tblPr", "tblStyle"), by_id)
        for shading in style.iter("{*}shd")
    )


def _as_symbols(run: etree._Element, word: str, font: str) -> None:
    """mammoth knows these fonts, but only for symbols that were inserted as such."""
    for text in run.findall(word + "t"):
        for character in text.text or "":
            code = ord(character) & 0xFF if ord(character) >> 8 in (0, 0xF0) else 0
            symbol = etree.Element(word + "sym", {word + "font": font, word + "char": f"{code:04X}"})
            if not code or character == " ":
                symbol = etree.Element(word + "t")
                symbol.text = character
            text.addprevious(symbol)
        run.remove(text)


def _alignment(setting: dict[str, etree._Element], run: etree._Element) -> str:
    """Where a style, or a shift of a few characters, raises or lowers them."""
    shift = attribute(setting.get("position"), "val")
    if (
        re.fullmatch(r"-?\d{1,3}", shift)
        and abs(int(shift)) >= SHIFTED
        and len(run.findtext("{*}t", "").split()) == 1
    ):
        return "superscript" if int(shift) > 0 else "subscript"
    return attribute(setting.get("vertAlign"), "val")


def join_drop_caps(part: etree._Element, word: str) -> None:
    for frame in part.findall(f".//{word}p/{word}pPr/{word}framePr"):
        cap = frame.getparent().getparent()
        rest = next(cap.itersiblings(word + "p"), None)
        if attribute(frame, "dropCap") in ("drop", "margin") and rest is not None:
            etree.strip_elements(cap, word + "rPr")
            rest[:0] = cap.findall(word + "r")
            cap.getparent().remove(cap)
