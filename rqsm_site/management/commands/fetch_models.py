from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from inference.built_in.places import Source
from inference.built_in.status import Setback, Status
from inference.encoder import DEFAULT_ENCODER, load_encoder
from inference.entailment import careful_counterpart
from inference.hub import fetch_model
from inference.purposes import built_in_source
from inference.reranker import RERANKER


class Command(BaseCommand):
    help = "Fetch the site's models, and convert the built-in one. Those that are there need no network."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--small", action="store_true", help="leave the language model and multilingual encoder for later"
        )

    def handle(self, *args: Any, small: bool, **options: Any) -> None:
        multilingual = "" if small else settings.RQSM_MULTILINGUAL_ENCODER
        entailment = settings.RQSM_ENTAILMENT_MODEL
        named = (settings.RQSM_ENCODER, multilingual, entailment, careful_counterpart(entailment))
        # Intents are read with the default encoder, whichever one the readings use.
        for name in dict.fromkeys(filter(None, (DEFAULT_ENCODER, RERANKER, *named))):
            try:
                load_encoder() if name == DEFAULT_ENCODER else fetch_model(name)
            except Exception as error:  # The hub's client and its transport share no base class.
                raise CommandError(
                    f"Could not fetch the model {name} from huggingface.co ({type(error).__name__}). "
                    "Check the name and the network, or copy the model into this machine's cache."
                ) from None
        if not small and (source := built_in_source()):
            self.fetch_built_in(source)

    def fetch_built_in(self, source: Source) -> None:
        from inference.built_in.fetching import obtain  # not for a server, which runs this command too

        told = None

        def tell(status: Status) -> None:
            nonlocal told
            if status.is_news_after(told):
                self.stderr.write(status.report, str)
            told = status

        try:
            obtain(source, tell)
        except Setback as setback:
            raise CommandError(setback.status.report) from None
