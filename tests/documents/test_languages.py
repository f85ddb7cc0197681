import pytest
from django.core.management import CommandError, call_command

from documents.models import translated
from documents.queries import text_of
from inference.encoder import DEFAULT_ENCODER, load_encoder
from rqsm_site.monitoring.diagnosis import Health, multilingual_encoder
from tests.documents.samples import markdown

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
GERMAN = {
    "Bienen": "Ein Bienenvolk hält seinen Stock den ganzen Winter warm. Die Arbeiterinnen sammeln sich um "
    "die Königin und zittern mit den Flügeln. Im Frühling fliegen sie aus und suchen Nektar.",
    "Brot": "Der Teig geht auf, weil die Hefe den Zucker im Mehl in Gas verwandelt. Die Hitze des Ofens "
    "bräunt die Kruste. Ein Laib soll abkühlen, bevor man ihn anschneidet.",
}


def test_the_main_encoder_stands_in_until_the_multilingual_one_can_be_had(upload, parsed, settings, tmp_path):
    settings.RQSM_MULTILINGUAL_ENCODER = str(tmp_path)  # a folder with no model in it
    reading = upload(markdown(GERMAN)).reading
    assert (reading.version.language, reading.version.encoder) == ("de", DEFAULT_ENCODER)
    assert f"{tmp_path}, could not be loaded" in translated(reading.version.warnings[0])

    settings.RQSM_MULTILINGUAL_ENCODER = MULTILINGUAL
    version = upload(markdown(GERMAN), replaces=reading).reading.version
    assert (version.encoder, version.warnings) == (MULTILINGUAL, [])
    (unit,) = text_of(version.pk).units
    question = load_encoder(version.encoder).encode(["Why does dough rise?"])[0]
    assert unit.sentences[(unit.vectors @ question).argmax()].text.startswith("Der Teig")


def test_the_doctor_does_not_fetch_the_multilingual_encoder(settings):
    settings.RQSM_MULTILINGUAL_ENCODER = "many/tongues"
    finding = multilingual_encoder()
    assert (finding.verdict, finding.text) == (Health.NOTE, "many/tongues is yet to be fetched.")


def test_the_small_models_leave_out_the_multilingual_encoder(settings):
    settings.RQSM_MULTILINGUAL_ENCODER = "not a name"
    call_command("fetch_models", small=True)
    with pytest.raises(CommandError, match="not a name"):
        call_command("fetch_models")
