"""SmolLM2-135M in its supervised process."""

import asyncio
import os
import stat
import subprocess
import sys
from contextlib import aclosing

import psutil
import pytest

from inference.built_in.places import Home, Source
from inference.built_in.status import status_at
from inference.built_in.supervision import supervising
from inference.chat import ChatFailure, Outcome
from inference.models import ModelCall
from inference.purposes import Purpose, State, available, engage
from inference.usage import Payer, tokens_today
from rqsm_site.monitoring import diagnosis
from tests.inference.mock_server import MockServer
from tests.rqsm_site.processes import env_for, python
from tests.site import running, wait_until

pytestmark = pytest.mark.llama

PATIENCE = 120


def asking(question, system="Answer briefly."):
    return [{"role": "system", "content": system}, {"role": "user", "content": question}]


CAPITAL = asking("What is the capital of France?")
STORY = asking("Write a very long story about a lighthouse.", "You write long stories.")
LONG_PROMPT = asking("What is this about?", "The tide rose and the boats came in. " * 80)


async def answer(messages=CAPITAL, payer=None, **options):
    async with engage(Purpose.SPEAK, payer, wait=PATIENCE, **options) as model:
        return "".join([piece async for piece in model.write(messages, max_tokens=12)])


async def test_it_streams_an_answer_and_says_when_its_tokens_ran_out(built_in):
    async with engage(Purpose.SPEAK, None) as model:
        pieces = [piece async for piece in model.write(CAPITAL, max_tokens=60)]
        assert len(pieces) > 1 and "Paris" in "".join(pieces) and not model.hit_limit
        assert [piece async for piece in model.write(STORY, max_tokens=3)] and model.hit_limit
    assert (model.name, model.is_built_in) == ("SmolLM2-135M-Instruct", True)


async def test_it_gives_each_label_a_probability(built_in):
    async with engage(Purpose.JUDGE, None) as model:
        odds = await model.choose(asking("Is the sky blue? Yes or No"), ["Yes", "No"])
    assert 0 < odds["No"] < odds["Yes"] < 1
    assert sum(odds.values()) == pytest.approx(1)


async def test_several_warmed_prefixes_stay_in_the_cache(built_in):
    prompts = [
        asking("Why?", f"{subject} matter a great deal. " * 20) for subject in ("Bees", "Tides", "Taxes")
    ]
    async with engage(Purpose.PREPARE, None) as model:
        for prompt in prompts:
            await model.warm(prompt[:1])
    for prompt in prompts * 2:
        async with engage(Purpose.JUDGE, None) as model:
            assert [piece async for piece in model.write(prompt, max_tokens=2)]
        assert model.call.input_tokens - model.call.cached_tokens < 15 < 100 < model.call.cached_tokens


async def test_its_calls_are_recorded_and_no_budget_counts_them(built_in, transactional_db):
    for _ in range(2):
        assert await answer(payer=Payer(1, 7, course_daily_tokens=1, student_daily_tokens=1))
    calls = [call async for call in ModelCall.objects.all()]
    assert [(call.purpose, call.outcome, call.built_in) for call in calls] == [("speaking", "ok", True)] * 2
    assert all(call.output_tokens and not call.estimated for call in calls)
    assert await asyncio.to_thread(tokens_today, 1) == 0


async def test_a_provider_wins_unless_the_student_has_not_consented(built_in, settings):
    with MockServer("Lyon.") as mock:
        settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL = mock.url, mock.model
        assert await answer() == "Lyon."
        assert "Paris" in await answer(consented=False)
    assert len(mock.requests) == 1


async def test_a_waiting_student_stops_background_work_that_is_writing(built_in):
    async with engage(Purpose.PREPARE_AHEAD, None) as model:
        story = model.write(STORY, max_tokens=3000)
        await anext(story)
        assert "Paris" in await answer()
        with pytest.raises(ChatFailure) as failure:
            [piece async for piece in story]
        assert failure.value.outcome == Outcome.PREEMPTED
        with pytest.raises(ChatFailure, match="needed for a student"):
            await model.choose(CAPITAL, ["Yes", "No"])


