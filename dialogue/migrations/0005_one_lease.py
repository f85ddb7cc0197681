from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dialogue", "0004_assignments"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="preparedturn",
            name="claimed_until",
        ),
        migrations.AddField(
            model_name="preparedturn",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="session",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
