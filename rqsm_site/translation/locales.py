"""The languages that a site has added under its data folder. The settings import this."""

from pathlib import Path

from django.conf import global_settings

from languages.codes import DEFAULT_LANGUAGE, base_language, full_language


def page_languages(locales: Path, default: str) -> list[tuple[str, str]]:
    """English, the site's default and those with a catalogue.

    Django would offer all of its own, and label English pages with a language that they are not in.
    """
    names = dict(global_settings.LANGUAGES)
    english = [code for code in names if base_language(code) == DEFAULT_LANGUAGE]
    compiled = sorted(path.parent.parent.name for path in locales.glob("*/LC_MESSAGES/django.mo"))
    codes = dict.fromkeys(map(full_language, (*english, default, *compiled)))
    return [(code, names.get(code, code)) for code in codes]
