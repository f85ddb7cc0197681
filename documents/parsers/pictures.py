"""Pictures that a file holds: where each is, and drawing it. None is ever fetched, or served as it came."""

import base64
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from documents.parsers.archive import open_archive
from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Notice, Picture, UnreadableFile
from languages.marking import gettext_noop

MEMBER, INLINE, REGION, ELSEWHERE = "member:", "inline:", "region:", "elsewhere"
INLINE_DATA = re.compile(r"data:image/(?:png|jpe?g|gif|webp|bmp|avif);base64,([\w+/=]+)")
DRAWABLE = re.compile(r"\.(png|jpe?g|gif|webp|bmp|tiff?|avif)$", re.IGNORECASE)
QUALITY = 85

NOT_DRAWN = gettext_noop("This picture is damaged, or too large to draw.")
NOT_SHOWN = gettext_noop(
    "Some pictures (%(count)s) are not inside the file, or are drawings that cannot be shown. "
    "If students need them, upload the reading as a PDF."
)


def place_of(source: str) -> str:
    """From an image's address. Parsers of archives have put MEMBER and its name there."""
    if inline := INLINE_DATA.match(source):
        return INLINE + sha256(inline[1].encode()).hexdigest()
    return source if source.startswith(MEMBER) and DRAWABLE.search(source) else ELSEWHERE


def with_pictures(blocks: Sequence[Block], pictures: Iterable[tuple[int, Picture]]) -> list[Block]:
    """Each comes with the number of blocks before it, and goes to its caption or else to the text above."""
    result = list(blocks)
    for count, picture in pictures:
        near = [at for at in (count, count - 1, *range(count + 1, count + 4)) if 0 <= at < len(blocks)]
        captions = [at for at in near if at <= count and blocks[at].kind is BlockKind.CAPTION]
        texts = sorted(
            (at for at in near if blocks[at].kind is not BlockKind.HEADING), key=lambda at: at != count - 1
        )
        for at in (*captions, *texts)[:1]:
            result[at] = replace(result[at], pictures=(*result[at].pictures, picture))
    return result


def picture_warnings(blocks: Sequence[Block]) -> list[Notice]:
    count = sum(each.place == ELSEWHERE for block in blocks if not block.skipped for each in block.pictures)
    return [Notice(NOT_SHOWN, {"count": count})] if count else []


def draw(path: Path, place: str, width: int) -> bytes:
    """As WebP, on white, and no larger than twice as high as `width`."""
    from PIL import Image, ImageOps

    if place.startswith(REGION):
        from documents.parsers.pdf.pictures import render_region

        return render_region(path, place.removeprefix(REGION), width)
    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(_content(path, place))))
        picture.thumbnail((width, 2 * width))
        layer = picture.convert("RGBA")
    except (OSError, ValueError, StopIteration, Image.DecompressionBombError) as error:
        raise UnreadableFile(Notice(NOT_DRAWN)) from error
    content = io.BytesIO()
    Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).convert("RGB").save(
        content, "WEBP", quality=QUALITY
    )
    return content.getvalue()


def _content(path: Path, place: str) -> bytes:
    if place.startswith(MEMBER):
        with open_archive(path) as archive:
            return archive.read(place.removeprefix(MEMBER))
    inline = INLINE_DATA.finditer(decode(path.read_bytes()))
    return base64.b64decode(next(each[1] for each in inline if place_of(each[0]) == place))
