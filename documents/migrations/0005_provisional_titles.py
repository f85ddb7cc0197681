from typing import Any

from django.db import migrations


def mark_provisional(apps: Any, schema_editor: Any) -> None:
    """A row may not show that an instructor named it, so a reading where one may have is left alone."""
    units = apps.get_model("documents", "Unit").objects.filter(skipped="", chosen=False)
    units = units.exclude(version__reading__versions__change__in=["describe", "copy"])
    units.exclude(passage__pieces__0__1="heading").update(provisional=True)


class Migration(migrations.Migration):
    dependencies = [("documents", "0004_title_jobs")]

    operations = [migrations.RunPython(mark_provisional, migrations.RunPython.noop)]
