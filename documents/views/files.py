"""The original file and its pages, for anyone in the course to whom they are open."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext

from documents import pages, queries
from documents.downloads import Download
from documents.models import ReadingVersion
from documents.parsers.document import UnreadableFile

BROWSER_CACHE_SECONDS = 3600


def original(request: HttpRequest, pk: int) -> Download:
    version, closed = queries.fetch_version(request.user, pk)
    if closed:
        raise PermissionDenied(gettext("The file can be downloaded once all of the reading is open."))
    # Always a download of no known type: an uploaded web page must never run on this site.
    return Download(
        version.source.path.open("rb"),
        as_attachment=True,
        filename=version.filename,
        content_type="application/octet-stream",
    )


def page_image(request: HttpRequest, pk: int, page: int) -> HttpResponseBase:
    version = _with_page(request, pk, page)
    try:
        image = pages.page_image(version.source, page)
    except UnreadableFile as error:
        return _unreadable(error)
    return _cacheable(HttpResponse(image.read_bytes(), content_type="image/webp"))


def figure(request: HttpRequest, pk: int, number: int) -> HttpResponseBase:
    version, closed = queries.fetch_version(request.user, pk)
    text = queries.text_of(pk, closed)
    if not any(each.number == number and each.sentence in text.sentences for each in text.figures):
        raise Http404
    try:
        image = pages.figure_image(version.source, number)
    except UnreadableFile as error:
        return _unreadable(error)
    return _cacheable(HttpResponse(image.read_bytes(), content_type="image/webp"))


def page_boxes(request: HttpRequest, pk: int, page: int) -> HttpResponseBase:
    """Where each sentence lies on the page. One that began on the page before may run on to it."""
    version = _with_page(request, pk, page)
    everything = queries.text_of(version.pk).sentences.values()
    sentences = [each for each in everything if each.page == page - 1][-1:]
    sentences += [each for each in everything if each.page == page]
    try:
        boxes = pages.sentence_boxes(version.source, page, [each.text for each in sentences])
    except UnreadableFile as error:
        return _unreadable(error)
    places = zip(sentences, boxes, strict=True)
    found = [{"id": each.id, "unit": each.unit, "boxes": own} for each, own in places if own]
    return _cacheable(JsonResponse({"sentences": found}))


def _with_page(request: HttpRequest, pk: int, page: int) -> ReadingVersion:
    version, closed = queries.fetch_version(request.user, pk)
    if not (version.has_page_images and 1 <= page <= version.pages):
        raise Http404
    if closed and not any(page in unit.pages for unit in queries.text_of(pk, closed).units):
        raise PermissionDenied(gettext("This page has not opened yet."))
    return version


def _cacheable(response: HttpResponseBase) -> HttpResponseBase:
    patch_cache_control(response, private=True, max_age=BROWSER_CACHE_SECONDS)
    return response


def _unreadable(error: UnreadableFile) -> JsonResponse:
    return JsonResponse({"error": gettext(error.notice.message) % error.notice.values}, status=422)
