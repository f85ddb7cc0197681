"""A made-up translation, in which every letter is Cyrillic, and a way to find what escaped it.

It poses as Russian, so that Django's and allauth's own words are Cyrillic too.
"""

import io
import re
import subprocess
from functools import cache

import lxml.html
import yaml
from django.core.management import call_command

from rqsm_site.translation.phrases import PHRASE_FILES

LOCALE = "ru"
CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопюрстувшжызАБЦДЕФГХИЙКЛМНОПЮРСТУВШЖЫЗ",
)
# Placeholders, escapes, tags and entities.
NOT_WORDS = re.compile(r"(%(?:\(\w+\))?[\d.]*[sdgf%]|\{\w*\}|\\.|<[^>]*>|&\w+;)")
TRANSLATION = re.compile(r'^(msgstr\S* )(".*(?:\n".*)*)', re.MULTILINE)
PLURAL = re.compile(r'^msgstr\[1\] (".*(?:\n".*)*)', re.MULTILINE)
LATIN_RUN = re.compile(r"[A-Za-z]{2,}(?: [A-Za-z]+)*")
SHOWN = (
    "//text()[not(ancestor::script or ancestor::style or ancestor::code or ancestor::textarea)]"
    " | //@aria-label | //@title | //@placeholder | //@alt | //@data-confirm | //@hx-confirm"
    " | //input[@type='submit']/@value"
)


def disguised(text):
    pieces = NOT_WORDS.split(text)
    pieces[::2] = [piece.translate(CYRILLIC) for piece in pieces[::2]]
    return "".join(pieces)


def translate_site(locales):
    """By the commands that a site would use. Returns all that they printed."""
    printed = io.StringIO()
    call_command("makemessages", locale=[LOCALE], no_wrap=True, stdout=printed)
    catalogue = locales / LOCALE / "LC_MESSAGES" / "django.po"
    english = subprocess.check_output(["msgen", "--no-wrap", catalogue], text=True)
    header, _, entries = english.partition("\n\n")
    entries = TRANSLATION.sub(lambda found: found[1] + disguised(found[2]), entries)
    entries = PLURAL.sub(r"msgstr[1] \1\nmsgstr[2] \1\nmsgstr[3] \1", entries)  # Russian has four forms
    catalogue.write_text(f"{header}\n\n{entries}")
    for files in PHRASE_FILES:
        path = files.of_site()[LOCALE]
        phrases = yaml.safe_load(path.read_text())
        spoken = {key: _disguised_tree(each) for key, each in phrases.items() if not _is_cue(key, files)}
        path.write_text(yaml.safe_dump(spoken, allow_unicode=True))
    call_command("compilemessages", stdout=printed, stderr=printed)
    return printed.getvalue()


def english_in(text, data):
    """The runs of Latin words that are not from `data`."""
    runs = LATIN_RUN.findall(" ".join(text.split()))
    return {run for run in runs if f" {run} " not in _latin_words(data)}


def english_on_page(html, data):
    return {run for text in lxml.html.fromstring(html).xpath(SHOWN) for run in english_in(text, data)}


@cache
def _latin_words(text):
    return f" {' '.join(re.findall('[A-Za-z]+', text))} "


def _is_cue(key, files):
    return f"{key}.".startswith(files.patterns)


def _disguised_tree(tree):
    if isinstance(tree, dict):
        return {key: _disguised_tree(branch) for key, branch in tree.items()}
    return [disguised(text) for text in tree] if isinstance(tree, list) else disguised(tree)
