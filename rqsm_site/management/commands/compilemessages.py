from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import compilemessages

from rqsm_site.translation.phrases import PHRASE_FILES


class Command(compilemessages.Command):
    help = "Check the phrases and compile the catalogues in the data folder's locale/."

    def handle(self, **options: Any) -> None:
        locales = Path(settings.LOCALE_PATHS[0])
        if not locales.is_dir():
            raise CommandError(f"There is no {locales}. Start with `rqsm makemessages -l LOCALE`.")
        faults = [
            f"{path}: {fault}"
            for files in PHRASE_FILES
            for path in files.of_site().values()
            for fault in files.faults_in(path)
        ]
        if faults:
            raise CommandError("\n".join(["Some phrases cannot be used.", *faults]))
        # Django would also compile whatever it finds under the current directory, such as a virtualenv.
        with chdir(locales):
            super().handle(**options)
