import asyncio
import subprocess
import sys

import pytest

from inference.built_in.places import Home
from inference.built_in.queue import Queue, turn
from inference.chat import ChatFailure, Outcome

STUDENT, MARKING, BACKGROUND = 0, 1, 3
PATIENCE = 60


@pytest.fixture
async def queue(tmp_path, monkeypatch):
    monkeypatch.setattr("inference.built_in.queue.KEPT_SECONDS", 0.01)
    home, queue = Home(tmp_path), Queue()
    home.make()
    queue.socket = home.queue_socket
    async with await asyncio.start_unix_server(queue.admit, queue.socket):
        yield queue


def ask(queue, rank, person=None, wait=PATIENCE):
    return turn(queue.socket, rank=rank, person=person, wait=wait)


async def served_order(queue, arrivals):
    """Of those who arrive, in order, while Ada (person 1) holds the model."""
    served, tasks = [], []

    async def take(name, rank, person):
        async with ask(queue, rank, person):
            served.append(name)

    async with ask(queue, STUDENT, 1):
        for arrival in arrivals:
            tasks.append(asyncio.create_task(take(*arrival)))
            while len(queue.waiting) < len(tasks):
                await asyncio.sleep(0.001)
    await asyncio.gather(*tasks)
    return served


async def test_ranks_are_served_in_order_and_each_as_it_came(queue):
    arrivals = [("title", BACKGROUND, None), ("mark", MARKING, 2), ("turn", BACKGROUND, None)]
    arrivals += [("bo", STUDENT, 3), ("cy", STUDENT, 4)]
    assert await served_order(queue, arrivals) == ["bo", "cy", "mark", "title", "turn"]


async def test_people_take_turns(queue):
    arrivals = [("ada 2", STUDENT, 1), ("ada 3", STUDENT, 1), ("bo 1", STUDENT, 2), ("bo 2", STUDENT, 2)]
    assert await served_order(queue, arrivals) == ["bo 1", "ada 2", "bo 2", "ada 3"]


@pytest.mark.parametrize("rank", [MARKING, BACKGROUND])
async def test_a_student_takes_the_model_from_other_work_without_waiting(queue, rank):
    async with ask(queue, rank) as lost, ask(queue, STUDENT, wait=0) as kept:
        assert await lost == Outcome.PREEMPTED
        assert not kept.done()


@pytest.mark.parametrize(("holder", "comer"), [(STUDENT, STUDENT), (BACKGROUND, MARKING)])
async def test_nobody_else_does_and_one_who_cannot_wait_is_told_so(queue, holder, comer):
    async with ask(queue, holder) as lost:
        with pytest.raises(ChatFailure, match="busy"):
            async with ask(queue, comer, wait=0):
                pass
        assert (lost.done(), queue.waiting) == (False, [])


async def test_background_work_does_not_slip_in_between_two_marks(queue, monkeypatch):
    async def background():
        async with ask(queue, BACKGROUND):
            await asyncio.sleep(PATIENCE)

    monkeypatch.setattr("inference.built_in.queue.KEPT_SECONDS", PATIENCE)
    async with ask(queue, MARKING):
        waiting = asyncio.create_task(background())
        while not queue.waiting:
            await asyncio.sleep(0.001)
    async with ask(queue, MARKING, wait=1):
        assert [place.rank for place in queue.waiting] == [BACKGROUND]
    waiting.cancel()


async def test_one_who_has_had_their_share_takes_the_model_from_no_mark(queue, monkeypatch):
    monkeypatch.setattr("inference.built_in.queue.BURST_SECONDS", 0)
    monkeypatch.setattr("inference.built_in.queue.SHARE", 1e-4)
    async with ask(queue, STUDENT, 1):
        await asyncio.sleep(0.01)
    async with ask(queue, BACKGROUND) as lost, ask(queue, STUDENT, 1, wait=0):
        assert await lost == Outcome.PREEMPTED
        await asyncio.sleep(0.01)
    async with ask(queue, MARKING) as lost:
        with pytest.raises(ChatFailure, match="busy"):
            async with ask(queue, STUDENT, 1, wait=0):
                pass
        async with ask(queue, STUDENT, 2, wait=0):
            assert await lost == Outcome.PREEMPTED


async def test_a_holder_in_another_process_frees_the_model_by_dying(queue):
    script = f"""
import asyncio
from inference.built_in.queue import turn
async def hold():
    async with turn({str(queue.socket)!r}, rank=0, person=None, wait=60):
        print(flush=True)
        await asyncio.sleep(60)
asyncio.run(hold())"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as holder:
        assert await asyncio.to_thread(holder.stdout.readline)
        dead = queue.holder
        holder.kill()
    async with ask(queue, STUDENT):
        assert queue.holder is not dead


async def test_with_no_process_the_model_is_said_to_be_starting(tmp_path):
    with pytest.raises(ChatFailure, match="starting"):
        async with turn(tmp_path / "none", rank=STUDENT, person=None, wait=0):
            pass
