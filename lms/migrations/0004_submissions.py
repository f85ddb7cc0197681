from typing import Any

from django.db import migrations, models


def take_as_told(apps: Any, schema_editor: Any) -> None:
    apps.get_model("lms", "Member").objects.update(listed_rank=models.F("rank"))
    apps.get_model("lms", "Grade").objects.filter(sent=True).update(submitted=True)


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
        migrations.RunPython(take_as_told, migrations.RunPython.noop),
    ]
