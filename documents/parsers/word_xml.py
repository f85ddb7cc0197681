"""Read settings from Word's XML, whose namespace differs between its transitional and strict forms."""

from lxml import etree


def attribute(element: etree._Element | None, name: str) -> str:
    return "" if element is None else element.get(f"{{{etree.QName(element).namespace}}}{name}", "")


def value(element: etree._Element | None, *path: str) -> str:
    """The `val` of the descendant at this path of names."""
    return (
        "" if element is None else attribute(element.find("/".join(f"{{*}}{name}" for name in path)), "val")
    )


def new_run(text: str, word: str) -> etree._Element:
    run = etree.Element(word + "r")
    etree.SubElement(run, word + "t").text = text
    return run
