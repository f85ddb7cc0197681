"""The role studio. The admin lists and searches; roles.studio edits, since a save is a whole new version."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from roles import services
from roles.models import Panel, Role
from roles.studio import access
from roles.studio.views import creating, editing, history, switching

admin.site.site_header = admin.site.site_title = "RQSM"
admin.site.index_title = _("Administration")


class StudioAdmin(admin.ModelAdmin):
    """Open to whoever teaches a course. Nothing is deleted here, because sessions pin what they used."""

    show_facets = admin.ShowFacets.NEVER

    def has_module_permission(self, request: HttpRequest) -> bool:
        return access.may_enter(request.user)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return access.may_enter(request.user)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return access.may_enter(request.user)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Asked when a whole course is deleted, which takes its panels with it."""
        return request.user.is_superuser

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        raise PermissionDenied

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        actions.pop("delete_selected", None)
        return actions


@admin.register(Panel)
class PanelAdmin(StudioAdmin):
    list_display = ["name", "members", "belongs_to", "status", "version"]
    list_filter = [("course", admin.RelatedOnlyFieldListFilter)]
    empty_value_display = _("Built in")
    search_fields = ["name", "description", "course__title"]
    actions = ["make_default", "stop_default", "retire", "offer_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Panel]:
        members = Prefetch("roles", Role.objects.filter(retired=False))
        panels = access.panels_seen_by(request.user).select_related("course", "current_version")
        return panels.prefetch_related(members)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return access.may_enter(request.user)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("import/", guarded(creating.import_file), name="roles_panel_import"),
            path("switching/", guarded(switching.choose), name="roles_panel_switching"),
            path("<int:pk>/export/", guarded(creating.export), name="roles_panel_export"),
            path("<int:pk>/restore/<int:number>/", guarded(history.restore), name="roles_panel_restore"),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return creating.copy(request)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return editing.edit(request, object_id)

    def history_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return history.history(request, object_id)

    @admin.display(description=_("roles"))
    def members(self, panel: Panel) -> str:
        return render_to_string("roles/marks.html", {"roles": panel.roles.all()})

    @admin.display(description=_("course"), ordering="course__title")
    def belongs_to(self, panel: Panel) -> str:
        return str(panel.course or _("Every course"))

    @admin.display(description=_("status"))
    def status(self, panel: Panel) -> str:
        return render_to_string("roles/status.html", {"panel": panel})

    @admin.display(description=_("version"))
    def version(self, panel: Panel) -> int:
        return panel.version.number

    @admin.action(description=_("Make it the course's default"), permissions=["change"])
    def make_default(self, request: HttpRequest, panels: QuerySet[Panel]) -> None:
        own = self._own(request, panels)
        if len({panel.course_id for panel in own}) < len(own):
            messages.error(request, _("A course has one default. Choose one panel for each course."))
            return
        for panel in own:
            services.make_default(panel=panel)
            messages.success(request, _("%(panel)s is now its course's default.") % {"panel": panel})

    @admin.action(description=_("Go back to the built-in default"), permissions=["change"])
    def stop_default(self, request: HttpRequest, panels: QuerySet[Panel]) -> None:
        for panel in self._own(request, panels):
            services.stop_default(panel=panel)
            messages.success(request, _("%(panel)s is not its course's default.") % {"panel": panel})

    @admin.action(description=_("Retire"), permissions=["change"])
    def retire(self, request: HttpRequest, panels: QuerySet[Panel]) -> None:
        for panel in self._own(request, panels):
            services.retire_panel(panel=panel)
            messages.success(request, _("%(panel)s is retired. Sessions under way go on.") % {"panel": panel})

    @admin.action(description=_("Bring back"), permissions=["change"])
    def offer_again(self, request: HttpRequest, panels: QuerySet[Panel]) -> None:
        for panel in self._own(request, panels):
            services.retire_panel(panel=panel, retired=False)
            messages.success(request, _("%(panel)s can be used again.") % {"panel": panel})

    def _own(self, request: HttpRequest, panels: QuerySet[Panel]) -> list[Panel]:
        if not all(panel.is_editable for panel in panels):
            messages.warning(
                request, _("Built-in panels and those of archived courses are copied, not changed.")
            )
        return [panel for panel in panels if panel.is_editable]


@admin.register(Role)
class RoleAdmin(StudioAdmin):
    """Finds a role. It is edited in its panel, beside the roles that it competes with."""

    list_display = ["title", "description", "panel", "belongs_to", "weight"]
    list_filter = [("panel", admin.RelatedOnlyFieldListFilter)]
    search_fields = ["name", "description", "panel__name"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Role]:
        roles = Role.objects.filter(panel__in=access.panels_seen_by(request.user))
        return roles.select_related("panel__course")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        role = self._fetch(request, object_id)
        return redirect(f"{role.panel.get_absolute_url()}#edit-{role.key}")

    def history_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:roles_panel_history", self._fetch(request, object_id).panel_id)

    @admin.display(description=_("name"), ordering="name")
    def title(self, role: Role) -> str:
        return render_to_string("roles/title.html", {"role": role})

    @admin.display(description=_("course"), ordering="panel__course__title")
    def belongs_to(self, role: Role) -> str:
        return str(role.panel.course or _("Every course"))

    def _fetch(self, request: HttpRequest, object_id: str) -> Role:
        access.require_entry(request.user)
        role = self.get_object(request, object_id)
        if role is None:
            raise Http404
        return role
