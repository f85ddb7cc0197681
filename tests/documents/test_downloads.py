import io
import random

from documents.downloads import Download


async def test_a_file_is_read_only_as_fast_as_it_is_sent():
    content = random.Random(1).randbytes(3 * Download.block_size + 1)
    file = io.BytesIO(content)
    blocks = aiter(Download(file))
    first = await anext(blocks)
    assert file.tell() == Download.block_size
    assert b"".join([first, *[block async for block in blocks]]) == content
