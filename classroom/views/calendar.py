from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import CalendarFeed, new_token
from accounts.resending import once
from classroom.calendar import feed_of
from courses.access import signed_in


@never_cache
@once
def link(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if request.method == "POST":
        CalendarFeed.objects.update_or_create(user=user, defaults={"token": new_token()})
        return redirect("calendar")
    own = CalendarFeed.objects.filter(user=user).first()
    address = own and request.build_absolute_uri(reverse("calendar-feed", args=[own.token]))
    return render(request, "classroom/calendar.html", {"address": address})


@login_not_required
@require_safe
@never_cache
def feed(request: HttpRequest, token: str) -> HttpResponse:
    own = get_object_or_404(CalendarFeed, token=token, user__is_active=True)
    return HttpResponse(feed_of(own.user), content_type="text/calendar; charset=utf-8")
