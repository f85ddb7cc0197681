from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_assignments"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="wants_daily_mail",
            field=models.BooleanField(default=False, verbose_name="mail me once a day if I have new replies"),
        ),
    ]
