"""One student asks for every kind of work as fast as they can, and others then want the same."""

import asyncio
import sys
import time
from typing import Any

from benchmarks.proving import props
from benchmarks.proving.cluster import Cluster, wait_for
from benchmarks.proving.students import Student, Tally, seated

TABS, ESSAYS, FILES, FILE_WORDS = 10, 60, 100, 3000
ESSAY = "A sample can mislead because of who is left out of it, and a third thing may cause both effects."


async def flood(cluster: Cluster, course: dict[str, Any], classmate: str, seconds: float) -> None:
    seats = await asyncio.to_thread(cluster.ask, "open_tabs", count=TABS)
    tabs = [Student(seat, cluster.ports, Tally()) for seat in seats]
    async with seated(tabs, 0):
        posting = asyncio.create_task(asyncio.to_thread(_post, cluster, course, seats[0][1], classmate))
        for _ in range(int(seconds)):
            for tab in tabs:
                await tab.interrupt(numbered=True)
            await asyncio.sleep(1)
        await posting


def _post(cluster: Cluster, course: dict[str, Any], flooder: str, classmate: str) -> None:
    book = props.book(FILE_WORDS)
    files = [("readings", (f"{number}.md", b"%s\n\nCopy %d." % (book, number))) for number in range(FILES)]
    cluster.post(course["upload"], flooder, files=files).raise_for_status()
    for number in range(ESSAYS):
        cluster.post(course["answer"], flooder, data={"text": f"{ESSAY} ({number})"}).raise_for_status()
    began = time.monotonic()
    cluster.post(course["answer"], classmate, data={"text": ESSAY})
    cluster.post(course["upload"], course["cookie"], files={"readings": ("handout.md", book)})
    wait_for("a classmate's mark", lambda: cluster.ask("is_marked", text=ESSAY))
    marked = time.monotonic() - began
    wait_for("the handout", lambda: cluster.ask("upload_stage", filename="handout.md") == "done")
    ready = time.monotonic() - began
    print(
        f"In the flood, a classmate's mark took {marked:.1f} s and a handout {ready:.1f} s.", file=sys.stderr
    )
