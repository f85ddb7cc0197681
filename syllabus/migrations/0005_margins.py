import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("documents", "0007_anchors"),
        ("syllabus", "0004_no_bookmarks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="assignedreading",
            name="aimed",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="goals",
            field=models.TextField(blank=True, verbose_name="learning goals, one a line"),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="instructions",
            field=models.TextField(blank=True, verbose_name="instructions"),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="post_points",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MaxValueValidator(1000)],
                verbose_name="points for posting",
            ),
        ),
        migrations.AddField(
            model_name="assignedreading",
            name="posts_wanted",
            field=models.PositiveSmallIntegerField(
                default=2,
                validators=[django.core.validators.MaxValueValidator(100)],
                verbose_name="posts and replies that earn them all",
            ),
        ),
        migrations.AddField(
            model_name="effort",
            name="post",
            field=models.PositiveBigIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="AimsDraft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("due_at", models.DateTimeField(null=True)),
                ("goals", models.JSONField(default=list)),
                ("questions", models.JSONField(default=list)),
                (
                    "assigned",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draft",
                        to="syllabus.assignedreading",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GuidingQuestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("anchor", models.PositiveIntegerField()),
                ("text", models.TextField(verbose_name="question")),
                ("model_answer", models.TextField(blank=True, verbose_name="model answer, if there is one")),
                (
                    "assigned",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guiding_questions",
                        to="syllabus.assignedreading",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("anchor", models.PositiveIntegerField()),
                ("signed", models.CharField(max_length=254)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
                ("corrects", models.BooleanField(default=False)),
                (
                    "reading",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="documents.reading"),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "default_related_name": "pins",
            },
        ),
        migrations.CreateModel(
            name="StandingAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("vector", models.BinaryField(null=True)),
                ("encoder", models.CharField(blank=True, max_length=300)),
                ("anchor", models.PositiveIntegerField()),
                ("signed", models.CharField(max_length=254)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("answer", models.TextField()),
                ("carried", models.BooleanField(default=False)),
                (
                    "reading",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="documents.reading"),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "default_related_name": "standing_answers",
            },
        ),
        migrations.CreateModel(
            name="GuidingAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("vector", models.BinaryField(null=True)),
                ("encoder", models.CharField(blank=True, max_length=300)),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="syllabus.guidingquestion",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("question", "student"), name="one_guiding_answer_each")
                ],
            },
        ),
    ]
