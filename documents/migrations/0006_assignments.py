from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("documents", "0005_provisional_titles"),
    ]

    operations = [
        migrations.AddField(
            model_name="passage",
            name="order",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="reading",
            name="anchors_given",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="reading",
            name="opened",
            field=models.BooleanField(default=False, verbose_name="open to the class"),
        ),
        migrations.AddField(
            model_name="unit",
            name="anchors",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="upload",
            name="accepted",
            field=models.CharField(blank=True, editable=False, max_length=64),
        ),
        migrations.AddField(
            model_name="upload",
            name="changes",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="upload",
            name="opens",
            field=models.BooleanField(default=False, verbose_name="open to the class"),
        ),
        migrations.AlterField(
            model_name="upload",
            name="stage",
            field=models.CharField(
                choices=[
                    ("queued", "Waiting its turn"),
                    ("extracting", "Reading the text"),
                    ("embedding", "Finding the topics"),
                    ("segmenting", "Cutting it into units"),
                    ("password", "Needs its password"),
                    ("held", "Would change assignments"),
                    ("done", "Ready"),
                    ("failed", "Failed"),
                ],
                db_index=True,
                default="queued",
                max_length=12,
                verbose_name="stage",
            ),
        ),
    ]
