# ruff: noqa: E501
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.models
import courses.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Course",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=200, verbose_name="title")),
                (
                    "language",
                    models.CharField(default="en", max_length=10, verbose_name="language of the panel"),
                ),
                (
                    "context",
                    models.CharField(
                        choices=[
                            ("excerpt", "The current unit and the passages that a question needs"),
                            ("whole", "The whole reading, where it fits"),
                        ],
                        default="excerpt",
                        max_length=10,
                        verbose_name="what a language model reads",
                    ),
                ),
                (
                    "shares_transcripts",
                    models.BooleanField(
                        default=False,
                        help_text="Only of sessions that begin while this is on. Students are told so in each.",
                        verbose_name="let instructors and assistants read whole transcripts",
                    ),
                ),
                (
                    "redact",
                    models.BooleanField(
                        default=False,
                        verbose_name="remove e-mail addresses, links and phone numbers from what a language model reads",
                    ),
                ),
                (
                    "daily_tokens",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Empty for the site's default.",
                        null=True,
                        verbose_name="tokens a day for the course",
                    ),
                ),
                (
                    "student_daily_tokens",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Empty for the site's default.",
                        null=True,
                        verbose_name="tokens a day for each student",
                    ),
                ),
                ("join_code", models.CharField(blank=True, editable=False, max_length=20)),
                ("archived", models.BooleanField(default=False, verbose_name="archived")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ["title", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("join_code", ""), _negated=True),
                        fields=("join_code",),
                        name="one_course_per_join_code",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "rank",
                    models.PositiveSmallIntegerField(
                        choices=[(10, "Student"), (20, "Assistant"), (30, "Co-instructor"), (40, "Owner")],
                        default=10,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to="courses.course",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("course", "user"), name="one_enrolment_per_course")
                ],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("email", models.EmailField(max_length=254, verbose_name="e-mail address")),
                ("name", models.CharField(blank=True, max_length=150, verbose_name="name")),
                (
                    "rank",
                    models.PositiveSmallIntegerField(
                        choices=[(10, "Student"), (20, "Assistant"), (30, "Co-instructor"), (40, "Owner")],
                        default=10,
                    ),
                ),
                ("token", models.CharField(default=accounts.models.new_token, max_length=40, unique=True)),
                ("mailed_at", models.DateTimeField(blank=True, null=True)),
                ("mail_due_at", models.DateTimeField(blank=True, null=True)),
                ("mail_attempts", models.PositiveSmallIntegerField(default=0)),
                ("expires_at", models.DateTimeField(default=courses.models.invitation_expiry)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="courses.course",
                    ),
                ),
                (
                    "invited_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["email"],
                "constraints": [
                    models.UniqueConstraint(fields=("course", "email"), name="one_invitation_per_address")
                ],
            },
        ),
    ]
