from io import StringIO
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.migrations.recorder import MigrationRecorder

from rqsm_site.monitoring import diagnosis
from rqsm_site.monitoring.diagnosis import Health
from tests.inference.mock_server import MockServer, refusal

KEY = "sk-a-made-up-key"


@pytest.fixture
def provider(db, settings):
    with MockServer("ready") as mock:
        settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL, settings.RQSM_LLM_API_KEY = (
            mock.url,
            mock.model,
            KEY,
        )
        settings.REDIS_URL = ""
        yield mock


def test_a_sound_site_passes_with_a_line_for_each_part(provider):
    output = StringIO()
    call_command("doctor", stdout=output)
    lines = output.getvalue().splitlines()
    assert len(lines) == len(diagnosis.EXAMINATIONS)
    assert lines[-1].startswith(f"ok     Language model: {provider.model} at 127.0.0.1")


def test_every_fault_is_reported_with_its_remedy_and_the_status_is_1(provider):
    provider.script(refusal(401, f"Incorrect API key provided: {KEY}"))
    MigrationRecorder.Migration.objects.filter(app="inference").delete()
    output = StringIO()
    with pytest.raises(CommandError, match="Migrations, Language model") as raised:
        call_command("doctor", stdout=output)
    assert raised.value.returncode == 1
    assert "Run `rqsm migrate`" in output.getvalue()
    assert "Set RQSM_LLM_API_KEY" in output.getvalue()
    assert KEY not in output.getvalue()


def test_a_site_with_no_language_model_is_not_at_fault(settings):
    settings.RQSM_LLM_BASE_URL = ""
    assert diagnosis.language_model().verdict == Health.NOTE


def test_a_context_too_small_for_a_unit_is_a_fault(provider, settings):
    settings.RQSM_LLM_CONTEXT_TOKENS = 512
    assert "RQSM_LLM_CONTEXT_TOKENS" in diagnosis.language_model().remedy


def test_a_database_that_is_down_is_a_fault_that_keeps_its_password(monkeypatch):
    monkeypatch.setattr(diagnosis, "database_answers", Mock(side_effect=OperationalError("password=hunter2")))
    assert (diagnosis.database().verdict, diagnosis.migrations().verdict) == (Health.FAULT, Health.NOTE)
    assert "hunter2" not in str(diagnosis.database())


def test_redis_without_a_worker_is_a_fault(settings, monkeypatch):
    settings.REDIS_URL = "set"
    monkeypatch.setattr(diagnosis, "broker_answers", lambda: True)
    monkeypatch.setattr(diagnosis, "workers_answer", lambda: False)
    assert diagnosis.broker().remedy == "Run `rqsm worker`."


def test_a_model_that_does_not_load_names_its_setting_and_the_cause(monkeypatch):
    monkeypatch.setattr(diagnosis, "load_entailment", Mock(side_effect=OSError("No such folder\nand more")))
    finding = diagnosis.entailment()
    assert finding.text.endswith("does not load: No such folder")
    assert (finding.verdict, "RQSM_ENTAILMENT_MODEL" in finding.remedy) == (Health.FAULT, True)
