"""Write in the margins as a page does, and read what it would show."""

from django.test import Client
from django.urls import reverse

from documents.queries import text_of
from margins.models import Thread
from tests.progress.learning import committed

CONFOUNDER = "A confounder is a third factor"


def sentence_with(reading, words):
    reading.refresh_from_db()
    return next(each for each in text_of(reading.version.pk).sentences.values() if words in each.text)


def tab(user):
    client = Client(headers={"HX-Request": "true"})
    client.force_login(user)
    return client


def send(user, name, *args, **data):
    with committed():
        return tab(user).post(reverse(name, args=args), data)


def add(user, reading, kind, text="", on=CONFOUNDER, **options):
    sentence = sentence_with(reading, on)
    start = sentence.text.index(on)
    place = {"first": sentence.id, "last": sentence.id, "start": start, "end": start + len(on)}
    return send(user, "margins-add", reading.version.pk, kind=kind, text=text, **place, **options)


def ask(user, reading, text, audience="class", kind="question", **options):
    response = add(user, reading, kind, text, audience=audience, **options)
    assert response.status_code == 200, response.text
    return Thread.objects.get(pk=response.json()["id"].removeprefix("thread-"))


def act(user, thread, action="reply", post=None, **data):
    return send(user, "thread", thread.pk, action=action, **({"post": post.pk} if post else {}), **data)


def margin(user, reading):
    reading.refresh_from_db()
    units = range(reading.version.unit_count)
    return tab(user).get(reverse("margins", args=[reading.version.pk]), {"unit": units}).json()["items"]
