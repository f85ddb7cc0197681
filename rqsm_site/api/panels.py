"""Panels and their roles, which are edited in the studio alone."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from courses.access import Rank, fetch_course
from roles.models import Panel
from roles.queries import current_spec, default_panel_for, panels_for
from roles.studio.access import fetch_panel
from rqsm_site.api.base import Route
from rqsm_site.api.schema import operation


class PanelOutput(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    description = serializers.CharField()
    builtin = serializers.BooleanField(source="is_builtin")
    default = serializers.SerializerMethodField(help_text="The course uses it where no other is chosen.")
    version = serializers.IntegerField(source="version.number")

    def get_default(self, panel: Panel) -> bool:
        return panel == self.context["default"]


class RoleOutput(serializers.Serializer):
    key = serializers.CharField(help_text="Unique in its panel. It survives a change of name.")
    name = serializers.CharField()
    description = serializers.CharField()
    system_prompt = serializers.CharField()
    guidelines = serializers.ListField(child=serializers.CharField())
    weight = serializers.FloatField()
    triggers = serializers.ListField(child=serializers.CharField())
    affinities = serializers.ListField(child=serializers.CharField())
    colour = serializers.CharField()
    alignment = serializers.DictField(child=serializers.FloatField(), help_text="From 0 to 1, by intent.")


@extend_schema(tags=["Panels"])
class Panels(Route):
    @operation("list_panels", PanelOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The panels that the course may use. For instructors."""
        course = fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
        rows = panels_for(course).select_related("current_version")
        return self.page_of(rows, PanelOutput, default=default_panel_for(course))


@extend_schema(tags=["Panels"])
class Roles(Route):
    @operation("list_roles", RoleOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The roles of a panel's current version, in tie-breaking order. For instructors."""
        return self.page_of(current_spec(fetch_panel(request.user, pk)).roles, RoleOutput)
