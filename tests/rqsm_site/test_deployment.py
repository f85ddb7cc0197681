import os
import subprocess
from datetime import timedelta

import pytest
import yaml
from django.conf import settings
from django.utils import timezone

from assessment.models import Bank
from documents.models import Upload
from documents.services import add_text
from rqsm_site.serving import embedded
from rqsm_site.tasks import sweep
from tests.site import wait_until


def test_under_compose_a_backup_lands_in_a_volume_and_the_host_has_a_name():
    compose = yaml.safe_load((settings.BASE_DIR / "docker-compose.yml").read_text())
    ours = [service for service in compose["services"].values() if "build" in service]
    assert len(ours) == 4
    for service in ours:
        assert f"backups:{service['working_dir']}" in service["volumes"]
        assert "host.docker.internal:host-gateway" in service["extra_hosts"]


@pytest.mark.parametrize(("machine", "release"), [("x86_64", "15.1"), ("arm64", "13.6")])
def test_setup_says_at_once_that_a_mac_is_too_old(tmp_path, machine, release):
    programs = {"uname": f'[ "$1" = -m ] && echo {machine} || echo Darwin', "sw_vers": f"echo {release}"}
    for name, line in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    done = subprocess.run(
        [settings.BASE_DIR / "scripts/setup", "dev"], env=env, capture_output=True, text=True
    )
    assert done.returncode == 1 and "Apple silicon and macOS 14" in done.stderr


@pytest.fixture
def left_by_a_dead_process(transactional_db, reading, owner, settings, monkeypatch):
    monkeypatch.setattr("documents.tasks.read_next_upload.delay_on_commit", lambda: None)
    add_text(course=reading.course, user=owner, title="Bees", text="Bees dance to show where food is. " * 20)
    monkeypatch.undo()
    later = timezone.now() + timedelta(hours=1)
    Upload.objects.filter(stage="queued").update(held_until=later, attempts=1)
    Bank.objects.update(pending=True, held_until=later)


def test_a_site_that_is_alone_resumes_its_jobs_at_once(left_by_a_dead_process, settings):
    settings.REDIS_URL = ""
    with embedded.workers():
        sweep()
        assert wait_until(lambda: not Bank.objects.filter(pending=True).exists())
        assert wait_until(lambda: set(Upload.objects.values_list("stage", flat=True)) == {"done"})
