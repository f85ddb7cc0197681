from collections.abc import Iterable

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from courses import access, invitations, services, spreadsheets
from courses.access import Rank
from courses.models import Course, Enrolment, Invitation
from courses.sections import cohort_for
from languages.ordering import natural_order

PAGE_SIZE = 100
ID_DIGITS = 18


def link_rows(request: HttpRequest, invited: Iterable[Invitation]) -> list[list[str]]:
    return [[each.name, each.email, request.build_absolute_uri(each.get_absolute_url())] for each in invited]


def _invitations_for(request: HttpRequest, course: Course) -> QuerySet[Invitation]:
    """A link is as good as its rank, so it is shown only to those who may give that rank."""
    return course.invitations.filter(rank__in=access.grantable_ranks(access.signed_in(request), course.pk))


@never_cache
def people(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    course = access.fetch_course(user, pk, rank=Rank.ASSISTANT)
    invited = _invitations_for(request, course)
    standing = list(invitations.standing(invited))
    cohort, members = cohort_for(request, course), course.enrolments.select_related("user", "section")
    if cohort.sections:
        members = members.filter(Q(section__in=cohort.sections) | Q(rank__gt=Rank.STUDENT))
    everyone: list[Enrolment | Invitation] = [
        *sorted(members, key=lambda each: (-each.rank, natural_order(each.user), each.pk)),
        *sorted(invited, key=lambda each: natural_order(each.name or each.email)),
    ]
    page = Paginator(everyone, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = [each for each in page if isinstance(each, Enrolment)]
    context = {
        "course": course,
        "cohort": cohort,
        "page": page,
        "members": shown,
        "member_count": len(members),
        "unconfirmed": [each for each in shown if not each.user.email_confirmed],
        "ranks": [] if course.archived else access.grantable_ranks(user, pk),
        "invited": [each for each in page if isinstance(each, Invitation)],
        "invited_count": len(invited),
        "standing": set(standing),
        "links": spreadsheets.table(link_rows(request, standing), delimiter="\t"),
        "has_mail": bool(settings.RQSM_MAIL_URL),
        "code_registers": settings.RQSM_REGISTRATION != "invitation",
    }
    return render(request, "courses/people.html", context)


@never_cache
def download_links(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
    rows = link_rows(request, invitations.standing(_invitations_for(request, course)))
    return spreadsheets.csv_download("invitations.csv", [[_("Name"), _("Email"), _("Link")], *rows])


@require_POST
def join_code(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
    access.require_active(course)
    services.set_joining(course=course, allowed="off" not in request.POST)
    return redirect("course-people", pk)


@require_POST
def confirm(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
    access.require_active(course)
    chosen = [each[:ID_DIGITS] for each in request.POST.getlist("member") if each.isdecimal()]
    services.confirm_addresses(places=course.enrolments.filter(pk__in=chosen))
    return redirect("course-people", pk)


def member(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    enrolment = access.fetch(Enrolment.objects.all(), user, pk, rank=Rank.INSTRUCTOR)
    ranks = access.grantable_ranks(user, enrolment.course_id)
    if enrolment.rank not in ranks:
        raise PermissionDenied(_("Only an owner of the course can change who teaches it."))
    access.require_active(enrolment.course)
    if request.method == "POST":
        try:
            _change_member(request, enrolment)
        except ValidationError as error:
            messages.error(request, error.message)
        else:
            still_teaches = access.holds(user, enrolment.course_id, Rank.ASSISTANT)
            return redirect("course-people", enrolment.course_id) if still_teaches else redirect("home")
    context = {
        "course": enrolment.course,
        "member": enrolment,
        "ranks": ranks,
        "has_mail": bool(settings.RQSM_MAIL_URL),
        "may_reset": access.resettable_by(user).filter(pk=enrolment.user_id).exists(),
    }
    return render(request, "courses/member.html", context)


def _change_member(request: HttpRequest, enrolment: Enrolment) -> None:
    user, names = access.signed_in(request), {"name": str(enrolment.user)}
    if "remove" in request.POST:
        services.remove(enrolment=enrolment, by=user)
        messages.success(request, _("%(name)s is no longer in the course.") % names)
        return
    try:
        rank = Rank(int(request.POST.get("rank", "")))
    except ValueError:
        raise BadRequest from None
    services.change_rank(enrolment=enrolment, rank=rank, by=user)
    messages.success(request, _("%(name)s is now: %(rank)s.") % {**names, "rank": rank.label})


@require_POST
def change_invitation(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    invitation = access.fetch(Invitation.objects.all(), user, pk, rank=Rank.INSTRUCTOR)
    access.require_active(invitation.course)
    if invitation.rank not in access.grantable_ranks(user, invitation.course_id):
        raise PermissionDenied
    if "withdraw" in request.POST:
        invitation.delete()
        text = _("The invitation to %(email)s is withdrawn.")
    else:
        invitations.renew(invitation=invitation, by=user)
        text = _("%(email)s has a new link. The old one no longer works.")
    messages.success(request, text % {"email": invitation.email})
    return redirect("course-people", invitation.course_id)
