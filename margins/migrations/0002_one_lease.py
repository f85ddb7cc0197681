from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("margins", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="thread",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
