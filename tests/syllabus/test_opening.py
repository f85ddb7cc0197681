from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from syllabus.models import AssignedReading


def test_the_file_of_a_reading_that_has_not_opened_is_for_teachers_alone(reading, student, assistant, client):
    AssignedReading.objects.create(reading=reading, opens_at=timezone.now() + timedelta(days=1))
    for user, status in ((student, 403), (assistant, 200)):
        client.force_login(user)
        assert client.head(reverse("reading-file", args=[reading.version.pk])).status_code == status
