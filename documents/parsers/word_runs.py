"""Word's formatting where it changes what the words are."""

import re

from lxml import etree

from documents.parsers.word_xml import attribute, value

UNSEEN = ("vanish", "strike", "dstrike")
OFF = ("0", "false", "off")
SYMBOL_FONT = re.compile(r"Symbol|Wingdings( \d)?|Webdings")
WHITE = re.compile(r"(F[A-F]){3}", re.IGNORECASE)
SMALLEST = 2  # half points
SHIFTED = 4  # half points


def settle_runs(part: etree._Element, word: str, styles: etree._Element) -> int:
    """Returns how many words it removed as hidden or struck out."""
    by_id = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
    has_ground, removed = part.find("{*}background") is not None, 0
    for run in part.findall(f".//{word}r"):
        paragraph = next(run.iterancestors(word + "p"), None)
        named = (value(run, "rPr", "rStyle"), value(paragraph, "pPr", "pStyle"))
        layers = [run, *(style for name in named for style in _lineage(name, by_id))]
        setting = {
            etree.QName(each).localname: each
            for layer in reversed(layers)
            for each in layer.iterfind("{*}rPr/{*}*")
        }
        size = attribute(setting.get("sz"), "val")
        is_white = (
            WHITE.fullmatch(attribute(setting.get("color"), "val"))
            and not has_ground
            and not _has_ground(run, layers)
        )
        is_unseen = any(name in setting and attribute(setting[name], "val") not in OFF for name in UNSEEN)
        if is_unseen or is_white or (size.isdecimal() and int(size) <= SMALLEST):
            removed += len("".join(text.text or "" for text in run.iter(word + "t")).split())
            run.clear()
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


def _has_ground(run: etree._Element, layers: list[etree._Element]) -> bool:
    """A table's style and a text box's shape can each be dark."""
    paragraphs = [each.find("{*}pPr") for each in run.iterancestors("{*}p")]
    fills = (
        each
        for layer in (*layers, *paragraphs)
        if layer is not None
        for each in layer.iter("{*}shd", "{*}highlight")
    )
    is_shaded = any(
        attribute(each, "fill") != "auto" and not WHITE.fullmatch(attribute(each, "fill")) for each in fills
    )
    return is_shaded or next(run.iterancestors("{*}tc", "{*}txbxContent"), None) is not None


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
