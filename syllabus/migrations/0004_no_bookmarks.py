from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("syllabus", "0003_ranges")]

    operations = [
        migrations.RemoveField(model_name="assignedreading", name="start"),
        migrations.RemoveField(model_name="assignedreading", name="end"),
    ]
