import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse
from filelock import FileLock

from inference.built_in import engine
from inference.built_in.places import Home
from inference.built_in.status import Problem, Setback, publish
from inference.chat import ChatFailure, Outcome
from inference.models import ModelCall
from inference.purposes import (
    RANKS,
    Purpose,
    State,
    Status,
    available,
    built_in_running,
    built_in_status,
    engage,
    expected,
    model_name,
)
from inference.usage import Payer
from progress.teaching.usage import PURPOSES
from rqsm_site import environment
from rqsm_site.monitoring import diagnosis
from tests.inference.mock_server import MockServer

HELLO = [{"role": "user", "content": "Say hello."}]
NO_MEMORY = Status(State.FAILED, problem=Problem.MEMORY, detail="It needs 3.2 GB.")


@pytest.fixture
def home(settings, tmp_path):
    """Of a site whose supervisor is this test."""
    settings.RQSM_LOCAL_MODEL, settings.DATA_DIR = "on", tmp_path
    home = Home(tmp_path / "model")
    home.make()
    with FileLock(home.lock):
        yield home


async def refusal_of(purpose=Purpose.SPEAK, **options):
    with pytest.raises(ChatFailure) as failure:
        async with engage(purpose, None, **options):
            pass
    return failure.value.outcome


def test_every_purpose_has_a_rank_and_a_name_on_the_usage_page():
    assert set(Purpose) == RANKS.keys() <= PURPOSES.keys()


async def test_a_site_with_no_model_says_so():
    assert (available(), expected(), model_name(), built_in_status().state) == (False, False, "", State.OFF)
    assert await refusal_of() == Outcome.NO_MODEL


async def test_a_providers_calls_in_one_block_are_one_record_and_need_consent(transactional_db, settings):
    with MockServer("Yes") as mock:
        settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL = mock.url, mock.model
        async with engage(Purpose.JUDGE, Payer(1, 7)) as model:
            await model.warm(HELLO)
            await model.choose(HELLO, ["Yes", "No"])
            assert [piece async for piece in model.write(HELLO, max_tokens=9)] == ["Yes"]
        assert await refusal_of(consented=False) == Outcome.NO_MODEL
    call = await ModelCall.objects.aget()
    assert (len(mock.requests), call.purpose, call.input_tokens, call.built_in) == (2, "judging", 200, False)


@pytest.mark.parametrize(
    ("status", "outcome"),
    [
        (Status(State.FETCHING, 0.4), Outcome.FETCHING),
        (Status(State.CONVERTING, 0.4), Outcome.FETCHING),
        (Status(State.STARTING), Outcome.NOT_READY),
        (NO_MEMORY, Outcome.NO_MEMORY),
        (Status(State.FAILED, problem=Problem.DISK), Outcome.NOT_STARTED),
    ],
)
async def test_a_model_that_is_not_ready_is_expected_and_gives_its_reason(home, status, outcome):
    publish(home, status)
    assert (available(), expected(), model_name(), built_in_status()) == (False, True, "SmolLM3-3B", status)
    assert await refusal_of() == outcome


def test_the_admin_and_the_doctor_show_how_far_it_is_or_what_is_wrong(home, client, owner):
    owner.is_staff = owner.is_superuser = True
    owner.save()
    client.force_login(owner)
    for status, words, verdict in [
        (Status(State.FETCHING, 0.42), "is being fetched: 42%.", "note"),
        (NO_MEMORY, "too little free memory", "FAULT"),
    ]:
        publish(home, status)
        page, finding = client.get(reverse("admin:index")).text, diagnosis.built_in_model()
        assert words in page and status.detail in page
        assert (words in finding.text, finding.verdict, finding.remedy) == (True, verdict, status.detail)


def test_a_command_goes_on_without_a_model_that_does_not_load(settings, tmp_path, capsys):
    (file := tmp_path / "broken.gguf").write_text("This is no model.")
    settings.RQSM_LOCAL_MODEL = str(file)
    with built_in_running():
        assert built_in_status().problem == Problem.UNUSABLE
    assert "could not be started" in capsys.readouterr().err
    assert built_in_status().state == State.OFF


def test_too_little_memory_is_found_before_the_model_is_loaded(tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "free_memory", lambda: 1e8)
    (file := tmp_path / "model.gguf").touch()
    with pytest.raises(Setback, match=r"needs 0\.2 GB, and 0\.1 GB is free"):
        engine.start(file, tmp_path / "socket")


def test_the_setting_is_a_switch_or_a_path_that_exists(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for value, read in [("", "on"), ("OFF", "off"), (".", str(tmp_path))]:
        monkeypatch.setenv("RQSM_LOCAL_MODEL", value)
        assert environment.switch_or_path("RQSM_LOCAL_MODEL", "on") == read
    monkeypatch.setenv("RQSM_LOCAL_MODEL", "of")
    with pytest.raises(ImproperlyConfigured, match="RQSM_LOCAL_MODEL must be on, off or a path"):
        environment.switch_or_path("RQSM_LOCAL_MODEL", "on")
