from allauth.account.utils import perform_login
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import links
from accounts.forms import NewPasswordForm
from courses import access


@never_cache
def make_link(request: HttpRequest, pk: int) -> HttpResponse:
    issuer = access.signed_in(request)
    account = get_object_or_404(access.resettable_by(issuer), pk=pk)
    context = {"account": account, "hours": links.hours_valid()}
    if request.method == "POST":
        context["link"] = request.build_absolute_uri(links.password_link(user=account, issuer=issuer))
    return render(request, "accounts/make_link.html", context)


@login_not_required
@never_cache
@sensitive_post_parameters()
def use_link(request: HttpRequest, key: str) -> HttpResponse:
    account, issuer = links.read_link(key) or (None, None)
    # Asked again, since the account may have gained a course or a rank after the link was made.
    if account is None or (issuer and not access.resettable_by(issuer).filter(pk=account.pk).exists()):
        return render(request, "courses/dead_link.html", status=404)
    form = NewPasswordForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/use_link.html", {"form": form, "account": account})
    account.set_password(form.cleaned_data["password"])
    account.save(update_fields=["password"])
    account.identities.all().delete()
    messages.success(request, _("Your password is set."))
    return perform_login(request, account)
