from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_margins"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="email_confirmed",
            field=models.BooleanField(
                default=True,
                help_text="One that they typed themselves needs an invitation or a teacher to confirm it.",
                verbose_name="address confirmed",
            ),
        ),
    ]
