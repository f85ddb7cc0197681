from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def unsettle_under_review(apps: Any, schema_editor: Any) -> None:
    apps.get_model("assessment", "Attempt").objects.filter(answers__review_wanted=True).update(
        provisional=True
    )


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0002_assignments"),
        ("documents", "0007_anchors"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="dropped",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="answer",
            name="revision",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="answer",
            name="saved_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="answer",
            name="saved_in",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="question",
            name="has_old_marks",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="question",
            name="trial",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "Not tried by the language model"),
                    ("passed", "The language model reached its key"),
                    ("failed", "The language model did not reach its key"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="grader",
            field=models.CharField(
                blank=True,
                choices=[
                    ("key", "Marked by the answer key"),
                    ("local", "Marked by comparison with the model answer"),
                    ("model", "Marked by comparison, and by the language model"),
                    ("self", "Marked by the student"),
                    ("instructor", "Marked by an instructor"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="state",
            field=models.CharField(
                choices=[
                    ("open", "Not submitted"),
                    ("waiting", "Being marked"),
                    ("failed", "The grader failed"),
                    ("unkeyed", "There is no key to mark it by"),
                    ("graded", "Marked"),
                ],
                default="open",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="check",
            name="interpretation",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="check",
            name="recall",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="check",
            name="synthesis",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="question",
            name="author",
            field=models.CharField(
                choices=[
                    ("rules", "Built from the text"),
                    ("model", "Written by the language model"),
                    ("book", "Set by the reading"),
                    ("instructor", "Written by an instructor"),
                ],
                default="rules",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="QuestionJob",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("unit", models.CharField(max_length=16)),
                ("needed_at", models.DateTimeField(db_index=True, null=True)),
                ("written", models.PositiveSmallIntegerField(default=0)),
                ("claimed", models.BooleanField(default=False)),
                ("held_until", models.DateTimeField(null=True)),
                (
                    "reading",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="documents.reading",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("reading", "unit"), name="one_question_job_per_unit")
                ],
            },
        ),
        migrations.RunPython(unsettle_under_review, migrations.RunPython.noop),
    ]
