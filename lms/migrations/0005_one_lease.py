from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lms", "0004_submissions"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="linkedcourse",
            name="sync_held_until",
        ),
        migrations.AddField(
            model_name="linkedcourse",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="grade",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
