import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0003_assignments"),
        ("documents", "0006_assignments"),
        ("syllabus", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="assignedreading",
            name="answer_points",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MaxValueValidator(1000)],
                verbose_name="points for answering",
            ),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="answers_wanted",
            field=models.PositiveSmallIntegerField(
                default=3,
                validators=[django.core.validators.MaxValueValidator(100)],
                verbose_name="answers that earn them all",
            ),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="first_title",
            field=models.CharField(blank=True, max_length=300),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="last_title",
            field=models.CharField(blank=True, max_length=300),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="late_percent",
            field=models.PositiveSmallIntegerField(
                default=50,
                validators=[django.core.validators.MaxValueValidator(100)],
                verbose_name="what late work earns, in percent",
            ),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="reading_points",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MaxValueValidator(1000)],
                verbose_name="points for reading",
            ),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="reminds",
            field=models.BooleanField(
                default=False, verbose_name="remind those who have not finished, a day before it is due"
            ),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="runs",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="AssignmentException",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("opens_at", models.DateTimeField(blank=True, null=True, verbose_name="opens")),
                ("excused", models.BooleanField(default=False, verbose_name="excused")),
                ("due_at", models.DateTimeField(blank=True, null=True, verbose_name="due")),
                (
                    "awarded",
                    models.FloatField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="points, in place of those earned",
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        blank=True, max_length=300, verbose_name="reason for those points, which is shown"
                    ),
                ),
                (
                    "section",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="courses.section",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "work",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exceptions",
                        to="syllabus.assignedreading",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        fields=("work", "student"), name="one_assignmentexception_per_student"
                    ),
                    models.UniqueConstraint(
                        fields=("work", "section"), name="one_assignmentexception_per_section"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("student", None), ("section", None), _connector="XOR"),
                        name="assignmentexception_is_for_one",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Coverage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("covered", models.JSONField(default=list)),
                ("skipped", models.JSONField(default=list)),
                ("read", models.JSONField(default=list)),
                ("seconds", models.JSONField(default=dict)),
                ("active_at", models.DateTimeField()),
                (
                    "reading",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="documents.reading"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("student", "reading"), name="one_coverage_per_reading")
                ],
            },
        ),
        migrations.CreateModel(
            name="Effort",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("runs", models.JSONField()),
                ("asked_on", models.PositiveIntegerField(null=True)),
                ("answer", models.CharField(blank=True, max_length=64)),
                ("made_at", models.DateTimeField()),
                (
                    "reading",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="documents.reading"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["student", "reading"], name="syllabus_ef_student_35e8f2_idx")
                ],
            },
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "assigned",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reminders",
                        to="syllabus.assignedreading",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("assigned", "student"), name="one_reminder_each")
                ],
            },
        ),
    ]
