"""What a Word file embeds: pictures, diagrams, web pages and other objects."""

import email
import email.policy
import posixpath
import re
from html import escape
from zipfile import ZipFile

from lxml import etree
from lxml.html import tostring

from documents.parsers import gaps
from documents.parsers.archive import read_xml
from documents.parsers.decoding import decode
from documents.parsers.elements import parse_tree
from documents.parsers.pictures import MEMBER
from documents.parsers.styling import apply_styles
from documents.parsers.word_xml import new_run

# Each object is left in the text as its number, between two characters that no text holds.
TOKEN = re.compile("\ufdd0([0-9]{1,6})\ufdd1")
EMUS_A_PIXEL = 9525


class Embedded:
    def __init__(self, archive: ZipFile) -> None:
        self.archive, self.names = archive, set(archive.namelist())
        self.markup: list[str] = []

    def take_from(self, name: str, part: etree._Element, word: str) -> None:
        folder, file = posixpath.split(name)
        listing = f"{folder}/_rels/{file}.rels"
        links = read_xml(self.archive, listing) if listing in self.names else ()
        targets = {
            link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            for link in links
        }

        def member(element: etree._Element | None, *keys: str) -> str:
            ids = (
                id_
                for key, id_ in (element.items() if element is not None else ())
                if etree.QName(key).localname in keys
            )
            return next((targets[id_] for id_ in ids if targets.get(id_) in self.names), "")

        # mammoth reads the fallback, but Word's newer choice is the one that holds a chart or a diagram.
        for holder in list(part.iter(word + "drawing", word + "pict", word + "object", word + "altChunk")):
            if (
                holder.find(".//{*}txbxContent") is not None
                or next(holder.iterancestors("{*}Choice"), None) is not None
            ):
                continue
            image = next(holder.iter("{*}blip", "{*}imagedata"), None)
            if holder.tag == word + "altChunk":
                paragraph = etree.Element(word + "p")
                paragraph.append(self._run(self._chunk(member(holder, "id")), word))
                holder.getparent().replace(holder, paragraph)
                continue
            if holder.tag == word + "object":
                is_equation = any(
                    "Equation" in each.get("ProgID", "") for each in holder.iter("{*}OLEObject")
                )
                markup = gaps.EQUATION if is_equation else gaps.OBJECT
            elif (diagram := holder.find(".//{*}relIds")) is not None:
                markup = self._diagram(member(diagram, "dm"))
            elif image is not None:
                markup = _image(holder, member(image, "embed", "id"))
            else:
                markup = gaps.OBJECT if holder.find(".//{*}chart") is not None else ""
            holder.getparent().replace(holder, self._run(markup, word)[0])

    def restored(self, html: str) -> str:
        return TOKEN.sub(lambda token: "".join(self.markup[int(token[1]) :][:1]), html)

    def _run(self, markup: str, word: str) -> etree._Element:
        self.markup.append(markup)
        return new_run(f"\ufdd0{len(self.markup) - 1}\ufdd1", word)

    def _diagram(self, name: str) -> str:
        """SmartArt, as a list."""
        points = read_xml(self.archive, name).iter("{*}pt") if name else ()
        texts = (
            " ".join("".join(each.itertext()) for each in point.iter("{*}p")).strip() for point in points
        )
        items = "".join(f"<li>{escape(text)}</li>" for text in texts if text)
        return f"<ul>{items}</ul>" if items else gaps.OBJECT

    def _chunk(self, name: str) -> str:
        kind = posixpath.splitext(name)[1].lower()
        if kind == ".txt":
            return "".join(f"<p>{escape(line)}</p>" for line in decode(self.archive.read(name)).splitlines())
        if kind in (".mht", ".mhtml"):
            page = email.message_from_bytes(self.archive.read(name), policy=email.policy.default).get_body(
                ("html",)
            )
            html = page.get_content() if page else ""
        else:
            html = decode(self.archive.read(name)) if "htm" in kind else ""
        tree = parse_tree(html)
        apply_styles(tree)
        if (body := tree.find("body")) is None:
            return gaps.OBJECT
        body.tag = "div"
        return tostring(body, encoding="unicode")


def _image(holder: etree._Element, name: str) -> str:
    described, extent = holder.find(".//{*}docPr"), holder.find(".//{*}extent")
    description = "" if described is None else described.get("descr", "")
    width = "" if extent is None else extent.get("cx", "")
    size = f' width="{int(width[:12]) // EMUS_A_PIXEL}"' if width.isdecimal() else ""
    floats = " data-floats" if holder.find("{*}anchor") is not None else ""
    return f'<img src="{escape(MEMBER + name)}" alt="{escape(description)}"{size}{floats}>'
