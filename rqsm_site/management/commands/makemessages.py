import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management.commands import makemessages

from languages.codes import DEFAULT_LANGUAGE, base_language
from rqsm_site.translation.packages import PACKAGES
from rqsm_site.translation.phrases import PHRASE_FILES

# Migrations repeat what the models say, or once said. A wheel has the last two inside rqsm_site.
NOT_SOURCE = shutil.ignore_patterns("__pycache__", "migrations", "static", "templates")


class Command(makemessages.Command):
    help = "Start or update a translation in the data folder's locale/. It works from any directory."
    # The engine imports only the standard library, so its refusals are marked by their class.
    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=Refused"]

    def handle(self, *args: Any, **options: Any) -> None:
        # Django reads the current directory and writes beside each template, which an install may forbid.
        with TemporaryDirectory() as copy, chdir(copy):
            for package in PACKAGES:
                shutil.copytree(settings.PACKAGE_DIR.parent / package, package, ignore=NOT_SOURCE)
            shutil.copytree(settings.BASE_DIR / "templates", "templates")
            for folder in Path().glob("**/"):
                folder.chmod(0o700)  # the copy is as read-only as the install
            super().handle(*args, **options)
        for locale in options["locale"]:
            folder = Path(settings.LOCALE_PATHS[0], locale)
            if folder.is_dir():  # Django has passed over a name that is no locale's
                self.start_phrases(folder)
                if options["verbosity"]:
                    self.stdout.write(f"Translate the files in {folder}, then run `rqsm compilemessages`.")

    def start_phrases(self, folder: Path) -> None:
        """Not for a language that has phrases already, which a copy of the English would override."""
        for files in PHRASE_FILES:
            if base_language(folder.name) != DEFAULT_LANGUAGE and not files.has(folder.name):
                path = folder / "phrases" / f"{files.name}.yaml"
                path.parent.mkdir(exist_ok=True)
                path.write_text(files.original(), encoding="utf-8")
