from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.admin import SuperuserAdmin
from lms.launches import address
from lms.models import Platform

ADDRESSES = {
    "lti-login": _("Login URL"),
    "lti-launch": _("Launch and redirect URL"),
    "lti-choose": _("Deep linking URL"),
    "lti-keys": _("Public keyset URL"),
}
FROM_THE_LMS = ["issuer", "client_id", "deployment_ids", "login_url", "token_url", "keys_url"]


@admin.register(Platform)
class PlatformAdmin(SuperuserAdmin):
    list_display = ["name", "issuer", "client_id", "enabled"]
    actions = None
    fieldsets = [
        (_("Give these to the LMS"), {"fields": ["addresses"]}),
        (_("Copy these from the LMS"), {"fields": [*FROM_THE_LMS, "token_audience", "other_hosts"]}),
        (_("On this site"), {"fields": ["name", "instructors_create", "enabled"]}),
    ]
    readonly_fields = ["addresses"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Its people would be locked out of their accounts for good. It can be disabled instead."""
        return False

    @admin.display(description=_("this site's addresses"))
    def addresses(self, platform: Platform) -> str:
        rows = [(label, address(name)) for name, label in ADDRESSES.items()]
        return format_html_join("", "<div>{}: <code>{}</code></div>", rows)
