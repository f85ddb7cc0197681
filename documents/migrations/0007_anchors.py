"""Give the stored sentences their anchors, version by version, and mark the passages that no edit made."""

from itertools import count
from typing import Any

from django.db import migrations

from documents.anchors import REWORDED, align
from documents.rows import draft_from


def give_anchors(apps: Any, schema_editor: Any) -> None:
    unit_model, passage_model = apps.get_model("documents", "Unit"), apps.get_model("documents", "Passage")
    for reading in apps.get_model("documents", "Reading").objects.iterator():
        fresh, known, before = count(), {}, []  # `known` holds each passage's sentences and their anchors
        for version in reading.versions.order_by("number").only("change", "reading"):
            units = list(version.units.order_by("order"))
            passages = [unit.passage_id for unit in units]
            new = passage_model.objects.only("pieces").in_bulk(
                [each for each in passages if each not in known]
            )
            bodies = {each: draft_from(new[each].pieces).body for each in passages if each in new}
            gone = set(before) - set(passages)
            old = [pair for each in before if each in gone for pair in known[each] if pair[1] is not None]
            texts = [piece.text for body in bodies.values() for piece in body if not piece.is_heading]
            pairs = align(
                [text for text, _ in old], texts, likeness=REWORDED if version.change == "upload" else 0
            )
            placed = iter([old[pairs[at]][1] if at in pairs else next(fresh) for at in range(len(texts))])
            for each, body in bodies.items():
                known[each] = [(piece.text, None if piece.is_heading else next(placed)) for piece in body]
            for unit in units:
                unit.anchors = [anchor for _, anchor in known[unit.passage_id]]
            unit_model.objects.bulk_update(units, ["anchors"], batch_size=200)
            if version.change == "upload":
                as_read = [passage_model(pk=each, order=order) for order, each in enumerate(passages)]
                passage_model.objects.bulk_update(as_read, ["order"], batch_size=200)
            before = passages
        reading.anchors_given = next(fresh)
        reading.save(update_fields=["anchors_given"])


class Migration(migrations.Migration):
    dependencies = [("documents", "0006_assignments")]

    operations = [migrations.RunPython(give_anchors)]
