from typing import Any

from django.core.management import BaseCommand, CommandError

from rqsm_site.monitoring.diagnosis import EXAMINATIONS, Health


class Command(BaseCommand):
    help = "Check the database, broker, models and language-model server, and say what to fix."
    # Django's own checks would stop at a broken database, with a traceback.
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        styles = {
            Health.OK: self.style.SUCCESS,
            Health.NOTE: self.style.WARNING,
            Health.FAULT: self.style.ERROR,
        }
        faults = []
        for name, examine in EXAMINATIONS.items():
            finding = examine()
            verdict = styles[finding.verdict](f"{finding.verdict:<6}")
            self.stdout.write(f"{verdict} {name}: {finding.text} {finding.remedy}".rstrip())
            if finding.verdict == Health.FAULT:
                faults.append(name)
        if faults:
            raise CommandError(f"To fix: {', '.join(faults)}.")
