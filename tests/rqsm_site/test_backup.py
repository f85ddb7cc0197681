import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from dialogue.floor import conversation
from dialogue.models import Session
from documents import held
from roles.queries import spec_of
from roles.services import seed_builtin_panels
from rqsm_site.backups import restoring, writing
from rqsm_site.serving import embedded
from tests.dialogue.talk import go, said, say
from tests.rqsm_site.processes import STORED, env_for, python, unpack


@pytest.fixture(autouse=True)
def own_files(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    settings.MEDIA_ROOT = settings.DATA_DIR / "uploads"
    yield
    # A restore happens in a process of its own, which no cache outlives.
    held._load.cache_clear()
    spec_of.cache_clear()


@pytest.fixture
def backup(session, tmp_path):
    go(session)
    say(session, "Ünïcödé, 雪 and 'quotes'", intent="clarification")
    rqsm("backup", tmp_path / "site.zip")
    return tmp_path / "site.zip"


def rqsm(*arguments):
    call_command(*arguments, stdout=StringIO())


def everything(settings):
    models = apps.get_models(include_auto_created=True)
    rows = {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}
    # Migrating writes the built-in panels' cells again, under new ids.
    for label in ("roles.Alignment", "roles.SectionBonus"):
        rows[label] = sorted(repr(row | {"id": None}) for row in rows[label])
    files = {path: path.read_bytes() for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()}
    return rows, files


def rewritten(backup, change):
    copy = backup.with_name("changed.zip")
    with ZipFile(backup) as source, ZipFile(copy, "w") as target:
        for name in source.namelist():
            target.writestr(name, change(name, source.read(name)))
    return copy


@pytest.mark.whole_site
def test_a_restore_brings_back_every_row_and_file_and_the_key(backup, session, settings):
    before = everything(settings)
    assert before[1] and backup.stat().st_mode & 0o777 == 0o600
    Session.objects.all().delete()
    User.objects.create_user("later@example.org")
    shutil.rmtree(settings.MEDIA_ROOT / "readings")
    (settings.MEDIA_ROOT / "later").write_text("Not in the backup.")

    with pytest.raises(CommandError, match="--overwrite"):
        rqsm("restore", backup)
    with embedded.only_process(), pytest.raises(ImproperlyConfigured, match="Stop it"):
        rqsm("restore", backup, "--overwrite")
    assert not Session.objects.exists()

    rqsm("restore", backup, "--overwrite")
    assert everything(settings) == before
    assert (settings.DATA_DIR / "secret_key").read_text() == settings.SECRET_KEY
    assert go(session).speech.parts  # New rows get free ids.


@pytest.mark.whole_site
def test_a_bad_archive_changes_nothing(backup, settings):
    def without_users(name, content):
        if name == "manifest.json":
            manifest = json.loads(content)
            manifest["tables"]["accounts_user"]["rows"] = 0
            return json.dumps(manifest)
        return b"" if name == "tables/accounts_user.jsonl" else content

    def from_the_future(name, content):
        return content.replace(b"0001_initial", b"0999_later") if name == "manifest.json" else content

    User.objects.create_user("later@example.org")
    before = everything(settings)
    with pytest.raises(CommandError, match="refused the backup"):
        rqsm("restore", rewritten(backup, without_users), "--overwrite")
    with pytest.raises(CommandError, match="later release"):
        rqsm("restore", rewritten(backup, from_the_future), "--overwrite")
    backup.write_bytes(backup.read_bytes()[:-2000])
    with pytest.raises(CommandError, match="damaged"):
        rqsm("restore", backup, "--overwrite")
    with pytest.raises(CommandError, match="No such file"):
        rqsm("restore", backup.with_name("absent.zip"), "--overwrite")
    assert everything(settings) == before


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(owner, monkeypatch, tmp_path):
    write_table = writing._write_table

    def sign_up():
        User.objects.create_user(f"meanwhile{User.objects.count()}@example.org")
        connection.close()

    def with_a_writer(*arguments):
        with ThreadPoolExecutor() as another_connection:
            another_connection.submit(sign_up).result()
        return write_table(*arguments)

    monkeypatch.setattr(writing, "_write_table", with_a_writer)
    assert writing.write_backup(tmp_path / "site.zip").tables["accounts_user"].rows == 1
    assert User.objects.count() > 10


@pytest.mark.whole_site
@pytest.mark.parametrize("migrated", ["by the restore", "afterwards"])
def test_an_earlier_sqlite_site_moves_to_this_database_and_this_schema(migrated, tmp_path, monkeypatch):
    """With TEST_DATABASE_URL set, this is the move to PostgreSQL, and the upgrade of a site that is on it."""
    unpack(STORED / "database-0.2.0.sql", tmp_path)
    done = python("manage.py", "backup", tmp_path / "old.zip", env=env_for(tmp_path))
    assert "is missing from the data directory" in done.stderr
    seed_builtin_panels()  # A site that is only migrated counts as empty.
    if migrated == "afterwards":
        monkeypatch.setattr(restoring, "call_command", lambda *arguments, **options: None)
    rqsm("restore", tmp_path / "old.zip")
    if migrated == "afterwards":
        rqsm("migrate")
    held._load.cache_clear()
    spec_of.cache_clear()
    session = Session.objects.get()
    conversation.settle(session_id=session.pk)
    assert "waggle dance" in said(session)[-1].speech.text
    assert {model._meta.db_table for model in apps.get_models()} <= set(
        connection.introspection.table_names()
    )
