from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import hooks
from accounts.models import Identity, User
from accounts.resending import once

# Rights come from a rank in a course, and an account has one address.
admin.site.unregister([Group, EmailAddress])
# The environment names the sign-on provider, and its people are kept as identities.
admin.site.unregister([SocialAccount, SocialApp, SocialToken])


class SuperuserAdmin(admin.ModelAdmin):
    """Instructors are staff too, for their panels. No permission opens these pages to them."""

    show_facets = admin.ShowFacets.NEVER

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return once(super().add_view)(request, *args, **kwargs)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_module_permission(request)

    has_change_permission = has_delete_permission = has_view_permission


class UserForm(forms.ModelForm):
    class Meta:
        labels = {"is_superuser": _("Administrator")}
        help_texts = {
            "is_superuser": _("Manages every account and course."),
            "is_active": _("Otherwise they cannot sign in. Their work is kept."),
        }

    def clean_email(self) -> str:
        return self.cleaned_data["email"].lower()


@admin.register(User)
class UserAdmin(SuperuserAdmin):
    form = UserForm
    list_display = ["email", "name", "may_teach", "is_superuser", "is_active", "last_login"]
    list_filter = ["may_teach", "is_superuser", "is_active"]
    search_fields = ["email", "name"]
    ordering = ["email"]
    actions = None

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> list[Any]:
        once_saved = ["email_confirmed", "is_active", "password_link", "last_login"] if obj else []
        return ["email", "name", "may_teach", "is_superuser", *once_saved]

    def response_add(self, request: HttpRequest, obj: User, *args: Any, **kwargs: Any) -> HttpResponse:
        """A new account has no password, so the next step is a link that sets one."""
        if "_save" in request.POST:
            return redirect("password-link-make", obj.pk)
        return super().response_add(request, obj, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # So that the site always keeps an administrator.
        own = ["is_superuser", "is_active"] if obj == request.user else []
        return ["password_link", "last_login", *own]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and self.has_module_permission(request)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, _permissions, protected = super().get_deleted_objects(objs, request)
        owned = [str(place) for user in objs for place in user.enrolments.all() if place.is_last_owner]
        return deleted, counts, set(), [*protected, *owned]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        hooks.deleting.send(User, user=obj)
        obj.delete()

    @admin.display(description=_("password"))
    def password_link(self, user: User) -> str:
        url = reverse("password-link-make", args=[user.pk])
        return format_html('<a href="{}">{}</a>', url, _("Make a link that sets the password"))

    def save_model(self, request: HttpRequest, obj: User, form: forms.ModelForm, change: bool) -> None:
        if not change:
            obj.set_unusable_password()
        obj.is_staff = obj.is_staff or obj.is_superuser
        obj.save()
        # allauth would go on accepting the old address for signing in and for resets.
        EmailAddress.objects.filter(user=obj).exclude(email=obj.email).delete()


@admin.register(Identity)
class IdentityAdmin(SuperuserAdmin):
    """Only its owner connects an identity, by signing in. An administrator can undo that."""

    list_display = ["user", "provider", "subject", "created_at"]
    readonly_fields = ["user", "provider", "subject", "created_at"]
    search_fields = ["user__email", "user__name", "subject"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
