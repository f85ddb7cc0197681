"""A site adds a language from its data folder, and then shows no English of ours."""

import io
from fnmatch import fnmatchcase

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import models
from django.test import override_settings
from django.urls import reverse
from django.utils import translation

from accounts.models import User
from accounts.timezones import known_zones
from assessment.writing import write_questions
from courses.services import create_course
from dialogue.engine.events import Refused
from dialogue.sessions.live import LiveSession
from dialogue.voices.speech import PartKind
from languages.phrases import PhraseFiles
from roles.defaults import builtin_panels
from roles.models import Panel
from roles.serialization import to_yaml
from roles.spec import MODES
from rqsm_site.translation.locales import page_languages
from tests.access_rules import build_world
from tests.dialogue.talk import go, said, say
from tests.routes import PAGES, address_of, ruled
from tests.rqsm_site import pseudo

# Names, and words that are the same in any language.
UNTRANSLATED = (
    "RQSM Django LMS LTI API CSV JSON OpenAPI Anki PDF False True http https testserver join invited"
)
# What an instructor edits is shown as it is stored.
STUDIO = ("admin:roles_*", "panel-preview")
# The API's reference is in English, and the admin names the rows that keep a reading from being deleted.
FOR_TECHNICIANS = ("api-reference", "admin:documents_reading_delete")


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    locales = tmp_path_factory.mktemp("locale")
    with pytest.MonkeyPatch.context() as patch, override_settings(LOCALE_PATHS=[locales]):
        patch.setattr(PhraseFiles, "site_locales", locales)
        printed = pseudo.translate_site(locales)
        with override_settings(LANGUAGES=page_languages(locales, "en")):
            yield printed


@pytest.fixture
def locales(tmp_path, settings, monkeypatch):
    settings.LOCALE_PATHS = [tmp_path]
    monkeypatch.setattr(PhraseFiles, "site_locales", tmp_path)
    return tmp_path


@pytest.fixture
def course(course):
    course.language = pseudo.LOCALE
    course.save()
    return course


def matches(name, patterns):
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def users_words():
    """The text that the fixtures put in. Choices and the built-in panels are ours to translate."""
    words = [UNTRANSLATED]
    for model in apps.get_models():
        if model._meta.app_label not in ("auth", "contenttypes", "roles", "dialogue"):
            kinds = models.CharField | models.TextField | models.JSONField
            names = [
                field.name for field in model._meta.fields if isinstance(field, kinds) and not field.choices
            ]
            words += map(str, model._base_manager.values_list("pk", *names))
    return " ".join(" ".join(words).replace("\\n", " ").split())


@pytest.mark.gettext
def test_the_catalogue_is_extracted_without_a_warning_and_has_the_engines_refusals(translated):
    assert "warning" not in translated
    with translation.override(pseudo.LOCALE):
        assert not translation.gettext(str(Refused("There is no such mode."))).isascii()


@pytest.mark.gettext
def test_no_page_shows_english(translated, client, course, owner, student, outsider, commit, settings):
    world = build_world(course, {"owner": owner, "student": student, "outsider": outsider}, commit)
    settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL = "http://model.invalid/v1", "a-model"
    User.objects.filter(pk=owner.pk).update(may_teach=True)
    visitors = {"student": student, "owner": owner, "administrator": User.objects.create_superuser("a@b.org")}
    zones = " ".join(known_zones()).replace("_", " ")
    course.refresh_from_db()
    data = f"{users_words()} {zones} {course.spaced_code} model.invalid a-model"
    panels = " ".join(" ".join(map(to_yaml, builtin_panels().values())).split())
    leaks, shown = {}, 0
    for who, user in {**visitors, "anonymous": None}.items():
        client.force_login(user) if user else client.logout()
        for name, rule in ruled(PAGES):
            if who not in rule.who or matches(name, ("*logout", *FOR_TECHNICIANS)):
                continue
            page = client.get(address_of(name, rule, world), headers={"Accept-Language": pseudo.LOCALE})
            if page.status_code == 200 and page["Content-Type"].startswith("text/html") and page.text.strip():
                shown += 1
                for run in pseudo.english_on_page(
                    page.text, f"{data} {panels}" if matches(name, STUDIO) else data
                ):
                    leaks.setdefault(run, name)
    assert not leaks, "\n".join(f"{name}: {run}" for run, name in leaks.items())
    assert shown > len(PAGES) / 2


@pytest.mark.gettext
def test_the_panel_says_no_english_of_its_own(translated, session):
    messages = ["What is a confounder?", "I disagree", "Compare a confounder and a placebo", "Keep it short"]
    go(session, times=6)
    for message in messages:
        say(session, message)
    say(session, f"/panel #{Panel.objects.get(builtin='senate').pk}")
    go(session, times=2)
    for mode in (*MODES, "panel"):
        say(session, f"/mode {mode}")
        go(session)
    # Questions are written in the reading's language, whatever the course's.
    text = LiveSession.of(session).reading
    questions = [draft.prompt for unit in text.units for draft in write_questions(text, [unit.position])]
    data = " ".join([users_words(), *messages, *questions])
    entries = said(session)
    words = [entry.role.name for entry in entries]
    words += [part.text for entry in entries for part in entry.speech.parts if part.kind != PartKind.QUOTE]
    assert len(entries) > 2 * len(MODES) and not any(entry.spoke.fallback for entry in entries)
    assert pseudo.english_in(" | ".join(words).lower(), data.lower()) == set()


@pytest.mark.gettext
def test_a_language_that_ships_phrases_gets_a_catalogue_and_no_english_to_override_them(locales):
    call_command("makemessages", locale=["de"], stdout=io.StringIO())
    assert [path.name for path in locales.rglob("*.*")] == ["django.po"]


def test_compiling_refuses_phrases_that_could_not_be_used(locales):
    path = locales / "fr" / "phrases" / "feedback.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("partly_without: Il manque {mots}.")
    with pytest.raises(
        CommandError, match=r"feedback.yaml: partly_without: There is no placeholder \{mots\}"
    ):
        call_command("compilemessages")


def test_pages_come_in_english_the_default_and_what_the_site_has_compiled(locales):
    (locales / "pt_BR" / "LC_MESSAGES").mkdir(parents=True)
    (locales / "pt_BR" / "LC_MESSAGES" / "django.mo").touch()
    (locales / "it" / "phrases").mkdir(parents=True)
    assert [code for code, _ in page_languages(locales, "fr") if code[:2] != "en"] == ["fr", "pt-br"]


def test_a_page_is_not_labelled_with_a_language_that_the_site_lacks(client, db):
    page = client.get(reverse("account_login"), headers={"Accept-Language": "de"})
    assert page["Content-Language"] == "en"


def test_a_new_course_speaks_the_sites_language(owner, settings):
    settings.LANGUAGE_CODE = "es"
    assert create_course(title="Lógica", owner=owner).language == "es"
