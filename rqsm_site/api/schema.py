"""The OpenAPI schema, and the reference page that is rendered from it."""

from collections import defaultdict
from functools import cache
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_GET
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers

from rqsm_site.api.base import BearerToken, PageQuery

Schema = dict[str, Any]

ERRORS = {
    400: "The input is wrong.",
    401: "The token is missing, wrong or revoked.",
    403: "Your rank is too low, the reading has not opened, or the course is archived.",
    404: "There is no such thing or page, or it is not yours to see.",
    429: "Too many requests. Retry-After says how long to wait.",
}


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> Schema:
        return {"type": "http", "scheme": "bearer"}


class Error(serializers.Serializer):
    detail = serializers.CharField()

    def get_fields(self) -> dict[str, serializers.Field]:
        faults = serializers.ListField(child=serializers.CharField())
        named = serializers.DictField(
            child=faults, required=False, help_text="What is wrong with each field."
        )
        return super().get_fields() | {"fields": named}


def operation(name: str, output: Any = None, *, takes: Any = None, statuses: tuple[int, ...] = (200,)) -> Any:
    """Describe a method. Clients are generated from its name, so that never changes."""
    errors = {status: OpenApiResponse(Error, text) for status, text in ERRORS.items()}
    return extend_schema(
        operation_id=name,
        request=takes,
        responses=dict.fromkeys(statuses, output) | errors,
        parameters=[PageQuery] if getattr(output, "many", False) else [],
    )


@cache
def openapi() -> Schema:
    with translation.override(None):
        return SchemaGenerator().get_schema(public=True)


@login_not_required
@require_GET
def schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(openapi())


@login_not_required
@require_GET
def reference(request: HttpRequest) -> HttpResponse:
    groups = defaultdict(list)
    for path, methods in openapi()["paths"].items():
        for method, described in methods.items():
            groups[described["tags"][0]].append({"path": path, "method": method, **_summary(described)})
    objects = {
        name: [
            {"name": field, "required": field in shape.get("required", ()), **_kind(kind)}
            for field, kind in shape["properties"].items()
        ]
        for name, shape in openapi()["components"]["schemas"].items()
        if not name.startswith("Paginated")
    }
    return render(
        request, "api/reference.html", {"groups": dict(groups), "objects": objects, "errors": ERRORS}
    )


def _summary(described: Schema) -> Schema:
    status, success = min(described["responses"].items())
    returns = _object_in(success)
    return {
        "text": described.get("description", ""),
        "takes": _object_in(described.get("requestBody", {})),
        "status": status,
        "paged": returns.startswith("Paginated"),
        "returns": returns.removeprefix("Paginated").removesuffix("List"),
    }


def _object_in(message: Schema) -> str:
    return next((_name_of(body["schema"]) for body in message.get("content", {}).values()), "")


def _name_of(shape: Schema) -> str:
    return shape.get("$ref", "").rpartition("/")[2]


def _kind(shape: Schema) -> Schema:
    item = shape.get("items", shape)
    return {
        "list": "items" in shape,
        "object": _name_of(item),
        "type": " | ".join(map(str, item.get("enum", ()))) or item.get("format") or item.get("type"),
        "nullable": shape.get("nullable"),
        "text": shape.get("description", ""),
    }
