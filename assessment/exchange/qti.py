"""QTI 1.2, as Canvas exports a quiz and imports one: a ZIP file of XML files."""

import hashlib
import html
import io
import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from lxml.builder import ElementMaker

from assessment.exchange.items import NOT_ONE_KEY, OTHER_KIND, Contents, Item, Unusable, from_html
from assessment.writing.drafts import Kind

Element: TypeAlias = etree._Element

QTI, PACKAGE = (
    "http://www.imsglobal.org/xsd/ims_qtiasiv1p2",
    "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
)
E, P = (ElementMaker(namespace=space, nsmap={None: space}) for space in (QTI, PACKAGE))
TYPES = {
    Kind.MULTIPLE_CHOICE: "multiple_choice_question",
    Kind.TRUE_FALSE: "true_false_question",
    Kind.SHORT_ANSWER: "short_answer_question",
    Kind.ESSAY: "essay_question",
}
# By Canvas's own names, and by those of a Common Cartridge.
KINDS = {name: kind for kind, name in TYPES.items()} | {
    "cc.multiple_choice.v0p1": Kind.MULTIPLE_CHOICE,
    "cc.true_false.v0p1": Kind.TRUE_FALSE,
    "cc.fib.v0p1": Kind.SHORT_ANSWER,
    "cc.essay.v0p1": Kind.ESSAY,
}
RESPONSE, FEEDBACK = "response1", "general_fb"
POSITIVE = re.compile(r"\s*\+?[0.]*[1-9]")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(roots: Iterable[Element]) -> Contents:
    contents = Contents()
    for element in (item for root in roots for item in root.iterfind(".//{*}item[{*}presentation]")):
        try:
            contents.items.append(_item(element).checked())
        except Unusable as fault:
            words = re.sub(r"<[^<>]*>", " ", element.findtext("{*}presentation//{*}mattext") or "")
            contents.left_out.append((words.strip() or element.get("title", ""), str(fault)))
    return contents


def _item(item: Element) -> Item:
    fields = {
        each.findtext("{*}fieldlabel"): each.findtext("{*}fieldentry")
        for each in item.iter("{*}qtimetadatafield")
    }
    choices = item.findall("{*}presentation//{*}response_lid")
    is_plain_choice = len(choices) == 1 and choices[0].get("rcardinality", "Single") == "Single"
    named = (fields.get("question_type") or fields.get("cc_profile") or "").strip()
    if not (kind := KINDS.get(named) if named else is_plain_choice and Kind.MULTIPLE_CHOICE):
        raise Unusable(OTHER_KIND)
    prompt = _text(
        item.xpath(
            "*[local-name()='presentation']//*[local-name()='mattext'][not(ancestor::*[local-name()='response_label'])]"
        )
    )
    explanation = _text(item.findall(f"{{*}}itemfeedback[@ident='{FEEDBACK}']//{{*}}mattext"))
    rewarded = [
        (equal.text or "").strip()
        for condition in item.iter("{*}respcondition")
        if POSITIVE.match(condition.findtext("{*}setvar") or "")
        for equal in condition.iter("{*}varequal")
        if next(equal.iterancestors("{*}not"), None) is None
    ]
    if kind in (Kind.SHORT_ANSWER, Kind.ESSAY):
        return Item(kind, prompt, accepted=tuple(filter(None, rewarded)), explanation=explanation)
    options = {
        label.get("ident"): _text(label.iter("{*}mattext")) for label in item.iter("{*}response_label")
    }
    if len(right := [words for ident, words in options.items() if ident in rewarded]) != 1:
        raise Unusable(NOT_ONE_KEY)
    # Canvas names the two options in its user's language, and others are kept as they are.
    if kind == Kind.TRUE_FALSE and right[0].casefold() in ("true", "false"):
        return Item(kind, prompt, right=right[0].casefold() == "true", explanation=explanation)
    return Item(Kind.MULTIPLE_CHOICE, prompt, tuple(options.values()), right[0], (), explanation)


def _text(parts: Iterable[Element]) -> str:
    texts = (
        from_html(each.text or "") if each.get("texttype") == "text/html" else each.text or ""
        for each in parts
    )
    return "\n".join(texts).strip()


def write(title: str, items: Sequence[Item]) -> bytes:
    """The same questions get the same ids, so that Canvas can replace what it imported before."""
    name = _ident(title, *(item.prompt for item in items))
    path = f"{name}/{name}.xml"
    section = E.section(
        *(_element(item, number) for number, item in enumerate(items, 1)), ident="root_section"
    )
    quiz = E.questestinterop(E.assessment(section, ident=name, title=NOT_IN_XML.sub(" ", title)))
    manifest = P.manifest(
        P.metadata(P.schema("IMS Content"), P.schemaversion("1.1.3")),
        P.organizations(),
        P.resources(P.resource(P.file(href=path), identifier=name, type="imsqti_xmlv1p2")),
        identifier=f"{name}_manifest",
    )
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for member, root in (("imsmanifest.xml", manifest), (path, quiz)):
            archive.writestr(
                member, etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
            )
    return file.getvalue()


def _element(item: Item, number: int) -> Element:
    is_truth = item.kind == Kind.TRUE_FALSE
    options = {
        str(100 * number + row): words
        for row, words in enumerate(("True", "False") if is_truth else item.options)
    }
    rewarded = [ident for ident, words in options.items() if words == str(item.right)] or item.accepted
    if options:
        labels = (E.response_label(_material(words), ident=ident) for ident, words in options.items())
        response = E.response_lid(E.render_choice(*labels), ident=RESPONSE, rcardinality="Single")
    else:
        blank = E.render_fib(E.response_label(ident="answer1", rshuffle="No"))
        response = E.response_str(blank, ident=RESPONSE, rcardinality="Single")
    conditions, feedback = [], []
    if item.explanation:
        shown = E.displayfeedback(feedbacktype="Response", linkrefid=FEEDBACK)
        conditions.append(E.respcondition({"continue": "Yes"}, E.conditionvar(E.other()), shown))
        feedback.append(E.itemfeedback(E.flow_mat(_material(item.explanation)), ident=FEEDBACK))
    equals = [E.varequal(NOT_IN_XML.sub(" ", each), respident=RESPONSE) for each in rewarded]
    reward = [E.setvar("100", action="Set", varname="SCORE")] if equals else []
    conditions.append(E.respcondition({"continue": "No"}, E.conditionvar(*(equals or [E.other()])), *reward))
    fields = {"question_type": TYPES[item.kind], "points_possible": "1"}
    return E.item(
        E.itemmetadata(
            E.qtimetadata(
                *(
                    E.qtimetadatafield(E.fieldlabel(name), E.fieldentry(value))
                    for name, value in fields.items()
                )
            )
        ),
        E.presentation(_material(item.prompt), response),
        E.resprocessing(
            E.outcomes(E.decvar(maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")),
            *conditions,
        ),
        *feedback,
        ident=_ident(item.prompt, str(number)),
        title=f"Question {number}",
    )


def _material(text: str) -> Element:
    lines = "<br>".join(html.escape(NOT_IN_XML.sub(" ", text)).splitlines())
    return E.material(E.mattext(f"<p>{lines}</p>", texttype="text/html"))


def _ident(*texts: str) -> str:
    return "i" + hashlib.blake2s(ascii(texts).encode(), digest_size=16).hexdigest()
