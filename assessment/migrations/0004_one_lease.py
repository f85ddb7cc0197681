from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0003_trusted_marks"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="questionjob",
            name="claimed",
        ),
        migrations.AddField(
            model_name="questionjob",
            name="failed_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="answer",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="bank",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="questionjob",
            name="held_until",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
