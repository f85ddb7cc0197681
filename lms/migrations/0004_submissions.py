from typing import Any

from django.db import migrations, models


def list_as_ranked(apps: Any, schema_editor: Any) -> None:
    apps.get_model("lms", "Member").objects.update(listed_rank=models.F("rank"))


class Migration(migrations.Migration):
    dependencies = [
        ("lms", "0003_assignments"),
    ]

    operations = [
        migrations.AddField(
            model_name="grade",
            name="done_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="grade",
            name="submitted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="listed_rank",
            field=models.PositiveSmallIntegerField(
                choices=[(10, "Student"), (20, "Assistant"), (30, "Co-instructor"), (40, "Owner")], null=True
            ),
        ),
        migrations.RunPython(list_as_ranked, migrations.RunPython.noop),
    ]
