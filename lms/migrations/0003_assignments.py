import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0002_assignments"),
        ("lms", "0002_names_for_the_admin"),
        ("syllabus", "0002_assignments"),
    ]

    operations = [
        migrations.AddField(
            model_name="column",
            name="assigned",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="syllabus.assignedreading",
            ),
        ),
        migrations.AddField(
            model_name="grade",
            name="excused",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="section",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AlterField(
            model_name="column",
            name="graded_check",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="assessment.check",
            ),
        ),
        migrations.AlterField(
            model_name="grade",
            name="score",
            field=models.FloatField(null=True),
        ),
    ]