async def test_a_waiting_student_stops_the_reading_of_a_long_prompt(built_in):
    async with engage(Purpose.PREPARE, None) as model:
        warming = asyncio.create_task(model.warm(LONG_PROMPT))
        while not model.call.latency:
            await asyncio.sleep(0.01)
        assert "Paris" in await answer()
        with pytest.raises(ChatFailure, match="needed for a student"):
            await warming
    async with engage(Purpose.PREPARE, None) as model:
        await model.warm(LONG_PROMPT)
    assert model.call.cached_tokens < model.call.input_tokens / 2


async def test_an_answer_that_is_closed_early_frees_the_model(built_in):
    async with engage(Purpose.SPEAK, None) as model:
        async with aclosing(model.write(STORY, max_tokens=3000)) as story:
            await anext(story)
        assert model.call.outcome == Outcome.CANCELLED
    assert "Paris" in await answer()


async def test_a_process_killed_in_mid_answer_breaks_it_off_and_is_started_again(built_in):
    killed = built_in.process
    with pytest.raises(ChatFailure) as failure:
        async with engage(Purpose.SPEAK, None) as model:
            async for _ in model.write(STORY, max_tokens=3000):
                killed.kill()
    assert failure.value.outcome == Outcome.CUT_SHORT
    await asyncio.to_thread(wait_until, lambda: built_in.process is not killed and available())
    assert "Paris" in await answer()


def test_the_doctor_has_it_answer(built_in):
    finding = diagnosis.built_in_model()
    assert (finding.verdict, "SmolLM2-135M-Instruct runs on" in finding.text) == ("ok", True)


def test_it_is_niced_and_reachable_only_through_a_private_folder(built_in):
    process = psutil.Process(built_in.process.pid)
    assert process.nice() > os.nice(0)
    assert process.net_connections("inet") == []
    assert stat.S_IMODE(built_in.home.sockets.stat().st_mode) == 0o700


def test_a_second_server_takes_over_when_the_first_is_killed(small_model_file, tmp_path):
    script = (
        "import sys, pathlib; from inference.built_in import places, supervision as s; "
        "s.Supervisor(places.Source(sys.argv[1]), places.Home(pathlib.Path(sys.argv[2])), id).run()"
    )
    home = Home(tmp_path / ("a long name " * 10))
    with subprocess.Popen([sys.executable, "-c", script, small_model_file, home.folder]) as first:
        try:
            wait_until(lambda: status_at(home).state == State.READY)
            [orphan] = psutil.Process(first.pid).children()
            with supervising(Source(str(small_model_file)), home, lambda status: None) as second:
                assert second.settled.wait(PATIENCE) and second.process is None
                first.kill()
                wait_until(lambda: second.process and status_at(home).state == State.READY)
                assert has_ended(orphan)
        finally:
            first.kill()
    assert second.process.returncode is not None
    assert status_at(home).state == State.OFF


def test_a_server_runs_it_for_the_sites_other_processes_and_takes_it_along_when_killed(
    small_model_file, tmp_path
):
    env = env_for(tmp_path, RQSM_LOCAL_MODEL=str(small_model_file), RQSM_WARM_UP="false")
    examine = (
        "import django; django.setup(); "
        "from rqsm_site.monitoring.diagnosis import *; print(built_in_model().text)"
    )
    with running("serve", "--port", "0", env=env, stderr=subprocess.PIPE, text=True) as server:
        assert any("language model is ready" in line for line in server.stderr)
        assert "began to answer" in python("-c", examine, env=env).stdout
        [model] = psutil.Process(server.pid).children()
        server.kill()
        wait_until(lambda: has_ended(model))
    assert "starts with the server" in python("-c", examine, env=env).stdout


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
