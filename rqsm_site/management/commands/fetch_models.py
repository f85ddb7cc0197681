from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from inference.encoder import DEFAULT_ENCODER, load_encoder
from inference.hub import fetch_model


class Command(BaseCommand):
    help = "Fetch the site's models into the Hugging Face cache. Those that are there need no network."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        named = (settings.RQSM_ENCODER, settings.RQSM_MULTILINGUAL_ENCODER, settings.RQSM_ENTAILMENT_MODEL)
        # Intents are read with the default encoder, whichever one the readings use.
        for name in dict.fromkeys(filter(None, (DEFAULT_ENCODER, *named))):
            try:
                load_encoder() if name == DEFAULT_ENCODER else fetch_model(name)
            except Exception as error:  # The hub's client and its transport share no base class.
                raise CommandError(
                    f"Could not fetch the model {name} from huggingface.co ({type(error).__name__}). "
                    "Check the name and the network, or copy the model into this machine's cache."
                ) from None
