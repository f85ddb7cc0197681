from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("documents", "0008_figures"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="titlejob",
            name="claimed",
        ),
        migrations.RemoveField(
            model_name="upload",
            name="heartbeat_at",
        ),
        migrations.AddField(
            model_name="titlejob",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="upload",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
