from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "rqsm_site"

    def ready(self) -> None:
        from rqsm_site import celery, wiring  # noqa: F401
