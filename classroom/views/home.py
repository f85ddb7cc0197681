from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from courses import access
from documents.queries import readings_for
from syllabus.queries import is_released


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "classroom/home.html", {"courses": access.courses_of(request.user)})


def course(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    course = access.fetch_course(user, pk)
    teaches = access.holds(user, pk, access.Rank.INSTRUCTOR)
    readings = readings_for(user, course).prefetch_related("assignments")
    shown = [reading for reading in readings if teaches or is_released(reading)]
    return render(request, "classroom/course.html", {"course": course, "teaches": teaches, "readings": shown})
