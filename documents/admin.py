from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin import SuperuserAdmin
from documents.models import Reading, Upload


@admin.register(Reading)
class ReadingAdmin(SuperuserAdmin):
    """Readings are added and edited on their own pages, where every change makes a version."""

    list_display = ["title", "course", "private_to", "archived", "created_at"]
    list_filter = ["archived"]
    list_select_related = ["course", "private_to"]
    search_fields = ["title", "course__title"]
    readonly_fields = ["course", "title", "current_version", "private_to", "created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Upload)
class UploadAdmin(SuperuserAdmin):
    list_display = ["filename", "course", "user", "stage", "attempts", "error", "created_at"]
    list_filter = ["stage"]
    list_select_related = ["course", "user"]

    @admin.display(description=_("error"))
    def error(self, upload: Upload) -> str:
        return upload.error

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return False
