from itertools import combinations

import pytest

from dialogue.voices.phrases import QUOTING, SEMINAR, TUTORING
from languages.codes import language_name
from languages.phrases import PhraseFiles, parse_phrases, read_phrases
from rqsm_site.translation.phrases import PHRASE_FILES

ENGLISH = """
hears:
  thanks: ['thanks?']
says:
  open: ['On {term}:', 'Here:']
  close: ['Next is {title}.']
  ask: ['Why?']
"""


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(PhraseFiles, "site_locales", tmp_path / "locale")
    (tmp_path / "en.yaml").write_text(ENGLISH)
    (tmp_path / "pt.yaml").write_text("says: {open: ['Aqui:'], close: ['Segue {title}.']}")
    return PhraseFiles("test", tmp_path, patterns=("hears.",))


def add_to_site(files, locale, text):
    path = files.site_locales / locale / "phrases" / "test.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("shipped", PHRASE_FILES, ids=lambda files: files.name)
def test_a_shipped_language_has_every_key_and_sound_placeholders(shipped, language):
    path = shipped.shipped()[language]
    assert read_phrases(path).keys() == parse_phrases(shipped.original()).keys()
    assert list(shipped.faults_in(path)) == []


def test_the_voices_files_share_no_key():
    for one, other in combinations((QUOTING, SEMINAR, TUTORING), 2):
        assert one.read("en").keys().isdisjoint(other.read("en"))


def test_each_key_comes_from_the_nearest_file_that_has_it(files):
    add_to_site(files, "en", "says: {open: ['Look:'], ask: ['How so?']}")
    add_to_site(files, "pt_BR", "says: {close: ['Vem aí {title}.']}")
    assert files.read("pt-br") == {
        "hears.thanks": ["thanks?"],
        "says.open": ["Aqui:"],
        "says.close": ["Vem aí {title}."],
        "says.ask": ["How so?"],
    }
    assert files.read("pt")["says.close"] == ["Segue {title}."]
    assert files.has("pt-PT") and not files.has("fi")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("says: {opne: [Ici]}", "says.opne: There is no such key."),
        ("says: {open: Ici}", "says.open: It must be a list of texts."),
        ("says: {open: []}", "says.open: It must be a list of texts."),
        ("says: {ask: [no]}", "says.ask: It must be a list of texts."),
        ("says: {close: ['Voici {titre}.']}", "says.close: There is no placeholder {titre}."),
        ("says: {open: ['Sur {term} :']}", "says.open: One wording must use no placeholder."),
        ("hears: {thanks: ['(merci']}", "hears.thanks: It is not a regular expression"),
        ("says: [", "It cannot be read"),
        ("- a list", "It cannot be read"),
    ],
)
def test_a_fault_is_named_with_its_key(files, text, fault):
    (found,) = files.faults_in(add_to_site(files, "fr", text))
    assert found.startswith(fault)


def test_a_prompt_names_a_language_and_takes_only_letters_from_an_unknown_code():
    assert [language_name(code) for code in ("pt_BR", "de-AT")] == ["Brazilian Portuguese", "German"]
    assert language_name("<q>u") == "the language whose ISO 639 code is qu"
