"""Put each question with those that ask the same."""

from collections import defaultdict
from statistics import fmean

import numpy as np
from django.db import transaction

from documents.models import Reading
from documents.queries import text_of
from documents.retrieval import subject_of
from inference.encoder import Vectors, load_encoder, normalised
from progress.models import Ask

SAME_TOPIC = 0.6  # the mean cosine with a topic's exemplars
EXEMPLARS = 3


def analyse(ask_id: int) -> None:
    waiting = Ask.objects.filter(pk=ask_id, pending=True)
    ask = waiting.select_related("reading").first()
    if not ask:
        return
    text = text_of(ask.reading.version.pk)
    subject = subject_of(ask.text, text.language)
    if not subject:
        waiting.update(pending=False)
        return
    # The subject alone would lose what is asked about it; the whole message would weigh its politeness.
    vector = normalised(load_encoder(text.encoder).encode([subject, ask.text]).sum(axis=0))
    with transaction.atomic():
        # One at a time for a reading, or two like questions would each begin a topic.
        Reading.objects.select_for_update(no_key=True).filter(pk=ask.reading_id).first()
        topic, exemplars = _nearest_topic(ask.reading_id, text.encoder, vector) or (ask.pk, 0)
        if exemplars < EXEMPLARS:
            waiting.update(vector=vector.astype(np.float32).tobytes(), encoder=text.encoder)
        waiting.update(pending=False, topic=topic)


def _nearest_topic(reading_id: int, encoder: str, vector: Vectors) -> tuple[int, int] | None:
    """The topic and the number of its exemplars, if one is near enough."""
    cosines = defaultdict(list)
    exemplars = Ask.objects.filter(reading=reading_id, encoder=encoder, pending=False)
    for topic, stored in exemplars.values_list("topic", "vector"):
        cosines[topic].append(float(np.frombuffer(stored or b"", np.float32) @ vector))
    nearest = max(cosines, key=lambda topic: fmean(cosines[topic]), default=None)
    if nearest is None or fmean(cosines[nearest]) < SAME_TOPIC:
        return None
    return nearest, len(cosines[nearest])
