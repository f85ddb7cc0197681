from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class RolesConfig(AppConfig):
    name = "roles"
    verbose_name = _("Role studio")

    def ready(self) -> None:
        post_migrate.connect(_seed, sender=self)


def _seed(**_signal: Any) -> None:
    from roles.services import seed_builtin_panels

    # `migrate` may have stopped short, or gone backwards, and then the tables do not match the models.
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("roles")):
        seed_builtin_panels()
