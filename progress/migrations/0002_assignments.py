from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("progress", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="tally",
            name="assigned",
        ),
        migrations.RemoveField(
            model_name="tally",
            name="share_done",
        ),
    ]
