"""The original file and its pages, for anyone in the course."""

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext

from documents import pages, queries
from documents.models import ReadingVersion
from documents.parsers.document import UnreadableFile

BROWSER_CACHE_SECONDS = 3600


def original(request: HttpRequest, pk: int) -> FileResponse:
    version = queries.fetch_version(request.user, pk)
    # Always a download of no known type: an uploaded web page must never run on this site.
    return FileResponse(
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


def page_boxes(request: HttpRequest, pk: int, page: int) -> HttpResponseBase:
    version = _with_page(request, pk, page)
    sentence = queries.text_of(version.pk).sentences.get(request.GET.get("sentence", ""))
    if sentence is None:
        raise Http404
    try:
        boxes = pages.sentence_boxes(version.source, page, sentence.text)
    except UnreadableFile as error:
        return _unreadable(error)
    return _cacheable(JsonResponse({"boxes": boxes}))


def _with_page(request: HttpRequest, pk: int, page: int) -> ReadingVersion:
    version = queries.fetch_version(request.user, pk)
    if not (version.has_page_images and 1 <= page <= version.pages):
        raise Http404
    return version


def _cacheable(response: HttpResponseBase) -> HttpResponseBase:
    patch_cache_control(response, private=True, max_age=BROWSER_CACHE_SECONDS)
    return response


def _unreadable(error: UnreadableFile) -> JsonResponse:
    return JsonResponse({"error": gettext(error.notice.message) % error.notice.values}, status=422)
