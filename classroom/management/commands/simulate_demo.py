from typing import Any

from celery import current_app
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from classroom import demo
from classroom.simulation.reuse import reuse_judgements
from classroom.simulation.term import simulate


class Command(BaseCommand):
    help = "Add the simulated class to the demo course. `rqsm demo` runs this for you."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if not (reading := demo.sample_reading()):
            raise CommandError("This site has no demo course with the sample reading.")
        settings.RQSM_LLM_BASE_URL = settings.RQSM_LLM_MODEL = ""
        settings.RQSM_LOCAL_MODEL = "off"
        current_app.conf.task_always_eager = True
        reuse_judgements()
        try:
            simulate(reading)
        except LookupError as error:
            raise CommandError(str(error)) from None
