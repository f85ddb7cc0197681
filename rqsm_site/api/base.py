"""What every route shares: tokens, the rate limit, pages and the shape of an error."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core import exceptions as django
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, ValidationError
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.parsers import JSONParser
from rest_framework.permissions import IsAuthenticated
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import UserRateThrottle
from rest_framework.views import exception_handler

from accounts import tokens
from accounts.models import User

PAGE_SIZE = 50
LARGEST_PAGE = 200


class BearerToken(BaseAuthentication):
    """The sign-in cookie opens nothing here, so another site cannot make a browser call the API."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        secret = tokens.bearer_in(request.headers.get("Authorization", ""))
        if secret is None:
            return None
        if user := tokens.user_with(secret):
            return user, None
        raise AuthenticationFailed(_("This token is wrong, or has been revoked."))

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class Throttle(UserRateThrottle):
    def get_rate(self) -> str | None:
        limit = settings.RQSM_API_REQUESTS_PER_MINUTE
        return f"{limit}/minute" if limit else None


class PageQuery(serializers.Serializer):
    page = serializers.IntegerField(min_value=1, default=1)
    page_size = serializers.IntegerField(min_value=1, max_value=LARGEST_PAGE, default=PAGE_SIZE)


class Pages(PageNumberPagination):
    page_size_query_param = "page_size"

    def get_page_size(self, request: Request) -> int:
        return valid(PageQuery(data=request.query_params))["page_size"]


def valid(serializer: serializers.Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error has a `detail`. One about input also has `fields`."""
    if isinstance(error, django.ValidationError):
        error = ValidationError(serializers.as_serializer_error(error))
    response = exception_handler(error, context)
    if response and isinstance(error, ValidationError):
        fields = serializers.as_serializer_error(error)
        general = fields.pop("non_field_errors", [])
        named = [f"{name}: {' '.join(faults)}" for name, faults in fields.items()]
        response.data = {"detail": " ".join([*general, *named]), "fields": fields}
    return response


@login_not_required
@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    detail = _("There is no such route. Every route ends in a slash, and ids are whole numbers.")
    return JsonResponse({"detail": detail}, status=404)


class Route(GenericAPIView):
    authentication_classes = [BearerToken]
    permission_classes = [IsAuthenticated]
    throttle_classes = [Throttle]
    parser_classes = [JSONParser]
    renderer_classes = [JSONRenderer]
    pagination_class = Pages
    metadata_class = None

    def get_exception_handler(self) -> Any:
        return explain

    def page_of(self, rows: Any, output: type[serializers.Serializer], **context: Any) -> Response:
        return self.get_paginated_response(
            output(self.paginate_queryset(rows), many=True, context=context).data
        )
