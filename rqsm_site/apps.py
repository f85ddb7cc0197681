from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save

from languages.phrases import PhraseFiles


class SiteConfig(AppConfig):
    name = "rqsm_site"

    def ready(self) -> None:
        from rqsm_site import celery, wiring  # noqa: F401
        from rqsm_site.monitoring import metrics

        PhraseFiles.site_locales = settings.LOCALE_PATHS[0]
        post_save.connect(metrics.count_model_call, sender="inference.ModelCall")
