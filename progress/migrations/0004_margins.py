from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("progress", "0003_coverage"),
    ]

    operations = [
        migrations.AlterField(
            model_name="card",
            name="origin",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (1, "A question you missed"),
                    (2, "A turn you saved"),
                    (3, "A key term"),
                    (4, "Your highlight"),
                ]
            ),
        ),
    ]
