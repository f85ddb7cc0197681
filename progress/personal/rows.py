"""Find every row about a user by following relations, so that a new model needs no line here."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db import models
from django.db.models import Field, Model, Q, QuerySet

from accounts.models import User
from assessment.models import Bank, Question
from inference.models import ModelCall

# A private reading's questions hang from it, but they are answer keys and say nothing about its owner.
NOT_FOLLOWED = (Question, Bank)
# Bills keep a plain id in place of a relation.
PLAIN_IDS: dict[type[Model], str] = {ModelCall: "student_id"}
SECRET_WORDS = frozenset({"password", "token", "secret", "key", "nonce", "digest", "hash"})


def rows_about(user: User) -> dict[type[Model], QuerySet[Any]]:
    """The user, all that would be deleted with them, and the rows that name them as their author."""
    paths: dict[type[Model], list[str]] = defaultdict(list)
    paths[User].append("pk")
    for model, path in [*PLAIN_IDS.items(), *_paths_to(User, (), (User,))]:
        paths[model].append(path)
    found = {}
    for model, lookups in paths.items():
        rows = model._base_manager.order_by("pk")
        about = [Q(pk__in=rows.filter(**{lookup: user.pk}).values("pk")) for lookup in lookups]
        found[model] = rows.filter(Q(*about, _connector=Q.OR))
    return found


def open_columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if not _is_closed(field)]


def _is_closed(field: Field) -> bool:
    return isinstance(field, models.BinaryField) or not SECRET_WORDS.isdisjoint(field.name.split("_"))


def _paths_to(
    parent: type[Model], path: tuple[str, ...], passed: tuple[type[Model], ...]
) -> Iterator[tuple[type[Model], str]]:
    """Each model under `parent`, with the lookup that leads from it back to the user."""
    for relation in parent._meta.get_fields(include_hidden=True):
        if not isinstance(relation, models.ManyToOneRel):
            continue
        child, longer = relation.related_model, (relation.field.name, *path)
        assert isinstance(child, type)
        if child in (*passed, *NOT_FOLLOWED):
            continue
        is_owned = relation.on_delete is models.CASCADE
        if parent is not User and _has_an_owner(child):
            continue  # such as a classmate's report of the user's post
        if is_owned or parent is User:
            yield child, "__".join(longer)
        if is_owned:
            yield from _paths_to(child, longer, (*passed, child))


def _has_an_owner(model: type[Model]) -> bool:
    relations = (field.remote_field for field in model._meta.concrete_fields if field.related_model is User)
    return any(getattr(relation, "on_delete", None) is models.CASCADE for relation in relations)
