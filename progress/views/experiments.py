from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.resending import once
from courses import access
from courses.sections import Cohort, cohort_for
from inference.purposes import provider
from progress.models import Experiment
from progress.teaching import experiments
from progress.teaching.statistics import FEWEST_TO_COMPARE
from progress.views.teaching import class_page, taught


def listing(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    earlier = list(course.experiments.all())
    context = {
        "experiments": earlier,
        "running": any(not experiment.ended_at for experiment in earlier),
        "factors": [(factor, experiments.options_for(course, factor)) for factor in Experiment.Factor],
        "has_model": bool(provider()),
        "too_few": Cohort(course.pk).students.count() < len(experiments.GROUPS) * FEWEST_TO_COMPARE,
        "fewest": FEWEST_TO_COMPARE,
    }
    return class_page(request, course, "experiments", context)


@require_POST
@once
def start(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=access.Rank.INSTRUCTOR)
    factor, values = request.POST.get("factor", ""), request.POST.getlist("value")
    try:
        return redirect(experiments.start(course=course, factor=factor, values=values))
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect("class-experiments", pk)


def results(request: HttpRequest, pk: int, experiment: int) -> HttpResponse:
    course = taught(request, pk)
    found = get_object_or_404(course.experiments, pk=experiment)
    cohort = cohort_for(request, course)
    context = {"cohort": cohort, "experiment": found, "results": experiments.results_of(found, cohort)}
    return class_page(request, course, "experiment", context)


@require_POST
def end(request: HttpRequest, pk: int, experiment: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=access.Rank.INSTRUCTOR)
    found = get_object_or_404(course.experiments, pk=experiment)
    experiments.end(experiment=found)
    messages.success(request, _("The experiment has ended. Everyone has the course's own setting again."))
    return redirect(found)
