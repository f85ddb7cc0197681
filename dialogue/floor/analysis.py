"""Analyse a reading once for a process, before its first turn.

A textbook takes seconds. Left to the first turns of a class, the work would be done on every thread of the
pool at once, and hold up the students of all other readings.
"""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor

from documents.retrieval import index_of
from documents.rhetoric import rhetoric_of
from documents.text import ReadingText
from inference.purposes import expected

_thread = ThreadPoolExecutor(1, "analysis")


def analyse(reading: ReadingText) -> None:
    rhetoric_of(reading)
    index_of(reading)
    if reading.whole and expected():  # The class's turns are prepared from it.
        analyse(reading.whole)


def _begin(reading: ReadingText) -> Future[None]:
    return _thread.submit(analyse, reading)


def is_analysed(reading: ReadingText) -> bool:
    """If not, it soon will be."""
    analysis = reading.derived(_begin)
    return analysis.done() and not analysis.exception()


async def analysed(reading: ReadingText) -> None:
    """It raises nothing: a turn that meets the same fault has its own way to say so."""
    if not (analysis := reading.derived(_begin)).done():
        await asyncio.wait([asyncio.wrap_future(analysis)])
