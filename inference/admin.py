from django.contrib import admin
from django.http import HttpRequest

from inference.models import ModelCall


@admin.register(ModelCall)
class ModelCallAdmin(admin.ModelAdmin):
    """The ledger that budgets are counted from: superusers read it and nobody edits it."""

    list_display = [
        "time",
        "purpose",
        "outcome",
        "course_id",
        "student_id",
        "model",
        "input_tokens",
        "cached_tokens",
        "output_tokens",
        "latency",
    ]
    list_filter = ["outcome", "purpose", "model"]
    date_hierarchy = "time"

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: ModelCall | None = None) -> bool:
        return request.user.is_active and request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: ModelCall | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: ModelCall | None = None) -> bool:
        return False
