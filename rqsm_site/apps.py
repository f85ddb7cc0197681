from django.apps import AppConfig
from django.db.models.signals import post_save


class SiteConfig(AppConfig):
    name = "rqsm_site"

    def ready(self) -> None:
        from rqsm_site import celery, metrics, wiring  # noqa: F401

        post_save.connect(metrics.count_model_call, sender="inference.ModelCall")
