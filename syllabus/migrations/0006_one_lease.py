from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("syllabus", "0005_margins"),
    ]

    operations = [
        migrations.AddField(
            model_name="aimsdraft",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
