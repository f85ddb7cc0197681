from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("documents", "0007_anchors"),
    ]

    operations = [
        migrations.AddField(
            model_name="source",
            name="figures",
            field=models.JSONField(default=list),
        ),
    ]
