from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dialogue", "0003_four_steps"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="closed",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="session",
            name="skipped_count",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
