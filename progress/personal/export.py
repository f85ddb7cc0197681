"""All of a user's data as a ZIP file: a JSON file a table, transcripts, and their private readings."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from typing import IO, Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import CASCADE, ManyToOneRel, Model, Q, QuerySet
from django.template.loader import render_to_string
from django.utils.text import slugify

from accounts.models import User
from assessment.models import Answer, Attempt
from dialogue.models import Event, Session
from dialogue.sessions.live import LiveSession
from documents.models import ReadingVersion
from progress import transcripts
from progress.learning.answers import withheld_answers
from progress.models import CardReview, Mastery
from progress.personal.rows import open_columns, rows_about

Row = dict[str, Any]

LONGEST_NAME = 60
# All that is given of an answer whose result is not shown. A column added later stays out until it is named.
RESPONSE = ("id", "attempt_id", "position", "reading_id", "kind", "open_book", "choice", "text")
QUESTION = ("prompt", "options")
# A tutor's working memory may hold the answer to the question that it has just asked.
TUTOR_MEMORY = "memo"


def write_archive(user: User, file: IO[bytes]) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", render_to_string("progress/export_readme.txt"))
        for model, rows in _tables(user):
            if rows:
                text = json.dumps(rows, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
                archive.writestr(f"data/{model._meta.label_lower}.json", text)
        for session in user.study_sessions.select_related("course", "student", "reading"):
            name = f"transcripts/{session.pk}-{file_stem(session.reading.title)}.md"
            archive.writestr(name, transcripts.as_markdown(LiveSession.of(session)))
        for version in _private_files(user):
            stem, _dot, suffix = version.filename.rpartition(".")
            name = f"readings/{version.pk}-{file_stem(stem)}.{file_stem(suffix)}"
            archive.write(version.source.path, name)


def file_stem(title: str) -> str:
    return slugify(title, allow_unicode=True)[:LONGEST_NAME]


def _private_files(user: User) -> Iterable[ReadingVersion]:
    versions = ReadingVersion.objects.filter(reading__private_to=user).select_related("source")
    return {version.source_id: version for version in versions}.values()


def _tables(user: User) -> Iterator[tuple[type[Model], list[Row]]]:
    unshown = Answer.objects.filter(
        Q(pk__in=[answer.pk for answer in withheld_answers(user.pk)]) | Q(attempt__submitted_at=None),
        attempt__student=user,
    )
    answer_ids = set(unshown.values_list("pk", flat=True))
    attempt_ids = set(unshown.values_list("attempt", flat=True))
    for model, found in rows_about(user).items():
        rows = list(found.exclude(_gives_away(model, unshown)).values(*open_columns(model)))
        if model is Answer:
            rows = [_response(row) if row["id"] in answer_ids else row for row in rows]
        elif model is Attempt:
            rows = [
                _without(row, "score", "provisional") if row["id"] in attempt_ids else row for row in rows
            ]
        elif model in (Session, Event):
            rows = [_without(row, TUTOR_MEMORY) for row in rows]
        yield model, rows


def _gives_away(model: type[Model], unshown: QuerySet[Answer]) -> Q:
    """The rows that would tell a result by being there."""
    if model is Mastery:
        return Q(reading__in=unshown.exclude(score=None).values("reading"))
    if model is CardReview:
        return Q(card__answer__in=unshown)
    # Rulings, cards, and whatever else hangs from an answer.
    links = [
        relation.field.name
        for relation in Answer._meta.get_fields(include_hidden=True)
        if isinstance(relation, ManyToOneRel)
        and relation.related_model is model
        and relation.on_delete is CASCADE
    ]
    return Q(*(Q(**{f"{link}__in": unshown}) for link in links), _connector=Q.OR)


def _response(answer: Row) -> Row:
    asked = {name: answer["asked"][name] for name in QUESTION}
    return {name: answer[name] for name in RESPONSE} | {"asked": asked}


def _without(value: Any, *names: str) -> Any:
    """At any depth."""
    if isinstance(value, dict):
        return {name: _without(inner, *names) for name, inner in value.items() if name not in names}
    return [_without(inner, *names) for inner in value] if isinstance(value, list) else value
